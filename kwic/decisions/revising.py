"""Applies decisions to a simplified sentence. The grammar runs again; the masked model does not."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import cast

from index.sentence import Sentence
from kwic.decisions.standing import Standing
from kwic.decisions.store import Decision
from simplify.languages.lookup import Grammar
from simplify.lexicon.entry import Sense
from simplify.lexicon.lexicon import Lexicon
from simplify.passage import Passage
from simplify.pipeline import hard_word
from simplify.result import Change, HardWord, Simplified
from simplify.stages.identify import units, why_kept
from simplify.stages.realise import realise
from simplify.stages.senses import sense_evidence
from simplify.target import Candidate, Edits, Phrase, Refusal, Target
from simplify.toolkit import Toolkit

_CERTAIN = 1.0


class Reviser:
    def __init__(self, kit: Toolkit) -> None:
        self.kit = copy(kit)
        self.kit.grammar = cast(Grammar, _WithTypedText(kit.grammar))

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
            target.candidates.append(_typed(decision.replacement, _CERTAIN))
        if own:
            fitted = list(self._fitted(target, own.substitute, own.confidence))
            target.candidates += fitted or [_typed(own.replacement, own.confidence)]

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
    start, lemma = target.span[0], target.entry.lemma
    return next((c for c in result.changes if c.lemma == lemma and c.start <= start < c.end), None)


def hard_word_of(target: Target, result: Simplified) -> HardWord | None:
    return next((word for word in result.hard if word.start == target.span[0]), None)


def _typed(text: str, confidence: float) -> Candidate:
    # With its own marker as head, it never counts as a repeat of a fitted substitute.
    return Candidate(text, Phrase(f"={text}"), source="typed", form=text, confidence=confidence)


def _with_alternatives(change: Change, result: Simplified) -> Change:
    for own in result.changes:
        if own.lemma == change.lemma != "" and own.start < change.end and change.start < own.end:
            others = [own.replacement, *own.alternatives]
            return replace(change, alternatives=[x for x in others if x != change.replacement])
    return change


class _WithTypedText:
    """A language's grammar, which leaves typed text and its neighbours as they are."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar

    def __getattr__(self, name: str) -> object:
        return getattr(self._grammar, name)

    def realise(
        self, sentence: Sentence, target: Target, candidate: Candidate, lexicon: Lexicon
    ) -> Edits:
        if candidate.source != "typed":
            return self._grammar.realise(sentence, target, candidate, lexicon)
        words = dict.fromkeys(target.tokens, "") | {target.tokens[0]: candidate.text}
        return {i: replace(sentence.tokens[i], word=word) for i, word in words.items()}
