"""Runs the five stages over a batch of passages."""

from collections.abc import Sequence
from typing import Any

from simplify.identifiers.classifier import classified
from simplify.methods import Method
from simplify.passage import Passage
from simplify.result import HardWord, Simplified
from simplify.stages.realise import realise
from simplify.stages.select import Filter
from simplify.stages.senses import gloss
from simplify.target import Candidate, Target
from simplify.toolkit import Toolkit


def simplify(passages: Sequence[Passage], method: Method, kit: Toolkit) -> list[Simplified]:
    if kit.classifier:
        found = classified(passages, kit.classifier, kit)
    else:
        found = [method.identify(passage, kit) for passage in passages]
    propose(
        [target for targets in found for target in targets], method, kit, method.learner_filters
    )
    threshold = method.threshold(kit.lang)
    return [
        Simplified(
            passage.sentence.text,
            realise(targets, kit, threshold),
            [hard_word(target, kit) for target in targets if not target.chosen],
            [_explanation(target, kit, threshold) for target in targets if kit.explain],
        )
        for passage, targets in zip(passages, found, strict=True)
    ]


def propose(
    targets: Sequence[Target], method: Method, kit: Toolkit, more_filters: Sequence[Filter] = ()
) -> None:
    """Generate, select and rank: leaves each target with its candidates, best first."""
    method.generate(targets, kit)
    filters = (*method.filters, *more_filters)
    selected: set[Candidate] = set()
    _select(targets, filters, kit, selected)
    method.rank(targets, kit)
    _select(targets, filters, kit, selected)  # the masked pass may add candidates


def _select(
    targets: Sequence[Target], filters: Sequence[Filter], kit: Toolkit, done: set[Candidate]
) -> None:
    for target in targets:
        for candidate in target.candidates:
            if candidate not in done:
                reasons = (check(target, candidate, kit) for check in filters)
                candidate.rejected = next(filter(None, reasons), "")
                done.add(candidate)


def _reason(target: Target) -> str:
    if target.kept:
        return target.kept
    if target.viable:
        return "unsure of the substitute"
    if any(not candidate.is_suggestion for candidate in target.candidates):
        return "no easier word fits"
    return "not in the lexicon" if not target.entry.senses else "no easier word"


def hard_word(target: Target, kit: Toolkit) -> HardWord:
    level, estimated = target.grade.level.name, target.grade.estimated
    about = (target.word, level, _reason(target), gloss(target, kit))
    return HardWord(*about, *target.span, estimated, target.entry.lemma)


def _explanation(target: Target, kit: Toolkit, threshold: float) -> dict[str, Any]:
    chosen = target.chosen
    return {
        "word": target.word,
        "lemma": target.entry.lemma,
        "level": target.grade.level.name,
        "source": target.grade.source,
        "learner": kit.learner.level.name,
        "threshold": threshold,
        "outcome": f"replaced by {chosen.form}, the best that is sure enough and fits"
        if chosen
        else f"left: {_reason(target)}",
        "candidates": [
            {
                "form": c.form,
                "source": c.source,
                "suggestion": c.is_suggestion,
                "confidence": round(c.confidence, 3),
                "rejected": c.rejected,
            }
            for c in target.candidates
        ],
    }
