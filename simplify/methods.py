"""A method is a choice of parts for the one pipeline."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simplify.identifiers.names import LEXICON
from simplify.papers import degraeuwe, lsbert, pimienta
from simplify.papers.candidates import shares_stem
from simplify.passage import Passage
from simplify.scoring.model_files import DEFAULT_MODEL, monolingual_model
from simplify.stages import select
from simplify.stages.generate import generate
from simplify.stages.identify import identify
from simplify.stages.rank import load_ranker, rank
from simplify.target import Target
from simplify.toolkit import Toolkit

Stage = Callable[[Sequence[Target], Toolkit], None]


@dataclass(frozen=True)
class Method:
    identify: Callable[[Passage, Toolkit], list[Target]]  # unless a classifier does it
    generate: Stage
    filters: Sequence[select.Filter]  # on the candidate's meaning and form
    learner_filters: Sequence[select.Filter]  # left out when substitutes are only evaluated
    rank: Stage
    threshold: Callable[[str], float] = lambda lang: 0  # the papers take any substitute
    model: Callable[[str], str] = monolingual_model  # by language, unless the user names one
    cwi: str = LEXICON  # likewise


METHODS = {
    "default": Method(
        identify,
        generate,
        filters=(),
        learner_filters=(
            select.only_suggested,
            select.wrong_frame,
            select.above_level,
            select.no_easier,
            select.already_present,
            select.ungrammatical,
        ),
        rank=rank,
        threshold=lambda lang: load_ranker(lang).threshold,
        model=lambda lang: DEFAULT_MODEL,
    ),
    "degraeuwe": Method(
        identify,
        degraeuwe.generate,
        filters=(
            shares_stem,
            degraeuwe.other_part_of_speech,
            degraeuwe.other_morphology,
            degraeuwe.repeated,
        ),
        learner_filters=(degraeuwe.above_level,),
        rank=degraeuwe.rank,
    ),
    "pimienta": Method(
        identify,
        pimienta.generate,
        filters=(),
        learner_filters=(pimienta.beaten,),
        rank=pimienta.rank,
        cwi="pimienta",
    ),
    "lsbert": Method(identify, lsbert.generate, filters=(), learner_filters=(), rank=lsbert.rank),
}
