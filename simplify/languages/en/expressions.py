"""Finds the lexicon's expressions: fixed phrases, hyphenated words and phrasal verbs."""

from index.languages.en.spelling import american
from index.languages.en.words import PARTICLES, straight
from index.sentence import Sentence
from simplify.languages.en.phrases import REFLEXIVES, is_particle
from simplify.languages.en.syntax import is_hyphen
from simplify.languages.tokens import token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Match

_PLACEHOLDERS = {
    "one's": frozenset("my your his her its our their".split()),
    "oneself": REFLEXIVES,
}


def expression_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Match | None:
    token, word = sentence.tokens[i], american(word_at(sentence, i))
    if is_hyphen(sentence, i - 1):
        return None
    if is_hyphen(sentence, i + 1):
        return _hyphenated(sentence, i, lexicon)
    entries = [entry for entry in lexicon.expressions(word) if entry.pos != "VERB"]
    kind = "VERB" if token.pos == "AUX" else token.pos
    if kind == "VERB" or (kind == "NOUN" and token.lemma != word):
        entries += [e for e in lexicon.expressions(american(token.lemma)) if e.pos == kind]
    if token.pos in ("ADP", "SCONJ") and token.dep != "prt":
        entries += lexicon.entries(word, "LINK")
    matches = [Match(entry, found) for entry in entries if (found := _match(sentence, i, entry))]
    return max(matches, key=lambda m: (len(m.tokens), m.entry.pos == kind), default=None)


def _hyphenated(sentence: Sentence, start: int, lexicon: Lexicon) -> Match | None:
    end = start
    while is_hyphen(sentence, end + 1) and token_at(sentence, end + 2).word:
        end += 2
    first = [word_at(sentence, i) for i in range(start, end, 2)]
    last = sentence.tokens[end]
    entries = [
        entry
        for ending in (last.word.lower(), last.lemma)
        for glue in ("-", "", " ")
        for entry in lexicon.entries(american(glue.join([*first, ending])))
        if entry.pos != "VERB" or last.pos == "VERB"
    ]
    pos = "ADJ" if token_at(sentence, end + 1).pos in ("NOUN", "ADJ", "PROPN") else last.pos
    entry = min(entries, key=lambda entry: entry.pos != pos, default=None)
    return Match(entry, list(range(start, end + 1))) if entry else None


def _match(sentence: Sentence, start: int, entry: Entry) -> list[int]:
    words = entry.lemma.replace("-", " - ").split()[1:]
    if entry.pos == "VERB" and len(words) == 1 and words[0] in PARTICLES:
        return _phrasal(sentence, start, entry, words[0])
    found = list(range(start, start + len(words) + 1))
    if not all(_is_word(sentence, i, w, entry) for i, w in zip(found[1:], words, strict=True)):
        return []
    last = sentence.tokens[found[-1]]
    runs_on = last.dep in ("amod", "compound", "det", "poss", "nummod") and last.head > found[-1]
    if entry.pos in ("ADV", "LINK", "VERB") and (runs_on or is_hyphen(sentence, found[-1] + 1)):
        return []  # at large firms
    if entry.pos == "VERB" and last.word == "to" and last.pos == "PART":
        return found if any("inf" in sense.frame for sense in entry.senses) else []
    return found


def _is_word(sentence: Sentence, i: int, expected: str, entry: Entry) -> bool:
    word = american(straight(word_at(sentence, i)))
    if word == expected or word in _PLACEHOLDERS.get(expected, ()):
        return True
    return entry.pos == "NOUN" and american(token_at(sentence, i).lemma) == expected


def _phrasal(sentence: Sentence, verb: int, entry: Entry, word: str) -> list[int]:
    """*gave the plan up* and *came across it*, but not *went on holiday*."""
    for i in sentence.children(verb, "prt", "advmod"):
        if i > verb and word_at(sentence, i) == word:
            return [verb, i]
    if word_at(sentence, verb + 1) != word:
        return []
    transitive = any("obj" in sense.frame for sense in entry.senses)
    governs = bool(sentence.children(verb + 1, "pobj"))
    prepositional = transitive and not is_particle(entry.lemma.split()[0], word)
    return [verb, verb + 1] if prepositional or not (governs or sentence.children(verb + 1)) else []
