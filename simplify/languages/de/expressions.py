"""Finds German expressions, whose words may stand apart."""

from collections.abc import Iterator

from index.languages.de.lemmas import ENDINGS
from index.languages.de.searching import REFLEXIVE
from index.sentence import Sentence
from simplify.languages.de.clause import VERBS, is_finite, particle_of
from simplify.languages.de.prepositions import PREPOSITIONS, preposition_in
from simplify.languages.tokens import token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Match


def expression_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Match | None:
    token = sentence.tokens[i]
    matches = [*_opening_at(sentence, i, lexicon)]
    if token.pos in VERBS and is_finite(token):
        matches += _with_verb_first(sentence, i, lexicon)
    return max(matches, key=lambda match: len(match.tokens), default=None)


def _entries_from(sentence: Sentence, i: int, lexicon: Lexicon) -> list[Entry]:
    token = sentence.tokens[i]
    firsts = [token.word, token.word.lower()]
    if token.pos == "ADJ":
        firsts += [token.lemma + ending for ending in ENDINGS]
    entries = [entry for first in dict.fromkeys(firsts) for entry in lexicon.expressions(first)]
    if any(other.dep == REFLEXIVE for other in sentence.tokens):
        entries += lexicon.expressions("sich")
    return entries


def fixed_words(entry: Entry) -> list[str]:
    """Without the verb and its pronoun."""
    words = entry.lemma.removeprefix("sich ").split()
    return words[:-1] if entry.pos == "VERB" else words


def _run(sentence: Sentence, start: int, entry: Entry) -> list[int]:
    """The tokens of its fixed words, if they stand in a row from `start`."""
    words = fixed_words(entry)
    for i, expected in enumerate(words, start):
        token, last = token_at(sentence, i), i == start + len(words) - 1
        declined = entry.pos == "NOUN" and token.pos in ("ADJ", "NOUN")
        if not (
            token.word.lower() == expected.lower()
            or (declined and expected in (token.lemma + ending for ending in ENDINGS))
            or (last and expected in PREPOSITIONS and preposition_in(token.word) == expected)
        ):
            return []
    return list(range(start, start + len(words)))


def _opening_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Iterator[Match]:
    for entry in _entries_from(sentence, i, lexicon):
        run = _run(sentence, i, entry)
        if run and entry.pos != "VERB":
            yield Match(entry, run)
        elif run:
            verb = run[-1] + 1 + (word_at(sentence, run[-1] + 1) == "zu")
            if token_at(sentence, verb).lemma == entry.lemma.split()[-1]:
                yield Match(entry, list(range(i, verb + 1)))


def _with_verb_first(sentence: Sentence, verb: int, lexicon: Lexicon) -> Iterator[Match]:
    """*zieht das in Betracht*"""
    lemma = sentence.tokens[verb].lemma
    for i in range(verb + 1, len(sentence.tokens)):
        if sentence.tokens[i].pos in VERBS:
            return
        for entry in _entries_from(sentence, i, lexicon):
            if entry.pos == "VERB" and entry.lemma.split()[-1] == lemma:
                run = _run(sentence, i, entry)
                if run and token_at(sentence, run[-1] + 1).pos not in VERBS:
                    yield Match(entry, sorted({verb, *run, *particle_of(sentence, verb)}))
