"""Random sentences of a corpus, for judging and for labelling."""

import random
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from index.query.hits import Hits
from index.query.lines import read_lines
from index.store.corpus import Corpus
from simplify.passage import Passage

# Shorter ones are headings and calls to order; longer ones tire a judge.
_SHORTEST, _LONGEST = 8, 60


def random_sentences(corpus: Corpus, seed: int) -> Iterator[Passage]:
    """Each sentence of a judgeable length is as likely as any other, and comes once."""
    starts = [
        segment.offset + start
        for segment in corpus.segments
        for start, end in pairwise(segment["sentences"].tolist())
        if _SHORTEST <= end - start <= _LONGEST
    ]
    random.Random(seed).shuffle(starts)
    return (sentence_at(corpus, start) for start in starts)


def sentence_at(corpus: Corpus, position: int) -> Passage:
    starts = np.array([position])
    (line,) = read_lines(corpus, Hits(starts, starts + 1), neighbours=1)
    return Passage(line.sentence, (), line.before, line.after)
