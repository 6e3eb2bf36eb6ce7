"""Proposes candidates from the lexicon's senses."""

from collections.abc import Sequence

from simplify.target import Candidate, Refusal, Target
from simplify.toolkit import Toolkit


def generate(targets: Sequence[Target], kit: Toolkit) -> None:
    for target in targets:
        source = "formation" if target.grade.estimated else "lexicon"
        for sense in target.entry.senses:
            for place, substitute in enumerate(sense.substitutes):
                phrase = kit.vocabulary.parse_phrase(substitute.text, target.entry.pos, kit.lexicon)
                candidate = Candidate(
                    substitute.text, phrase, sense, place, substitute.loose, source
                )
                try:
                    candidate.form = kit.grammar.inflect(target, candidate)
                except Refusal:
                    continue
                target.candidates.append(candidate)
