"""A simplified sentence, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Self

_AGREEMENT_FIELDS = ("kind", "start", "end", "original", "replacement")


@dataclass(frozen=True)
class Change:
    kind: str  # "substitute" or "agreement"
    start: int  # characters in the original sentence
    end: int
    original: str
    replacement: str
    level: str = ""  # of the original word
    confidence: float = 0.0
    alternatives: list[str] = field(default_factory=list)
    lemma: str = ""  # the dictionary forms of the original and of its replacement
    substitute: str = ""

    @property
    def summary(self) -> str:
        return f"{self.original.strip()} → {self.replacement.strip() or '∅'}"

    def record(self) -> dict[str, Any]:
        names = vars(self) if self.kind == "substitute" else _AGREEMENT_FIELDS
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True)
class HardWord:
    word: str
    level: str
    reason: str
    gloss: str
    start: int
    end: int
    estimated: bool  # the lexicon lacks the word, so its level is an estimate
    lemma: str = ""

    @property
    def note(self) -> str:
        """Its level, with a tilde if that is estimated, and its gloss."""
        return f"({'~' * self.estimated}{self.level}){': ' * bool(self.gloss)}{self.gloss}"


@dataclass(frozen=True)
class Simplified:
    sentence: str
    changes: list[Change]  # in order, and never overlapping
    hard: list[HardWord]
    explanations: list[dict[str, Any]] = field(default_factory=list)

    @property
    def text(self) -> str:
        text = self.sentence
        for change in reversed(self.changes):
            text = text[: change.start] + change.replacement + text[change.end :]
        return text

    @property
    def substitutes(self) -> list[Change]:
        """The changes, without those made for agreement."""
        return [change for change in self.changes if change.kind == "substitute"]

    @property
    def distinct_hard(self) -> list[HardWord]:
        return list({word.word.lower(): word for word in self.hard}.values())

    def moved(self, position: int) -> int:
        """Where an unchanged character of the original stands in the simplified text."""
        earlier = (change for change in self.changes if change.end <= position)
        return position + sum(len(c.replacement) - len(c.original) for c in earlier)

    def record(self) -> dict[str, Any]:
        return {
            "sentence": self.sentence,
            "simplified": self.text,
            "changes": [change.record() for change in self.changes],
            "hard": [dict(vars(word)) for word in self.hard],
        } | ({"explanations": self.explanations} if self.explanations else {})

    @classmethod
    def from_record(cls, record: dict[str, Any]) -> Self:
        return cls(
            record["sentence"],
            [Change(**change) for change in record["changes"]],
            [HardWord(**word) for word in record["hard"]],
            record.get("explanations", []),
        )
