"""An exercise as plain data, ready for any format."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from index.languages.lookup import searching
from index.spelling import dictionary_keys
from kwic.exports import pieces
from kwic.exports.explanations import explanation_lines
from kwic.exports.handout import Example
from kwic.exports.pieces import Piece

DEFAULT_PER_WORD, DEFAULT_OPTIONS = 2, 4
BLANK = "_" * 12  # the same for every answer, so that its length says nothing


@dataclass(frozen=True)
class Item:
    example: Example  # its one mark is the gap
    answer: str  # as it stands among the options, or in the bank
    options: Sequence[str] = ()  # none where there is a bank

    @property
    def parts(self) -> pieces.Aligned:
        return pieces.aligned(pieces.simplified(self.example))

    @property
    def question(self) -> list[Piece]:
        left, _, right = self.parts
        return [*left, Piece(BLANK), *right]

    @property
    def glosses(self) -> str:
        return " · ".join(f"*{gloss}" for gloss in pieces.glosses(self.example))

    @property
    def lettered(self) -> list[str]:
        return [f"{chr(ord('a') + i)}) {option}" for i, option in enumerate(self.options)]

    @property
    def solution(self) -> str:
        return self.lettered[self.options.index(self.answer)] if self.options else self.answer

    def provenance(self, say: dict[str, str]) -> list[str]:
        """For the key, since a file's name or the original wording may give the answer away."""
        example, notes = self.example, []
        if example.result.changes:
            changes = "; ".join(pieces.substitutions(example))
            notes = [
                f"{say['original']}: {example.result.sentence}",
                f"{say['adapted']}: {changes}",
            ]
        return [*notes, *explanation_lines(example.result), f"{say['source']}: {example.source}"]


@dataclass(frozen=True)
class Exercise:
    lang: str
    items: Sequence[Item]
    notes: Sequence[str] = ()  # for the teacher: how words were read, and which have too few items

    @cached_property
    def bank(self) -> list[str]:
        """In alphabetical order, which says nothing of the items'."""
        words = sorted({item.answer for item in self.items if not item.options})
        keys = dictionary_keys(words, searching(self.lang).LETTERS)
        return [word for _, word in sorted(zip(keys, words, strict=False))]

    def example(self, item: Item) -> Example:
        """With the item's own fields at the front of its record."""
        options = list(item.options or self.bank)
        own = {"question": pieces.plain(item.question), "answer": item.answer, "options": options}
        return replace(item.example, record=own | dict(item.example.record))

    def instruction(self, say: dict[str, str]) -> str:
        if not self.bank:
            return say["choose"]
        repeats = len(self.bank) < len(self.items)
        return say["use_bank"] + f" {say['more_than_once']}" * repeats
