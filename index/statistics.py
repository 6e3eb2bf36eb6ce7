"""Association measures."""

from math import log, log2
from typing import NamedTuple


class Keyness(NamedTuple):
    log_ratio: float  # Hardie 2014
    g2: float  # log-likelihood
    bic: float  # Wilson 2013; from 2 up, the difference is taken as real


def log_dice(together: float, first: float, second: float) -> float:
    """Rychlý 2008: 14 at most, and independent of the corpus's size."""
    return 14 + log2(2 * together / (first + second))


def keyness(count: float, size: float, other_count: float, other_size: float) -> Keyness:
    rate = (count + other_count) / (size + other_size)
    cells = ((count, size), (other_count, other_size))
    g2 = 2 * sum(seen * log(seen / (rate * total)) for seen, total in cells if seen)
    ratio = ((count or 0.5) / size) / ((other_count or 0.5) / other_size)
    return Keyness(log2(ratio), g2, g2 - log(size + other_size))
