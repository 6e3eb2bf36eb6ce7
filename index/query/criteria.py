"""What makes a sentence a poor example: Appendix A of Degraeuwe and Saggion (2022)."""

from collections.abc import Callable
from typing import NamedTuple
from unicodedata import category

import numpy as np

from index.languages.lookup import Examples, examples
from index.query.sentences import Sentences
from index.query.tokens import Flags
from index.sentence import UNLISTED
from index.store.segment import Integers

_MAX_TOKENS = 40
_MAX_SHARE = 0.05
# What may stand before the first word of a whole sentence
OPENERS = frozenset("¿¡«»\"“„‘'—–-(")
_CLOSERS = frozenset("«»\"”“’')")
_VERBS = frozenset({"verb", "aux"})


def _first_words(s: Sentences) -> Integers:
    """Past an opening quotation mark or dash."""
    return np.minimum(s.firsts + s.among("word", OPENERS, s.firsts), s.lasts)


def _finite_verbs(s: Sentences) -> Integers:
    return s.count(s.where("morph", lambda morph: "VerbForm=Fin" in morph))


def _roots(s: Sentences) -> Flags:
    return s.among("dep", frozenset({"root"}))


def _several_matches(s: Sentences, _: Examples) -> Flags:
    return np.bincount(s.of_hit) > 1


def _several_roots(s: Sentences, _: Examples) -> Flags:
    return s.count(_roots(s)) != 1


def _no_verbal_root(s: Sentences, _: Examples) -> Flags:
    """In Universal Dependencies the root of *es caro* is *caro*, so a copula counts too."""
    return ~s.any(_roots(s) & s.among("pos", _VERBS) | s.among("dep", frozenset({"cop"})))


def _no_subject(s: Sentences, language: Examples) -> Flags:
    return ~s.any(s.among("dep", language.SUBJECT_RELATIONS))


def _incomplete(s: Sentences, _: Examples) -> Flags:
    last = np.maximum(s.lasts - s.among("word", _CLOSERS, s.lasts), s.firsts)
    opens = s.where("word", lambda word: word[:1].isupper(), _first_words(s))
    return ~(opens & s.where("word", lambda word: word.endswith(tuple(".!?…")), last))


def _unlemmatised(s: Sentences, _: Examples) -> Flags:
    unlisted = s.where("morph", lambda morph: UNLISTED in morph)
    unknown = s.among("lemma", frozenset({"", "<unknown>"})) | s.among("pos", frozenset("x"))
    return s.count(unlisted | unknown) > _MAX_SHARE * s.lengths


def _symbols(s: Sentences, _: Examples) -> Flags:
    """Taggers miss many, so Unicode's symbols count too."""
    signs = s.where("word", lambda word: word and category(word[0]).startswith("S"))
    return s.count(signs | s.among("pos", frozenset({"sym"}))) > _MAX_SHARE * s.lengths


def _lone_connective(s: Sentences, language: Examples) -> Flags:
    return s.among("word", language.CONNECTIVES, _first_words(s)) & (_finite_verbs(s) < 2)


def _answer(s: Sentences, language: Examples) -> Flags:
    first = _first_words(s)
    set_off = s.among("word", frozenset(",.;:!"), np.minimum(first + 1, s.lasts))
    opens = s.among("word", language.ANSWERS, first) | s.among("pos", frozenset({"intj"}), first)
    return opens & set_off


def _abbreviation(s: Sentences, language: Examples) -> Flags:
    def abbreviated(word: str) -> bool:
        if len(word) < 2 or not word[0].isalpha():
            return False
        return word.isupper() or "." in word or word.lower() in language.UNITS

    return s.any(s.where("word", abbreviated))


class Criterion(NamedTuple):
    name: str  # of the fault
    penalty: float  # in ranking, where a proper name counts 0.5; our own judgement
    needs: str  # the annotation without which it cannot be tested
    fails: Callable[[Sentences, Examples], Flags]


def _has(attribute: str, words: Callable[[Examples], frozenset[str]]) -> Callable[..., Flags]:
    return lambda s, language: s.any(s.among(attribute, words(language)))


def criteria(lang: str) -> list[Criterion]:
    """Those without a penalty are ordinary language, and count only for the strict filter."""
    no_subject = 0 if examples(lang).OMITS_SUBJECTS else 1
    return [
        Criterion("more than one match", 1, "word", _several_matches),
        Criterion("not one dependency root", 2, "dep", _several_roots),
        Criterion("no finite verb", 3, "morph", lambda s, _: _finite_verbs(s) == 0),
        Criterion("no verbal root", 1, "dep", _no_verbal_root),
        Criterion("no explicit subject", no_subject, "dep", _no_subject),
        Criterion("incomplete", 3, "word", _incomplete),
        Criterion("over 5% unknown words", 1.5, "lemma", _unlemmatised),
        Criterion("over 5% symbols", 1.5, "pos", _symbols),
        Criterion("opens with a lone connective", 1, "morph", _lone_connective),
        Criterion("pronominal anaphora", 1, "word", _has("word", lambda x: x.ANAPHORIC_PRONOUNS)),
        Criterion("adverbial anaphora", 0.7, "word", _has("word", lambda x: x.ANAPHORIC_ADVERBS)),
        Criterion("negation", 0, "word", _has("word", lambda x: x.NEGATIONS)),
        Criterion("question", 0, "word", _has("word", lambda _: frozenset("¿?"))),
        Criterion("answer to a closed question", 1, "word", _answer),
        Criterion(f"over {_MAX_TOKENS} tokens", 2, "word", lambda s, _: s.lengths > _MAX_TOKENS),
        Criterion("sensitive vocabulary", 8, "lemma", _has("lemma", lambda x: x.SENSITIVE)),
        Criterion("proper name", 0.5, "pos", _has("pos", lambda _: frozenset({"propn"}))),
        Criterion("abbreviation", 0.7, "word", _abbreviation),
    ]


def failing(criterion: Criterion, sentences: Sentences) -> Flags:
    """For each sentence. One that lacks the annotation passes."""
    fails = criterion.fails(sentences, examples(sentences.corpus.lang))
    return fails & sentences.annotated(criterion.needs)
