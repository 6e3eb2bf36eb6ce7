"""Runs a pattern from all its possible starts at once, one token at a time.

As in CQP, each start gives its shortest match, and each end keeps its earliest start.
"""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from index.errors import QueryError
from index.query.automaton import ACCEPT, Automaton, Condition, Move
from index.query.hits import Hits
from index.query.pattern import Pattern, lengths
from index.query.plan import Anchor, candidates, plan
from index.query.tokens import Flags
from index.store.corpus import Corpus
from index.store.positions import no_positions, unit_values
from index.store.segment import Integers, Segment

MAX_MATCH = 500  # tokens
# Token tests allowed for each start, on average and beyond a flat allowance: seconds, at most.
_COST_PER_START, _FREE_COST = 60, 600_000_000
# What one array operation costs, in token tests, however short the array is.
_COST_PER_MOVE = 1_000
# Starts tried together: few enough to stay in the processor's cache.
_CHUNK = 1 << 16
# Most runs end within a few tokens, before it pays to look up where their sentences end.
_PRUNE_FROM = 6


def match(corpus: Corpus, pattern: Pattern, within_sentence: bool = False) -> Hits:
    matcher = _Matcher(pattern, "sentences" if within_sentence else "documents")
    starts, ends = [no_positions()], [no_positions()]
    kind = np.int32 if corpus.size < 2**31 else np.int64
    for segment in corpus.segments:
        found = matcher.run(segment)
        starts.append(found[0] + kind(segment.offset))
        ends.append(found[1] + kind(segment.offset))
    return Hits(np.concatenate(starts), np.concatenate(ends))


class _Matcher:
    def __init__(self, pattern: Pattern, unit: str) -> None:
        self._pattern, self._unit = pattern, unit
        self._automaton = Automaton(pattern)
        self._shortest, self._longest = lengths(pattern)
        if not self._shortest:
            raise QueryError("The query can match no token at all. Make one of its parts required.")
        if self._shortest > MAX_MATCH:
            raise QueryError(f"A match can be {MAX_MATCH} tokens long at most.")
        self._allowance = _FREE_COST

    def run(self, segment: Segment) -> tuple[Integers, Integers]:
        if len(self._automaton.moves) == 1 and self._is_one_test():
            starts = next(iter(self._automaton.tests.values())).positions(segment)
            return starts, starts + 1
        anchors = plan(self._pattern, segment)
        possible = candidates(anchors, segment)
        found = [
            self._shortest_matches(segment, possible[i : i + _CHUNK], anchors)
            for i in range(0, len(possible), _CHUNK)
        ]
        starts, ends = (np.concatenate([no_positions(), *(f[i] for f in found)]) for i in (0, 1))
        kept = ends <= self._limits(segment, starts)
        if not kept.all():
            starts, ends = starts[kept], ends[kept]
        if self._shortest == self._longest:
            return starts, ends
        earliest = np.sort(np.unique(ends, return_index=True)[1])
        return starts[earliest], ends[earliest]

    def _is_one_test(self) -> bool:
        moves = [*self._automaton.first, *next(iter(self._automaton.moves.values()))]
        return self._longest == 1 and all(c is Condition.ANYWHERE for _, c in moves)

    def _limits(self, segment: Segment, starts: Integers) -> Integers:
        return unit_values(segment[self._unit], segment[self._unit][1:], starts)

    def _shortest_matches(
        self, segment: Segment, starts: Integers, anchors: list[Anchor]
    ) -> tuple[Integers, Integers]:
        """A match that passes its sentence's or document's end is left for the caller to drop."""
        automaton = self._automaton
        self._allowance += _COST_PER_START * len(starts)
        sizes = np.zeros(len(starts), np.int32)
        runs, positions = np.arange(len(starts)), starts.astype(np.intp)
        limits = None
        states = self._follow([(automaton.first, np.ones(len(runs), bool))], segment, positions)
        for step in range(MAX_MATCH):
            passed = []
            for state, waiting in states.items():
                test = automaton.tests[state]
                if anchors != [(test, step, step)]:
                    waiting = waiting & test.holds(segment, positions)
                passed.append((automaton.moves[state], waiting))
            positions = positions + 1
            states = self._follow(passed, segment, positions)
            done = states.pop(ACCEPT, np.zeros(len(runs), bool))
            sizes[runs.take(np.flatnonzero(done))] = step + 1
            alive = reduce(np.logical_or, states.values(), done) & ~done
            if step >= _PRUNE_FROM:
                limits = self._limits(segment, starts) if limits is None else limits
                alive &= positions < limits[runs]
            if not alive.any():
                break
            if not alive.all():
                kept = np.flatnonzero(alive)
                runs, positions = runs.take(kept), positions.take(kept)
                states = {state: waiting.take(kept) for state, waiting in states.items()}
        matched = np.flatnonzero(sizes > 0)
        starts = starts.take(matched)
        return starts, starts + sizes.take(matched)

    def _follow(
        self, passed: Iterable[tuple[list[Move], Flags]], segment: Segment, positions: Integers
    ) -> dict[int, Flags]:
        """For each state, the runs that reach it."""
        states: dict[int, Flags] = {}
        at_edge = None
        for moves, flags in passed:
            self._allowance -= len(moves) * (len(positions) + _COST_PER_MOVE)
            if self._allowance < 0:
                raise QueryError(
                    "The query is too costly. Add `within s`, or put a limit on its repetitions."
                )
            for state, condition in moves:
                moving = flags
                if condition is not Condition.ANYWHERE:
                    if at_edge is None:
                        edges = segment["sentences"]
                        places = edges.searchsorted(positions.astype(edges.dtype))
                        at_edge = edges.take(places, mode="clip") == positions
                    moving = flags & (at_edge == (condition is Condition.AT_SENTENCE_EDGE))
                states[state] = states[state] | moving if state in states else moving
        return states
