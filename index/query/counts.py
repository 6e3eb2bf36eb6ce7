"""How often lemmas occur, alone and together."""

from functools import lru_cache

from index.store.corpus import Corpus
from index.store.segment import Integers


class LemmaCounts:
    def __init__(self, corpus: Corpus) -> None:
        self.size = corpus.size
        self._corpus = corpus
        self._ids = corpus.vocabulary["lemma"].ids
        self._frequencies = corpus.frequencies("lemma")
        self.together = lru_cache(100_000)(self._together)
        self._postings = lru_cache(20_000)(self._find)

    def count(self, lemma: str) -> int:
        return int(self._frequencies[self._ids[lemma]]) if lemma in self._ids else 0

    def _together(self, lemma: str, other: str, window: int) -> int:
        if lemma == other or not self.count(lemma) or not self.count(other):
            return 0
        total = 0
        for lists in zip(self._postings(lemma), self._postings(other), strict=True):
            few, many = sorted(lists, key=len)
            near = many.searchsorted(few + window, "right") - many.searchsorted(few - window)
            total += int(near.sum())
        return total

    def _find(self, lemma: str) -> list[Integers]:
        return [segment.postings("lemma", self._ids[lemma]) for segment in self._corpus.segments]
