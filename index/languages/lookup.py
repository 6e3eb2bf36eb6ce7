"""Finds a language's modules by its code, so that a new language adds files and edits none."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from index.errors import InputError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from index.query.pattern import Shape
    from index.query.terms import Terms
    from index.sentence import Sentence


class Tagging(Protocol):
    """What `index/languages/CODE/tagging.py` provides."""

    PIPELINE: str

    def repair(self, sentence: Sentence) -> None:
        """Correct the tagger's lemmas and tags in place."""


class Searching(Protocol):
    """What `index/languages/CODE/searching.py` provides. Every search imports it: keep it light."""

    LETTERS: str  # accented letters that have their own place in the alphabet
    CASE_MATTERS: bool  # whether a lemma typed exactly leaves out those in another case

    def other_spellings(self, word: str) -> Iterator[str]:
        """What else to try for a word that the corpus lacks."""

    def accented(self, word: str) -> Iterator[str]:
        """What a word typed without its accents may stand for."""

    def shapes(self, words: list[str], terms: Terms) -> list[Shape]:
        """The ways a query can stand in a sentence; none if it is just its words in a row."""


class Examples(Protocol):
    """What `index/languages/CODE/examples.py` provides: words, in lower case, that mar a line."""

    OMITS_SUBJECTS: bool
    CONNECTIVES: frozenset[str]
    ANAPHORIC_PRONOUNS: frozenset[str]
    ANAPHORIC_ADVERBS: frozenset[str]
    NEGATIONS: frozenset[str]
    ANSWERS: frozenset[str]
    SENSITIVE: frozenset[str]  # lemmas
    UNITS: frozenset[str]  # abbreviations that have neither a full stop nor capitals
    SUBJECT_RELATIONS: frozenset[str]


@cache
def language_codes() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/tagging.py"))


def language_module(lang: str, name: str, package: str = "index") -> object:
    if lang not in language_codes():
        raise InputError(f"Unknown language '{lang}'. Choose from {', '.join(language_codes())}.")
    return import_module(f"{package}.languages.{lang}.{name}")


def tagging(lang: str) -> Tagging:
    return cast(Tagging, language_module(lang, "tagging"))


def searching(lang: str) -> Searching:
    return cast(Searching, language_module(lang, "searching"))


def examples(lang: str) -> Examples:
    return cast(Examples, language_module(lang, "examples"))
