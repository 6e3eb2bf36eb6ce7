"""Counts which values of two attributes stand on the same token."""

import numpy as np

from index.store.corpus import Corpus
from index.store.segment import Integers


def pair_counts(corpus: Corpus, first: str, second: str) -> tuple[Integers, Integers, Integers]:
    """Ids of the indexed attribute `first`, ids of `second`, and how often each pair occurs."""
    pairs: list[Integers] = [np.empty(0, np.int64)]
    counts = pairs.copy()
    for segment in corpus.segments:
        values, bounds = segment[f"{first}.values"], segment[f"{first}.bounds"]
        # Most tokens have their word's usual lemma or tag, so only the others need sorting.
        usual = np.zeros(int(values[-1]) + 1, segment[second].dtype)
        usual[values] = segment[second][
            segment[f"{first}.postings"][(bounds[:-1] + bounds[1:]) // 2]
        ]
        odd = np.flatnonzero(usual.take(segment[first]) != segment[second])
        others, tally = np.unique(
            _packed(segment[first][odd], segment[second][odd]), return_counts=True
        )
        pairs += [others, _packed(values, usual[values])]
        counts += [
            tally,
            np.diff(bounds) - np.bincount(segment[first][odd], minlength=len(usual))[values],
        ]
    merged, places = np.unique(np.concatenate(pairs), return_inverse=True)
    return (
        merged >> 32,
        merged & 0xFFFFFFFF,
        np.bincount(places, np.concatenate(counts)).astype(np.int64),
    )


def _packed(first: Integers, second: Integers) -> Integers:
    return first.astype(np.int64) << 32 | second.astype(np.int64)


def commonest(ids: Integers, others: Integers, counts: Integers) -> dict[int, int]:
    """For each of `ids`, the one of `others` that it has most often."""
    order = np.argsort(counts, kind="stable")
    return dict(zip(ids[order].tolist(), others[order].tolist(), strict=True))
