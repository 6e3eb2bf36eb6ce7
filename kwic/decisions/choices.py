"""What a user may decide about one word, each with the sentence that it would give."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from index.readers.paragraphs import clean
from kwic.decisions.revising import Reviser, change_of, likely_senses
from kwic.decisions.standing import Standing
from kwic.decisions.store import Decision, Kind
from simplify.result import Simplified
from simplify.stages.select import grade_of
from simplify.target import Candidate, Target


class Choice(NamedTuple):
    decision: Decision
    text: str  # what would stand in the word's place
    result: Simplified


def decision_about(target: Target, lang: str, kind: Kind, replacement: str = "") -> Decision:
    entry, spans = target.entry, [list(part) for part in target.parts]
    sentence = target.sentence.text
    return Decision(
        kind, lang, target.word, entry.lemma, entry.pos, replacement, False, sentence, spans
    )


@dataclass(frozen=True)
class Chooser:
    target: Target
    result: Simplified  # without decisions
    standing: Standing
    reviser: Reviser

    def current(self) -> Choice:
        """Accepting what is shown."""
        shown = self.reviser.revise(self.target.passage, self.result, self.standing)
        if not (change := change_of(self.target, shown)):
            return self.original()
        options: list[tuple[Kind, str]] = [
            ("substitute", change.substitute),
            ("typed", change.replacement),
        ]
        choices = self._tried(options)
        return next((c for c in choices if c.text == change.replacement), self.original())

    def original(self) -> Choice:
        return self._choice("original", "")

    def offered(self) -> list[Choice]:
        """What is shown, the lexicon's substitutes that can be made to fit, and the original."""
        senses = likely_senses(self.target, self.reviser.kit)
        listed = self._tried(("substitute", s.text) for sense in senses for s in sense.substitutes)
        return _distinct([self.current(), *listed, self.original()])

    def typed(self, text: str) -> list[Choice]:
        """Fitted to the sentence, if it is a word that we can inflect, and as it was typed."""
        first, space, rest = (text := clean(text)).partition(" ")
        if not text:
            return []
        lemma = self.reviser.kit.grader.lemma_of(first) + space + rest
        inflected = [c for c in self._tried([("substitute", lemma)]) if c.text == text]
        return _distinct([*inflected, *self._tried([("substitute", text), ("typed", text)])])

    def level_of(self, choice: Choice) -> str:
        """Of a substitute, which may be above the learner's."""
        if choice.decision.kind != "substitute":
            return ""
        kit, text, pos = self.reviser.kit, choice.decision.replacement, self.target.entry.pos
        candidate = Candidate(text, kit.vocabulary.parse_phrase(text, pos, kit.lexicon))
        return grade_of(candidate, pos, kit).level.name

    def _tried(self, options: Iterable[tuple[Kind, str]]) -> list[Choice]:
        choices = (self._choice(kind, text) for kind, text in options)
        return [choice for choice in choices if self._took_effect(choice)]

    def _took_effect(self, choice: Choice) -> bool:
        change = change_of(self.target, choice.result)
        return bool(change and change.substitute == choice.decision.replacement)

    def _choice(self, kind: Kind, text: str) -> Choice:
        decision = decision_about(self.target, self.reviser.kit.lang, kind, text)
        standing = Standing([*self.standing.decisions, decision])
        result = self.reviser.revise(self.target.passage, self.result, standing)
        change = change_of(self.target, result)
        return Choice(decision, change.replacement if change else self.target.word, result)


def _distinct(choices: Iterable[Choice]) -> list[Choice]:
    by_text: dict[str, Choice] = {}
    for choice in choices:
        by_text.setdefault(choice.result.text, choice)
    return list(by_text.values())
