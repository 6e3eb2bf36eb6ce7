"""Finds where matches can start, from the rarest token that each must hold."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

import numpy as np

from index.query.pattern import Either, Pattern, Repeat, SentenceEdge, Series, lengths
from index.query.tokens import AnyToken, Test
from index.store.positions import distinct
from index.store.segment import Integers, Segment


class Anchor(NamedTuple):
    test: Test
    nearest: float  # its distance from the start of the match
    farthest: float


def plan(pattern: Pattern, segment: Segment) -> list[Anchor]:
    """Every match holds at least one of these."""
    anchors, cost = _cheapest(pattern, segment)
    return anchors if cost < len(segment) else [Anchor(AnyToken(), 0, 0)]


def candidates(anchors: list[Anchor], segment: Segment) -> Integers:
    shifted = [
        found[found.searchsorted(np.int32(distance)) :] - distance if distance else found
        for test, nearest, farthest in anchors
        for found in [test.positions(segment)]
        for distance in range(int(nearest), int(farthest) + 1)
    ]
    return shifted[0] if len(shifted) == 1 else distinct(np.sort(np.concatenate(shifted)))


def _cheapest(pattern: Pattern, segment: Segment) -> tuple[list[Anchor], float]:
    match pattern:
        case Series():
            return min(_by_item(pattern, segment), key=lambda plan: plan[1], default=([], inf))
        case Either(options):
            plans = [_cheapest(option, segment) for option in options]
            return [a for anchors, _ in plans for a in anchors], sum(cost for _, cost in plans)
        case Repeat(item, least):
            return _cheapest(item, segment) if least else ([], inf)
        case SentenceEdge():
            return [], inf
    return [Anchor(pattern, 0, 0)], pattern.estimate(segment)


def _by_item(pattern: Series, segment: Segment) -> Iterator[tuple[list[Anchor], float]]:
    nearest = farthest = 0.0
    for item in pattern.items:
        anchors, cost = _cheapest(item, segment)
        if not cost:  # it occurs nowhere, so its distance does not matter
            yield anchors, 0
        elif farthest < inf:
            shifted = [Anchor(test, low + nearest, high + farthest) for test, low, high in anchors]
            yield shifted, cost * (farthest - nearest + 1)
        low, high = lengths(item)
        nearest, farthest = nearest + low, farthest + high
