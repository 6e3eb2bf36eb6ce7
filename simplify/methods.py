"""A method is a choice of parts for the one pipeline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simplify.passage import Passage
from simplify.stages import select
from simplify.stages.generate import generate
from simplify.stages.identify import identify
from simplify.stages.rank import load_ranker, rank
from simplify.target import Target
from simplify.toolkit import Toolkit

Stage = Callable[[Sequence[Target], Toolkit], None]


@dataclass(frozen=True)
class Method:
    identify: Callable[[Passage, Toolkit], list[Target]]
    generate: Stage
    filters: Sequence[select.Filter]  # on the candidate's meaning and form
    learner_filters: Sequence[select.Filter]  # left out when substitutes are only evaluated
    rank: Stage
    threshold: Callable[[str], float]  # by language


METHODS = {
    "default": Method(
        identify,
        generate,
        filters=(),
        learner_filters=(
            select.only_suggested,
            select.wrong_frame,
            select.above_level,
            select.already_present,
            select.ungrammatical,
        ),
        rank=rank,
        threshold=lambda lang: load_ranker(lang).threshold,
    )
}
