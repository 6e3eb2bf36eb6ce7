"""Applies decisions to a simplified sentence. The grammar runs again; the masked model does not."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from kwic.decisions.standing import Standing
from kwic.decisions.store import Decision
from simplify.lexicon.entry import Sense
from simplify.papers.candidates import placed
from simplify.passage import Passage
from simplify.pipeline import hard_word
from simplify.result import Change, HardWord, Simplified
from simplify.stages.identify import units, why_kept
from simplify.stages.realise import realise
from simplify.stages.senses import sense_evidence
from simplify.target import Candidate, Phrase, Refusal, Target
from simplify.toolkit import Toolkit

_CERTAIN = 1.0


class Reviser:
    def __init__(self, kit: Toolkit) -> None:
        self.kit = kit

    def targets(self, passage: Passage, result: Simplified) -> list[Target]:
        """The words that `result` takes for hard, whatever found them."""
        words = units(passage, self.kit)
        targets = [t for t in words if change_of(t, result) or hard_word_of(t, result)]
        for target in targets:
            target.kept = why_kept(target, self.kit)
        return targets

    def revise(self, passage: Passage, result: Simplified, standing: Standing) -> Simplified:
        """`passage` is parsed, and `result` is its simplification without decisions."""
        decided = {target: standing.about(target) for target in self.targets(passage, result)}
        if not any(decided.values()):
            return result
        targets = [t for t, decision in decided.items() if not decision or decision.kind != "known"]
        for target in targets:
            self._propose(target, decided[target], change_of(target, result))
        # Where two changes clash the first is made, so the user's go first.
        changes = realise(sorted(targets, key=lambda t: not decided[t]), self.kit, 0)
        untouched = {target.word for target in targets if not decided[target]}
        return Simplified(
            result.sentence,
            [_with_alternatives(change, result) for change in changes],
            [self._left(t, decided[t], result) for t in targets if not t.chosen],
            [about for about in result.explanations if about["word"] in untouched],
        )

    def _propose(self, target: Target, decision: Decision | None, own: Change | None) -> None:
        """Our own substitute comes last, for where the user's does not fit."""
        target.kept, target.candidates = "", []
        if decision and decision.kind == "original":
            return
        if decision and decision.kind == "substitute":
            target.candidates += self._fitted(target, decision.replacement, _CERTAIN)
        elif decision and decision.word.lower() == target.word.lower():
            target.candidates += _typed(target, decision.replacement, _CERTAIN)
        if own:
            fitted = list(self._fitted(target, own.substitute, own.confidence))
            target.candidates += fitted or _typed(target, own.replacement, own.confidence)

    def _fitted(self, target: Target, text: str, confidence: float) -> Iterator[Candidate]:
        """One for each sense that the sentence allows it in, the likeliest first."""
        kit, pos = self.kit, target.entry.pos
        phrase = kit.vocabulary.parse_phrase(text, pos, kit.lexicon)
        likely = likely_senses(target, kit)
        listed = [s for s in target.entry.senses if any(x.text == text for x in s.substitutes)]
        senses = [s for s in likely if s in listed] if listed else likely[:1] or [Sense()]
        for sense in senses if kit.vocabulary.is_usable(phrase, pos) or listed else ():
            candidate = Candidate(text, phrase, sense, confidence=confidence)
            with suppress(Refusal):
                candidate.form = kit.grammar.inflect(target, candidate)
                yield candidate

    def _left(self, target: Target, decision: Decision | None, result: Simplified) -> HardWord:
        earlier = hard_word_of(target, result)
        word = earlier or replace(hard_word(target, self.kit), reason="no easier word fits")
        is_wanted = decision and decision.kind == "original"
        return replace(word, reason="your decision") if is_wanted else word


def likely_senses(target: Target, kit: Toolkit) -> list[Sense]:
    evidence = sense_evidence(target, kit)
    return sorted(evidence, key=lambda sense: -sum(evidence[sense]))


def change_of(target: Target, result: Simplified) -> Change | None:
    """It may lie in any part of the word: some swaps change only a verb's particle."""
    changes = (change for change in result.substitutes if change.lemma == target.entry.lemma)
    return next(
        (c for c in changes if any(c.start < b and a < c.end for a, b in target.parts)), None
    )


def hard_word_of(target: Target, result: Simplified) -> HardWord | None:
    return next((word for word in result.hard if word.start == target.span[0]), None)


def _typed(target: Target, text: str, confidence: float) -> list[Candidate]:
    """It goes past the grammar, and so past its guard on the search word."""
    if not set(target.tokens).isdisjoint(target.passage.marks):
        return []
    # With its own marker as head, it never makes a fitted substitute count as a repeat.
    phrase, edits = Phrase(f"={text}"), placed(target, text)
    return [
        Candidate(text, phrase, source="verbatim", form=text, edits=edits, confidence=confidence)
    ]


def _with_alternatives(change: Change, result: Simplified) -> Change:
    for own in result.changes:
        if own.lemma == change.lemma != "" and own.start < change.end and change.start < own.end:
            others = [own.replacement, *own.alternatives]
            return replace(change, alternatives=[x for x in others if x != change.replacement])
    return change
