"""The slow work, in a process of its own: loading a model in a thread would freeze the keys."""

import multiprocessing
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from index.annotate.importing import spare_torch
from index.processes import process_pool
from index.query.lines import Line
from index.store.catalogue import open_corpus
from kwic import api
from kwic.decisions.standing import Standing
from kwic.selection import Selection
from kwic.simplifier import Simplifier, parsed, passage_of
from simplify.passage import Learner, Passage
from simplify.result import Simplified
from simplify.scoring.scorer import Filling, Gap, Scorer

_simplifiers: dict[str, Simplifier] = {}


class _RememberingScorer(Scorer):
    """One for all levels, since a word's pass is the same at each."""

    def __init__(self, model: str, device: str) -> None:
        super().__init__(model, device)
        self._known: dict[str, Filling] = {}

    def fill(self, gaps: Sequence[Gap]) -> list[Filling]:
        new = [gap for gap in gaps if repr(gap) not in self._known]
        self._known.update(zip(map(repr, new), super().fill(new), strict=True))
        return [self._known[repr(gap)] for gap in gaps]


_shared_scorer = cache(_RememberingScorer)


@dataclass(frozen=True)
class Job:
    corpus: str
    learner: Learner
    settings: api.Settings

    @property
    def _simplifier(self) -> Simplifier:
        if (key := repr(self)) not in _simplifiers:
            corpus, settings = open_corpus(self.corpus), self.settings | {"decisions": False}
            made = api.simplifier_for(corpus.lang, self.learner, corpus, **settings)
            made.scorer = _shared_scorer(made.scorer.model, made.scorer.device)
            _simplifiers[key] = made
        return _simplifiers[key]

    def simplify(self, lines: Sequence[Line]) -> list[tuple[Passage, Simplified]]:
        """Without decisions, which the app applies as they are made."""
        simplifier = self._simplifier
        passages = parsed([*map(passage_of, lines)], simplifier.lang)
        return [*zip(passages, simplifier.passages(passages), strict=True)]

    def export_starred(self, path: Path, standing: Standing) -> int:
        """Returns how many lines it wrote. Without any, it leaves the file alone."""
        from kwic.exports.formats import export_lines

        found = api.search(corpus=self.corpus, selection=Selection(starred=True))
        if len(found):
            shown = self._revised(list(found.lines(context=1)), standing)
            export_lines(path, shown, found.corpus, self.learner.level, path.stem)
        return len(found)

    def _revised(
        self, lines: Sequence[Line], standing: Standing
    ) -> Iterator[tuple[Line, Simplified]]:
        from kwic.decisions.revising import Reviser

        reviser = Reviser(self._simplifier.toolkit)
        for line, (passage, result) in zip(lines, self.simplify(lines), strict=True):
            yield line, reviser.revise(passage, result, standing)


@contextmanager
def background_process() -> Iterator[Executor]:
    """Leaving does not wait for a model to finish loading."""
    with process_pool(1, _detach) as executor:
        executor.submit(int)  # starts it while the standard streams are still the real ones
        try:
            yield executor
        finally:
            for child in multiprocessing.active_children():
                child.terminate()


def _detach() -> None:
    """A library's progress bar must not draw on the app."""
    # On Windows the old streams write to a console, and fail once their descriptors are moved.
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    for descriptor in (1, 2):
        os.dup2(sys.stdout.fileno(), descriptor)
    spare_torch()
