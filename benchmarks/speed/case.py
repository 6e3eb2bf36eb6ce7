"""A corpus to time, with words and text drawn from it."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.drawing import random_sentences
from benchmarks.speed.timing import seconds
from index.frequency import zipf
from index.store.corpus import Corpus

PAGE = 20
# Above this are function words, which nobody studies by their lines.
_MAX_ZIPF = 5.7


@dataclass
class Case:
    corpus: Corpus
    scratch: Path
    seed: int
    runs: int

    @cached_property
    def words(self) -> Iterator[str]:
        """Lemmas that fill a page, or the nearest that a small corpus has, in a random order."""
        lemmas, counts = self.corpus.vocabulary["lemma"].strings, self.corpus.frequencies("lemma")
        ranked = [
            i
            for i in np.argsort(-counts, kind="stable")[:3000].tolist()
            if lemmas[i].isalpha() and 3 < zipf(lemmas[i], self.corpus.lang) < _MAX_ZIPF
        ]
        words = [lemmas[i] for place, i in enumerate(ranked) if counts[i] >= PAGE or place < PAGE]
        random.Random(self.seed).shuffle(words)
        return cycle(words)

    @cached_property
    def commonest(self) -> str:
        lemmas, counts = self.corpus.vocabulary["lemma"].strings, self.corpus.frequencies("lemma")
        return str(next(lemmas[i] for i in np.argsort(-counts) if lemmas[i].isalpha()))

    def sentences(self, count: int) -> list[str]:
        drawn = random_sentences(self.corpus, self.seed)
        return [passage.sentence.text for passage in islice(drawn, count)]

    def median(self, action: Callable[[], object]) -> float:
        """After a run that warms the disk's cache."""
        action()
        return median(seconds(action) for _ in range(self.runs))
