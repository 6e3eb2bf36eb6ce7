"""A query as a tree: what both kinds of query are parsed into."""

from dataclasses import dataclass
from math import inf

from index.query.tokens import Test


@dataclass(frozen=True)
class Series:
    items: "tuple[Pattern, ...]"


@dataclass(frozen=True)
class Either:
    options: "tuple[Pattern, ...]"


@dataclass(frozen=True)
class Repeat:
    item: "Pattern"
    least: int
    most: int | None  # None for no limit


@dataclass(frozen=True)
class SentenceEdge:
    opens: bool


Pattern = Test | Series | Either | Repeat | SentenceEdge


def series(*items: Pattern) -> Series:
    return Series(items)


def optional(*items: Pattern) -> Repeat:
    return Repeat(Series(items), 0, 1)


def lengths(pattern: Pattern) -> tuple[float, float]:
    """The fewest and the most tokens that it can match."""
    match pattern:
        case Series(items):
            spans = [lengths(item) for item in items]
            return sum(low for low, _ in spans), sum(high for _, high in spans)
        case Either(options):
            spans = [lengths(option) for option in options]
            return min(low for low, _ in spans), max(high for _, high in spans)
        case Repeat(item, least, most):
            low, high = lengths(item)
            return low * least, (high * (most or inf) if high and most != 0 else 0)
        case SentenceEdge():
            return 0, 0
    return 1, 1


@dataclass(frozen=True)
class Shape:
    """One way for a simple query to stand in a sentence."""

    pattern: Pattern
    opening: int  # tokens at the start of a match that are the query's own
    closing: int = 0  # and at its end, if others can come between
