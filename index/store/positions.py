"""Arithmetic on ascending arrays of token positions."""

import numpy as np

from index.store.segment import Integers


def no_positions() -> Integers:
    return np.empty(0, np.int32)


def ranges(starts: Integers, ends: Integers) -> Integers:
    """Every position of each range, one range after another."""
    lengths = ends - starts
    firsts = np.cumsum(lengths) - lengths
    return np.repeat(starts - firsts, lengths) + np.arange(lengths.sum())


def distinct(ascending: Integers) -> Integers:
    return ascending[np.r_[True, ascending[1:] != ascending[:-1]][: len(ascending)]]


def unit_values(bounds: Integers, values: Integers, positions: Integers) -> Integers:
    """For each position, the value of the sentence or document that holds it."""
    if len(positions) < len(bounds):
        return values[bounds.searchsorted(positions.astype(bounds.dtype), "right") - 1]
    return np.repeat(values, np.diff(positions.searchsorted(bounds.astype(positions.dtype))))
