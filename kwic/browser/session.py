"""What is being browsed, and what the user has decided, apart from how it is drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from index.query.lines import Line
from index.store.corpus import Corpus
from kwic import api
from kwic.browser.background import Job
from kwic.decisions.standing import Standing
from kwic.decisions.stars import stars_on
from kwic.decisions.store import Decision, store, stored, undo
from kwic.selection import Selection
from simplify.levels import Level
from simplify.passage import Learner, Passage
from simplify.result import Simplified

if TYPE_CHECKING:
    from kwic.decisions.revising import Reviser
    from simplify.target import Target


@dataclass
class Row:
    """A line that has been simplified."""

    passage: Passage
    own: Simplified  # without decisions
    words: list["Target"]  # every content word, hard or not
    revised: tuple[Standing, Simplified] | None = None


class Session:
    def __init__(
        self, corpus: Corpus, selection: Selection, learner: Learner, settings: api.Settings
    ) -> None:
        self.corpus = corpus
        self.selection = selection
        self.job = Job(corpus.name, learner, settings)
        ignored = [] if settings.get("decisions", True) else stored()
        self._ignored = {decision.number for decision in ignored if decision.kind != "star"}
        self._reload()
        self._done: list[tuple[bool, Sequence[Decision]]] = []  # stored if true, else taken back
        self._rows: dict[tuple[Level, str, tuple[int, ...]], Row] = {}

    @property
    def level(self) -> Level:
        return self.job.learner.level

    def shift_level(self, step: int) -> None:
        level = Level(min(Level.C2, max(Level.A1, self.level + step)))
        self.job = replace(self.job, learner=replace(self.job.learner, level=level))

    @cached_property
    def reviser(self) -> "Reviser":
        from kwic.decisions.revising import Reviser

        corpus, job = self.corpus, self.job
        return Reviser(api.simplifier_for(corpus.lang, job.learner, corpus, **job.settings).toolkit)

    def row(self, line: Line) -> Row | None:
        return self._rows.get((self.level, line.id, line.marks))

    def receive(
        self, level: Level, lines: Iterable[Line], results: Iterable[tuple[Passage, Simplified]]
    ) -> None:
        from simplify.stages.identify import units

        for line, (passage, result) in zip(lines, results, strict=True):
            row = Row(passage, result, list(units(passage, self.reviser.kit)))
            self.shown(row)
            self._rows[level, line.id, line.marks] = row

    def shown(self, row: Row) -> Simplified:
        standing = self.standing
        if not standing.concerns(row.own):
            return row.own
        if not row.revised or row.revised[0] is not standing:
            row.revised = standing, self.reviser.revise(row.passage, row.own, standing)
        return row.revised[1]

    def stars(self, line: Line) -> list[Decision]:
        return stars_on(line, self.standing.decisions)

    def toggle(self, decision: Decision, existing: Sequence[Decision] = ()) -> None:
        """Stores the decision, or takes back those that already say the same."""
        self._done.append((False, self._drop(existing)) if existing else (True, [store(decision)]))
        self._reload()

    def undo(self) -> Decision | None:
        """The last step of this session."""
        if not self._done:
            return None
        was_stored, decisions = self._done[-1]
        if was_stored:
            self._drop(decisions)
        else:
            for decision in decisions:
                store(decision)
        self._done.pop()
        self._reload()
        return decisions[0]

    def _drop(self, decisions: Sequence[Decision]) -> Sequence[Decision]:
        """By content: one may have been stored again, or taken back in another window."""
        numbers = [decision.number for decision in stored() if decision in decisions]
        undo(numbers[-len(decisions) :])
        return decisions

    def _reload(self) -> None:
        self.standing = Standing(
            d for d in stored(self.corpus.lang) if d.number not in self._ignored
        )
