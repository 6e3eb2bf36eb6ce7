"""Association measures."""

from math import log2


def log_dice(together: float, first: float, second: float) -> float:
    """Rychlý 2008: 14 at most, and independent of the corpus's size."""
    return 14 + log2(2 * together / (first + second))
