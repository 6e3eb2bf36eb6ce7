"""Tests on a single token. Each can list where it holds, or be tried at given positions."""

from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from index.store.positions import distinct, no_positions, ranges
from index.store.segment import INDEXED, Integers, Segment

Flags = NDArray[np.bool_]


class Test(Protocol):
    def estimate(self, segment: Segment) -> int:
        """At most this many tokens pass."""

    def positions(self, segment: Segment) -> Integers:
        """Ascending."""

    def holds(self, segment: Segment, positions: Integers) -> Flags:
        """Positions past the segment's end are allowed, and may give either answer."""


class AnyToken:
    """Also the base of the tests that no index can help."""

    def estimate(self, segment: Segment) -> int:
        return len(segment)

    def positions(self, segment: Segment) -> Integers:
        everywhere = np.arange(len(segment), dtype=np.int32)
        return everywhere[self.holds(segment, everywhere)]

    def holds(self, segment: Segment, positions: Integers) -> Flags:
        return np.ones(len(positions), bool)


@dataclass(eq=False)
class Is(AnyToken):
    attribute: str
    ids: Integers

    @cached_property
    def _table(self) -> Flags:
        table = np.zeros(int(self.ids.max(initial=0)) + 2, bool)
        table[self.ids] = True
        return table

    def _postings(self, segment: Segment) -> tuple[Integers, Integers]:
        values, bounds = (segment[f"{self.attribute}.{name}"] for name in ("values", "bounds"))
        places = values.searchsorted(self.ids.astype(values.dtype))
        places = places[values.take(places, mode="clip") == self.ids]
        return bounds[places], bounds[places + 1]

    def estimate(self, segment: Segment) -> int:
        if self.attribute not in INDEXED:
            return len(segment)
        if len(self.ids) == 1:
            return len(self.positions(segment))
        starts, ends = self._postings(segment)
        return int((ends - starts).sum())

    def positions(self, segment: Segment) -> Integers:
        if self.attribute not in INDEXED:
            return super().positions(segment)
        if len(self.ids) == 1:
            return segment.postings(self.attribute, int(self.ids[0]))
        return np.sort(segment[f"{self.attribute}.postings"].take(ranges(*self._postings(segment))))

    def holds(self, segment: Segment, positions: Integers) -> Flags:
        found = segment[self.attribute].take(positions, mode="clip")
        if len(self.ids) == 1:
            return np.equal(found, int(self.ids[0]))
        return self._table.take(found, mode="clip")


@dataclass(eq=False)
class Not(AnyToken):
    test: Test

    def holds(self, segment: Segment, positions: Integers) -> Flags:
        return ~self.test.holds(segment, positions)


class AllOf:
    def __init__(self, *tests: Test) -> None:
        self.tests = tests

    def estimate(self, segment: Segment) -> int:
        return min(test.estimate(segment) for test in self.tests)

    def positions(self, segment: Segment) -> Integers:
        rarest, *others = sorted(self.tests, key=lambda test: test.estimate(segment))
        found = rarest.positions(segment)
        for test in others:
            found = found[test.holds(segment, found)]
        return found

    def holds(self, segment: Segment, positions: Integers) -> Flags:
        return reduce(np.logical_and, (test.holds(segment, positions) for test in self.tests))


class OneOf:
    def __init__(self, *tests: Test) -> None:
        self.tests = tests

    def estimate(self, segment: Segment) -> int:
        return min(len(segment), sum(test.estimate(segment) for test in self.tests))

    def positions(self, segment: Segment) -> Integers:
        found = no_positions()
        for test in self.tests:
            found = distinct(np.sort(np.concatenate([found, test.positions(segment)])))
        return found

    def holds(self, segment: Segment, positions: Integers) -> Flags:
        return reduce(np.logical_or, (test.holds(segment, positions) for test in self.tests))
