"""The strings behind a column's ids. Ids only ever get added, and 0 is the empty string."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice

import numpy as np

from index.store.segment import Integers


class Vocabulary:
    def __init__(self, chunks: Iterable[str]) -> None:
        # One string a line, in the order of their ids, so that one search covers them all.
        self.text = "\n".join(["", *chunks])

    @cached_property
    def strings(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def ids(self) -> dict[str, int]:
        return {string: i for i, string in enumerate(self.strings)}

    def __len__(self) -> int:
        return len(self.strings)

    def decode(self, ids: Integers) -> list[str]:
        return list(map(self.strings.__getitem__, ids.tolist()))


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
