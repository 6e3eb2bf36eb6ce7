"""What is simplified, and for whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from index.sentence import Sentence
from simplify.levels import DEFAULT_LEVEL, Level


@dataclass(frozen=True)
class Passage:
    sentence: Sentence
    marks: tuple[int, ...] = ()  # the tokens of the search word, which never change
    before: str = ""  # the neighbouring sentences
    after: str = ""


@dataclass(frozen=True)
class Learner:
    level: Level = DEFAULT_LEVEL
    l1: str = ""  # cognates in this language are not hard
    keep: frozenset[str] = frozenset()  # words to be taught, so never replaced
    known: frozenset[str] = frozenset()  # never hard, and always allowed as substitutes
    graded: Mapping[str, Level] = field(default_factory=dict)  # overrides the lexicon's levels


class Counts(Protocol):
    """Lemma statistics of the corpus that the passages come from."""

    size: int

    def count(self, lemma: str) -> int: ...

    def together(self, lemma: str, other: str, window: int) -> int:
        """How often `other` stands within `window` tokens of `lemma`."""
