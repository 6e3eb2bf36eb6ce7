"""The strings behind a column's ids. Ids only ever get added, and 0 is the empty string."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice

import numpy as np

from index.spelling import without_accents
from index.store.positions import distinct
from index.store.segment import Integers


class Vocabulary:
    def __init__(self, chunks: Iterable[str]) -> None:
        # One string a line, in the order of their ids, so that one search covers them all.
        self.text = "\n".join(["", *chunks])
        self._folded: dict[tuple[bool, bool, str], Vocabulary] = {}

    @cached_property
    def strings(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def ids(self) -> dict[str, int]:
        return {string: i for i, string in enumerate(self.strings)}

    def __len__(self) -> int:
        return len(self._line_ends) - 1

    @cached_property
    def _lines(self) -> str:
        return f"\n{self.text}\n"

    @cached_property
    def _line_ends(self) -> Integers:
        return np.flatnonzero(np.frombuffer(self._lines.encode("utf-32-le"), np.uint32) == 10)

    def containing(self, part: str) -> Integers:
        """The ids of the strings with `part` in them. A line break in it matches either end."""
        found, place = [], -1
        while (place := self._lines.find(part, place + 1)) >= 0:
            found.append(place)
        return distinct(self._line_ends.searchsorted(found, "right") - 1)

    def find(self, string: str) -> Integers:
        """Its ids: at most one, unless the vocabulary is folded."""
        return self.containing(f"\n{string}\n")

    def folded(self, case: bool = True, accents: bool = False, letters: str = "") -> "Vocabulary":
        """The same ids, for strings in lower case, without accents, or both."""
        if (case, accents, letters) not in self._folded:
            folded = self._folded[case, accents, letters] = Vocabulary([])
            folded.text = fold(self.text, case, accents, letters)
        return self._folded[case, accents, letters]

    def decode(self, ids: Integers) -> list[str]:
        return list(map(self.strings.__getitem__, ids.tolist()))


def fold(text: str, case: bool, accents: bool, letters: str = "") -> str:
    text = text.lower() if case else text
    return without_accents(text, letters) if accents else text


class Encoder(dict[str, int]):
    """Gives ids to strings, new ones included, and remembers which are not yet stored."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__(vocabulary.ids)
        self._stored = len(self)

    def __missing__(self, string: str) -> int:
        self[string] = len(self)
        return len(self) - 1

    def encode(self, strings: list[str]) -> Integers:
        return np.fromiter(map(self.__getitem__, strings), np.uint32, len(strings))

    def take_new(self) -> str:
        """The chunk to store, or "" if nothing is new."""
        new = list(islice(reversed(self), len(self) - self._stored))
        self._stored = len(self)
        return "\n".join(string.replace("\n", " ") for string in reversed(new))
