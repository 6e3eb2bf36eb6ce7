"""A pattern as an automaton with one state for each token test."""

from enum import Enum, auto

from index.errors import QueryError
from index.query.pattern import Either, Pattern, Repeat, SentenceEdge, Series
from index.query.tokens import Test

# Far above any real query, and low enough that nested repetitions are refused at once.
MAX_STATES = 2_000
ACCEPT = 0


class Condition(Enum):
    """Where a move between two tokens is allowed."""

    ANYWHERE = auto()
    AT_SENTENCE_EDGE = auto()
    INSIDE_SENTENCE = auto()


Move = tuple[int, Condition]


class Automaton:
    def __init__(self, pattern: Pattern) -> None:
        self.tests: dict[int, Test] = {}
        self._next: list[list[int]] = [[]]
        self._edges: set[int] = set()
        self._enclosed: set[int] = set()
        self._parts = 0
        self.first = self._moves(self._build(pattern, ACCEPT, False), False)
        self.moves = {
            state: self._moves(self._next[state][0], state in self._enclosed)
            for state in self.tests
        }

    def _state(self, *following: int) -> int:
        self._next.append(list(following))
        return len(self._next) - 1

    def _build(self, pattern: Pattern, then: int, enclosed: bool) -> int:
        """Works backwards. As in CQP, what follows <s> stays in that sentence until </s>."""
        self._parts += 1
        if self._parts > MAX_STATES:
            raise QueryError(f"The query is too large: it unfolds to over {MAX_STATES:,} parts.")
        match pattern:
            case Series(items):
                inside = [enclosed]
                for item in items:
                    inside.append(item.opens if isinstance(item, SentenceEdge) else inside[-1])
                for item, within in reversed(list(zip(items, inside, strict=False))):
                    then = self._build(item, then, within)
                return then
            case Either(options):
                return self._state(*(self._build(option, then, enclosed) for option in options))
            case Repeat():
                return self._repeat(pattern, then, enclosed)
            case SentenceEdge():
                self._edges.add(state := self._state(then))
                return state
        self.tests[state := self._state(then)] = pattern
        if enclosed:
            self._enclosed.add(state)
        return state

    def _repeat(self, repeat: Repeat, then: int, enclosed: bool) -> int:
        start = then
        if repeat.most is None:
            start = self._state(then)
            self._next[start].append(self._build(repeat.item, start, enclosed))
        for _ in range(repeat.least, repeat.most or 0):
            start = self._state(then, self._build(repeat.item, start, enclosed))
        for _ in range(repeat.least):
            start = self._build(repeat.item, start, enclosed)
        return start

    def _moves(self, start: int, enclosed: bool) -> list[Move]:
        """The tests, and ACCEPT, that can be reached without taking a token."""
        seen: set[tuple[int, bool]] = set()
        pending, moves = [(start, False)], []
        while pending:
            state, at_edge = visit = pending.pop()
            if visit in seen:
                continue
            seen.add(visit)
            if state != ACCEPT and state not in self.tests:
                pending += [(other, at_edge or state in self._edges) for other in self._next[state]]
            elif at_edge:
                moves.append((state, Condition.AT_SENTENCE_EDGE))
            else:
                confined = enclosed and state != ACCEPT
                moves.append((state, Condition.INSIDE_SENTENCE if confined else Condition.ANYWHERE))
        return moves
