"""Pimienta (2021), section 2.4: the commonest of the model's five best words."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from index.frequency import zipf
from simplify.papers.candidates import add_candidates, slot_of
from simplify.target import Candidate, Edits, Target
from simplify.toolkit import Toolkit

_TOP = 5


def generate(targets: Sequence[Target], kit: Toolkit) -> None:
    """A sentence's hard words take turns, each in the sentence that the last one left."""
    by_passage: dict[int, list[Target]] = defaultdict(list)
    for target in targets:
        by_passage[id(target.passage)] += [] if target.kept else [target]
    edits: dict[int, Edits] = defaultdict(dict)
    for turn in zip_longest(*by_passage.values()):
        current = [target for target in turn if target]
        add_candidates(current, [slot_of(t, edits[id(t.passage)]) for t in current], kit, _TOP)
        rank(current, kit)
        for target in current:
            for best in target.candidates[:1]:
                edits[id(target.passage)] |= {} if beaten(target, best, kit) else best.edits


def rank(targets: Sequence[Target], kit: Toolkit) -> None:
    for target in targets:
        target.candidates.sort(key=lambda candidate: -zipf(candidate.form, kit.lang))


def beaten(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    """The word itself may be among the five, and stays if it is the commonest."""
    word = target.token.word
    proposed = any(other.form.lower() == word.lower() for other in target.candidates)
    loses = proposed and zipf(candidate.form, kit.lang) <= zipf(word, kit.lang)
    return "is no commoner than the word itself" if loses else ""
