"""Finds sentences that share most of their words, by MinHash."""

import numpy as np

from index.query.sentences import Sentences
from index.query.tokens import Flags
from index.store.segment import Integers

_BANDS, _ROWS = 16, 2
# The share of their words, as Jaccard's index, from which two sentences count as one.
_SIMILARITY = 0.7


def repeats(sentences: Sentences, order: Integers) -> Flags:
    """For each hit in `order`: whether an earlier one has the same or nearly the same sentence."""
    signatures = _signatures(sentences)[sentences.of_hit[order]]  # (hits, hashes)
    repeated = np.zeros(len(order), bool)
    bands = signatures.view(np.uint64)
    # Common words make the commonest minima, so a band is two pairs wide.
    for key in (bands ^ (np.roll(bands, 1, axis=1) * np.uint64(31))).T:
        _, firsts, groups = np.unique(key, return_index=True, return_inverse=True)
        later = np.flatnonzero((firsts[groups] != np.arange(len(order))) & ~repeated)
        agreement = (signatures[later] == signatures[firsts[groups[later]]]).mean(axis=1)
        repeated[later[agreement >= _SIMILARITY]] = True
    return repeated


def _signatures(sentences: Sentences) -> Integers:
    words: Integers = sentences.column("word").astype(np.uint32)
    words = _mix(_mix(words + np.uint32(1), 0x85EBCA6B), 0xC2B2AE35)
    minima = []
    for _ in range(_BANDS * _ROWS):
        words = _mix(words, 0x9E3779B1)
        minima.append(np.minimum.reduceat(words, sentences.firsts))
    return np.stack(minima, axis=1)


def _mix(values: Integers, multiplier: int) -> Integers:
    """One round of MurmurHash3's finaliser, which numpy.random would be slower to import than."""
    return (values ^ (values >> np.uint32(15))) * np.uint32(multiplier)
