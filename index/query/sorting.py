"""Sorts hits by the words around them, in dictionary order."""

import numpy as np

from index.languages.lookup import searching
from index.query.hits import Hits
from index.query.sentences import sentence_bounds
from index.spelling import dictionary_keys
from index.store.corpus import Corpus
from index.store.segment import Integers

PLACES = (*(f"{side}{distance}" for side in "LR" for distance in range(1, 6)), "node")
# Ties are broken by this many further words in the same direction.
_DEPTH = 3


def by_context(corpus: Corpus, hits: Hits, place: str, limit: int | None = None) -> Hits:
    """`place` is one of PLACES. Lines with no word there come last."""
    keys: list[Integers] = []
    for depth in range(_DEPTH):
        keys.append(_ranks(corpus, _word_ids(corpus, hits, place, depth)))
        if limit and limit < len(hits):
            # Only the lines that can still reach the first page need their next word ranked.
            ranks = np.zeros(len(hits), np.int64)
            for key in keys:
                ranks = ranks * (int(key.max()) + 1) + key
            reach = np.flatnonzero(ranks <= np.partition(ranks, limit - 1)[limit - 1])
            hits, keys = hits.take(reach), [key[reach] for key in keys]
    return hits.take(np.lexsort(keys[::-1])[:limit])


def _word_ids(corpus: Corpus, hits: Hits, place: str, depth: int) -> Integers:
    """0 beyond the sentence."""
    if place == "node":
        positions = hits.starts + depth
    elif place[0] == "L":
        positions = hits.starts - int(place[1]) - depth
    else:
        positions = hits.ends - 1 + int(place[1]) + depth
    firsts, lasts = sentence_bounds(corpus, hits)
    inside = np.flatnonzero((positions >= firsts) & (positions < lasts))
    inside = inside[np.argsort(positions[inside], kind="stable")]
    ids = np.zeros(len(hits), np.int32)
    ids[inside] = corpus.column("word", positions[inside])
    return ids


def _ranks(corpus: Corpus, ids: Integers) -> Integers:
    table = np.bincount(ids)
    present = np.flatnonzero(table)
    words = corpus.vocabulary["word"].decode(present)
    keys = [
        key if key[:1].isalpha() else f"\U0010ffff{key}"
        for key in dictionary_keys(words, searching(corpus.lang).LETTERS)
    ][: len(words)]
    rank_of = {key: rank for rank, key in enumerate(sorted(keys))}
    table[present] = [rank_of[key] for key in keys]
    return table[ids]
