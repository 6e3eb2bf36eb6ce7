"""LSBert (Qiang et al. 2021), which the other two methods build on."""

from collections.abc import Sequence

from simplify.papers import ranking
from simplify.papers.candidates import add_candidates, shares_stem, slot_of
from simplify.target import Target
from simplify.toolkit import Toolkit

_MASKED, _TOP, _CANDIDATES = 0.5, 80, 10
_CRITERIA = (
    ranking.model_probability,
    ranking.static_similarity,
    ranking.form_frequency,
    ranking.window_fit,
)


def generate(targets: Sequence[Target], kit: Toolkit) -> None:
    targets = [target for target in targets if not target.kept]
    add_candidates(targets, [slot_of(target) for target in targets], kit, _TOP, _MASKED)
    for target in targets:
        others = [c for c in target.candidates if not shares_stem(target, c, kit)]
        target.candidates = others[:_CANDIDATES]


def rank(targets: Sequence[Target], kit: Toolkit) -> None:
    ranking.by_mean_rank(targets, _CRITERIA, kit)
