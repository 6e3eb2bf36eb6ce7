"""The sentences of many hits as flat arrays, so that a question is put to all of them at once."""

from collections.abc import Callable

import numpy as np

from index.query.hits import Hits
from index.query.tokens import Flags
from index.store.corpus import Corpus
from index.store.positions import distinct, ranges
from index.store.segment import Integers


def sentence_bounds(corpus: Corpus, hits: Hits) -> tuple[Integers, Integers]:
    """Where each hit's first sentence starts and its last one ends. `hits` are in corpus order."""
    firsts, lasts = corpus.units("sentences", hits.starts)
    if (hits.ends > lasts).any():
        order = np.argsort(hits.ends)
        lasts[order] = corpus.units("sentences", hits.ends[order] - 1)[1]
    return firsts, lasts


class Sentences:
    def __init__(self, corpus: Corpus, hits: Hits) -> None:
        """`hits` are in corpus order."""
        self.corpus = corpus
        starts, ends = corpus.units("sentences", hits.starts)
        self.starts, ends = distinct(starts), distinct(ends)
        self.of_hit = self.starts.searchsorted(starts)
        self.lengths = ends - self.starts
        self.firsts = np.cumsum(self.lengths) - self.lengths  # as indexes into a column
        self.lasts = self.firsts + self.lengths - 1
        self._positions = ranges(self.starts, ends)
        self._columns: dict[str, Integers] = {}

    def column(self, attribute: str) -> Integers:
        if attribute not in self._columns:
            self._columns[attribute] = self.corpus.column(attribute, self._positions)
        return self._columns[attribute]

    def where(
        self, attribute: str, test: Callable[[str], object], at: Integers | None = None
    ) -> Flags:
        """For each token, or each one `at` the given indexes. Each string is tested once."""
        ids = self.column(attribute) if at is None else self.column(attribute)[at]
        table = np.bincount(ids).astype(bool)
        present = np.flatnonzero(table)
        table[present] = [bool(test(s)) for s in self.corpus.vocabulary[attribute].decode(present)]
        return table[ids]

    def among(self, attribute: str, strings: frozenset[str], at: Integers | None = None) -> Flags:
        return self.where(attribute, lambda string: string.lower() in strings, at)

    def count(self, flags: Flags) -> Integers:
        """For each sentence."""
        return np.add.reduceat(flags, self.firsts, dtype=np.int32)

    def any(self, flags: Flags) -> Flags:
        return self.count(flags) > 0

    def annotated(self, attribute: str) -> Flags:
        return self.any(self.column(attribute) > 0)
