"""What every stage may use."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from index.sentence import Sentence
from simplify.grading import Grader
from simplify.identifiers.names import LEXICON
from simplify.languages.lookup import grammar, vocabulary
from simplify.passage import Counts, Learner
from simplify.scoring.scorer import Scorer

if TYPE_CHECKING:
    from simplify.identifiers.classifier import Classifier
    from simplify.scoring.passes import Floats


class Annotator(NamedTuple):
    """What the papers' methods need of a tagger."""

    retag: Callable[[Iterable[Sentence]], Iterator[Sentence]]
    vector: Callable[[str], Floats]  # all zeros for an unknown word


class Toolkit:
    def __init__(
        self,
        lang: str,
        learner: Learner,
        scorer: Scorer,
        counts: Counts | None = None,
        explain: bool = False,
        *,
        annotator: Annotator | None = None,
        cwi: str = LEXICON,
    ) -> None:
        self.lang = lang
        self.learner = learner
        self.scorer = scorer
        self.counts = counts
        self.explain = explain  # also gather suggestions from beyond a word's own entry
        self.vocabulary = vocabulary(lang)
        self.grammar = grammar(lang)
        self.grader = Grader(lang, learner)
        self.lexicon = self.grader.lexicon
        self._annotator = annotator
        self._cwi = cwi

    @property
    def annotator(self) -> Annotator:
        assert self._annotator, "this method needs a toolkit with an annotator"
        return self._annotator

    @cached_property
    def classifier(self) -> Classifier | None:
        """None where the words' levels say which are hard."""
        if self._cwi == LEXICON:
            return None
        from simplify.identifiers.storing import load_classifier

        return load_classifier(self._cwi, self.lang, self.scorer)
