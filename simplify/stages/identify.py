"""Finds the words and expressions above the learner's level."""

from collections.abc import Iterator

from index.sentence import CONTENT, Sentence
from index.statistics import log_dice
from simplify.languages.tokens import QUOTES
from simplify.passage import Passage
from simplify.target import Target
from simplify.toolkit import Toolkit

# A strong collocate stands this near the search word at least this often, and either reaches the
# logDice at which dictionaries list a pair or comes with a good share of a rare word's hits.
_WINDOW = 3
_MIN_TOGETHER = 3
_MIN_LOG_DICE = 7.0
_MIN_SHARE = 0.03


def identify(passage: Passage, kit: Toolkit) -> list[Target]:
    targets = [t for t in unsearched(passage, kit) if kit.grader.is_hard(t.entry.lemma, t.grade)]
    for target in targets:
        target.kept = why_kept(target, kit)
    return targets


def unsearched(passage: Passage, kit: Toolkit) -> Iterator[Target]:
    """The units other than the search word."""
    tokens = passage.sentence.tokens
    searched = {tokens[i].lemma for i in passage.marks if tokens[i].pos in (*CONTENT, "PROPN")}
    for target in units(passage, kit):
        if not any(i in passage.marks or tokens[i].lemma in searched for i in target.tokens):
            yield target


def units(passage: Passage, kit: Toolkit) -> Iterator[Target]:
    """Every expression and content word that is no name or number, with its level."""
    sentence = passage.sentence
    taken: set[int] = set()
    for i, token in enumerate(sentence.tokens):
        if i in taken:
            continue
        expression = kit.vocabulary.expression_at(sentence, i, kit.lexicon)
        if expression and not any(kit.vocabulary.is_name(sentence, j) for j in expression.tokens):
            entry, tokens = expression
            taken.update(tokens)
            yield Target(passage, tokens, entry, kit.grader.grade(entry))
        elif (
            token.pos in CONTENT
            and _is_word(token.word)
            and not kit.vocabulary.is_name(sentence, i)
        ):
            yield word_target(passage, i, kit)


def word_target(passage: Passage, i: int, kit: Toolkit) -> Target:
    token, parts = passage.sentence.tokens[i], kit.vocabulary.parts_of(passage.sentence, i)
    if entry := kit.vocabulary.entry_at(passage.sentence, i, kit.lexicon):
        return Target(passage, parts, entry, kit.grader.grade(entry))
    # Perhaps the tag is wrong: then the entry of another part of speech still gives the level.
    alone = token.lemma if len(parts) > 1 else token.word  # one part says nothing of the whole
    listed = kit.lexicon.find(token.lemma) or kit.lexicon.find(kit.grader.lemma_of(alone))
    lemma = token.lemma if "-" in token.lemma else token.lemma.lower()  # may hold a name
    entry, grade = kit.grader.lookup(listed.lemma if listed else lemma, token.pos)
    return Target(passage, parts, entry, grade)


def given_target(passage: Passage, tokens: list[int], kit: Toolkit) -> Target:
    """For a word that someone else chose, which may be easy, or tagged as a name.

    Corrects that token's lemma and tag in the passage itself, where the grammar reads them.
    """
    sentence, i = passage.sentence, tokens[0]
    expression = kit.vocabulary.expression_at(sentence, i, kit.lexicon)
    if expression and len(tokens) > 1 and expression.tokens[-1] == tokens[-1]:
        entry, tokens = expression
        return Target(passage, tokens, entry, kit.grader.grade(entry))
    i = next((j for j in tokens if sentence.tokens[j].pos in CONTENT), i)
    token = sentence.tokens[i]
    if token.pos not in CONTENT or not kit.vocabulary.entry_at(sentence, i, kit.lexicon):
        listed = kit.lexicon.find(kit.grader.lemma_of(token.word))
        if listed and listed.pos in CONTENT:
            token.lemma, token.pos = listed.lemma, listed.pos
        elif token.pos not in CONTENT:
            token.pos = "NOUN"
    return word_target(passage, i, kit)


def _is_word(word: str) -> bool:
    return len(word) > 2 and word.replace("-", "").isalpha()


def why_kept(target: Target, kit: Toolkit) -> str:
    if kit.grader.is_kept(target.entry.lemma) or any(
        kit.grader.is_kept(target.sentence.tokens[i].lemma) for i in target.tokens
    ):
        return "on the list to keep"
    if (
        target.tokens[-1] - target.tokens[0] >= len(target.tokens)
        and not kit.vocabulary.SPLIT_EXPRESSIONS
    ):
        return "part of an expression"
    if _is_mentioned(target.sentence, target.tokens):
        return "quoted"
    return "collocate of the search word" if _is_collocate(target, kit) else ""


def _is_mentioned(sentence: Sentence, tokens: list[int]) -> bool:
    """A word alone in quotation marks is there for its own sake."""
    start, end = sentence.span(tokens[0], tokens[-1] + 1)
    return {sentence.text[:start][-1:], sentence.text[end : end + 1]} <= QUOTES


def _is_collocate(target: Target, kit: Toolkit) -> bool:
    tokens, i, counts = target.sentence.tokens, target.tokens[0], kit.counts
    if not counts:
        return False
    for mark in target.passage.marks:
        near = abs(mark - i) <= _WINDOW or tokens[mark].head == i or tokens[i].head == mark
        if near and tokens[mark].pos in CONTENT:
            node, lemma = tokens[mark].lemma, tokens[i].lemma
            together, hits = counts.together(node, lemma, _WINDOW), counts.count(node)
            if together >= _MIN_TOGETHER and (
                together >= _MIN_SHARE * hits
                or log_dice(together, hits, counts.count(lemma)) >= _MIN_LOG_DICE
            ):
                return True
    return False
