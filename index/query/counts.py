"""How often lemmas occur, alone and together."""

from functools import lru_cache

import numpy as np

from index.store.corpus import Corpus


class LemmaCounts:
    def __init__(self, corpus: Corpus) -> None:
        self.size = corpus.size
        self._corpus = corpus
        self._ids = corpus.vocabulary["lemma"].ids
        self._frequencies = corpus.frequencies("lemma")
        self.together = lru_cache(100_000)(self._together)

    def count(self, lemma: str) -> int:
        return int(self._frequencies[self._ids[lemma]]) if lemma in self._ids else 0

    def _together(self, lemma: str, other: str, window: int) -> int:
        if lemma == other or not self.count(lemma) or not self.count(other):
            return 0
        total = 0
        for segment in self._corpus.segments:
            few, many = sorted(
                (segment.postings("lemma", self._ids[x]) for x in (lemma, other)), key=len
            )
            total += int(
                np.sum(many.searchsorted(few + window, "right") - many.searchsorted(few - window))
            )
        return total
