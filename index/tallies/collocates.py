"""The words that keep a hit company."""

from typing import NamedTuple

import numpy as np

from index.query.hits import Hits
from index.query.sentences import sentence_bounds
from index.statistics import log_dice
from index.store.corpus import Corpus
from index.store.positions import ranges
from index.store.segment import Integers
from index.tallies.pairs import commonest


class Collocate(NamedTuple):
    lemma: str
    pos: str  # its commonest near the hits
    together: int
    frequency: int  # in the whole corpus
    log_dice: float


def collocates(corpus: Corpus, hits: Hits, window: int, min_count: int) -> list[Collocate]:
    """Strongest first. A token counts once, even where it stands near two hits."""
    attribute, positions = corpus.headword, _near(corpus, hits, window)
    tags, lemmas = corpus.vocabulary["pos"].strings, corpus.vocabulary[attribute].strings
    pairs = np.bincount(
        corpus.column(attribute, positions).astype(np.int64) * len(tags)
        + corpus.column("pos", positions)
    )
    present = np.flatnonzero(pairs)
    ids, tag_ids = np.divmod(present, len(tags))
    together = np.bincount(ids, pairs[present]).astype(np.int64).tolist()
    frequencies = corpus.frequencies(attribute).tolist()
    found = [
        Collocate(lemmas[i], tags[tag], n, frequencies[i], log_dice(n, len(hits), frequencies[i]))
        for i, tag in commonest(ids, tag_ids, pairs[present]).items()
        if (n := together[i]) >= min_count and lemmas[i][:1].isalpha()
    ]
    return sorted(found, key=lambda collocate: (-collocate.log_dice, collocate.lemma))


def _near(corpus: Corpus, hits: Hits, window: int) -> Integers:
    """The positions in the sentences of a hit, at most `window` away, and in no hit."""
    near = np.zeros(corpus.size + 1, bool)
    firsts, lasts = sentence_bounds(corpus, hits)
    starts, ends = hits.starts.astype(np.intp), hits.ends.astype(np.intp)
    for distance in range(1, window + 1):
        near[np.maximum(starts - distance, firsts)] = True
        near[np.minimum(ends - 1 + distance, lasts - 1)] = True
    inside = ranges(starts, ends)
    near[inside] = hits.marks is not None
    if hits.marks is not None:
        near[hits.marks] = False  # the padding, -1, lands on the spare last place
    return np.flatnonzero(near)
