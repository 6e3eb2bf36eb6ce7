"""Annotated text as plain data: what the tagger makes, the store keeps and the simplifier reads."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import accumulate, count, pairwise, starmap
from operator import add, attrgetter
from typing import Self

# A token's text attributes. Those that a corpus lacks are empty strings.
ATTRIBUTES = ("word", "lemma", "pos", "morph", "dep")
CONTENT = ("NOUN", "VERB", "ADJ", "ADV")
# Our one addition to the tagger's features: no dictionary has this content word's lemma.
UNLISTED = "Unlisted=Yes"

Span = tuple[int, int]  # start and end, the end exclusive


@dataclass(slots=True)
class Token:
    word: str
    lemma: str = ""
    pos: str = ""
    morph: str = ""  # Universal Dependencies features: "Gender=Fem|Number=Sing"
    dep: str = ""
    head: int = 0  # index in the sentence; the root points at itself
    space: bool = True  # a space follows

    def feature(self, name: str) -> str:
        return self.morph.partition(f"{name}=")[2].partition("|")[0]

    def add_feature(self, feature: str) -> None:
        self.morph = f"{self.morph}|{feature}".lstrip("|")


def joined(words: Iterable[str], spaces: Iterable[bool]) -> str:
    pairs = zip(words, spaces, strict=True)
    return "".join([f"{word} " if space else word for word, space in pairs]).rstrip(" ")


_FIELDS = attrgetter(*(each.name for each in fields(Token)))


@dataclass(frozen=True)
class Sentence:
    tokens: Sequence[Token]

    def __reduce__(self) -> tuple[object, ...]:
        """Tuples go to another process three times as fast as tokens."""
        return self._of_rows, (self.rows(),)

    @classmethod
    def _of_rows(cls, rows: Iterable[tuple[object, ...]]) -> Self:
        return cls(list(starmap(Token, rows)))

    def rows(self) -> list[tuple[object, ...]]:
        """Each token's fields."""
        return list(map(_FIELDS, self.tokens))

    @cached_property
    def text(self) -> str:
        return joined([t.word for t in self.tokens], [t.space for t in self.tokens])

    @cached_property
    def offsets(self) -> list[int]:
        """Where each token starts in `text`."""
        return [0, *accumulate([len(t.word) + t.space for t in self.tokens[:-1]])]

    @property
    def parsed(self) -> bool:
        return any(token.dep for token in self.tokens)

    def span(self, start: int, end: int) -> Span:
        """The characters of `text` that the tokens from `start` up to `end` take."""
        return self.offsets[start], self.offsets[end - 1] + len(self.tokens[end - 1].word)

    def children(self, head: int, *relations: str) -> list[int]:
        """Its dependents; only those in one of `relations`, if any is given."""
        found = [i for i, token in enumerate(self.tokens) if token.head == head and i != head]
        return [i for i in found if self.tokens[i].dep in relations] if relations else found


@dataclass
class TokenTable:
    """Whole sentences, column by column. A column that is left out or empty is unannotated."""

    strings: dict[str, list[str]]
    sentence_starts: list[int]
    spaces: list[bool]
    heads: list[int] = field(default_factory=list)  # distance to the head, negative to the left

    def __len__(self) -> int:
        return len(self.spaces)

    @classmethod
    def of(cls, sentences: Sequence[Sentence]) -> Self:
        tokens = [token for sentence in sentences for token in sentence.tokens]
        return cls(
            {name: [getattr(token, name) for token in tokens] for name in ATTRIBUTES},
            [0, *accumulate(len(sentence.tokens) for sentence in sentences)][:-1],
            [token.space for token in tokens],
            [token.head - i for sentence in sentences for i, token in enumerate(sentence.tokens)],
        )

    def sentences(self) -> Iterator[Sentence]:
        blank = [""] * len(self)
        columns = [self.strings.get(name) or blank for name in ATTRIBUTES]
        distances = self.heads or [0] * len(self)
        for start, end in pairwise([*self.sentence_starts, len(self)]):
            heads = map(add, count(), distances[start:end])
            parts = [column[start:end] for column in columns]
            yield Sentence(list(map(Token, *parts, heads, self.spaces[start:end])))
