"""Which decision holds for a word."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from kwic.decisions.store import Decision, stored
from simplify.passage import Learner
from simplify.result import Simplified

if TYPE_CHECKING:
    from simplify.target import Target


class Standing:
    """Of one language's decisions. The latest wins, but one for a line beats one for always."""

    def __init__(self, decisions: Iterable[Decision]) -> None:
        self.decisions = list(decisions)
        self.known = {d.lemma: d for d in self.decisions if d.kind == "known"}
        choices = [d for d in self.decisions if d.kind not in ("known", "star")]
        # A decision for always also settles the line on which it was made.
        self._in_line = {(d.sentence, d.spans[0][0]): d for d in choices}
        self._always = {(d.lemma, d.pos): d for d in choices if d.always}
        self._sentences = {d.sentence for d in choices}
        self._lemmas = {lemma for lemma, _ in self._always} | self.known.keys()

    def concerns(self, result: Simplified) -> bool:
        lemmas = [change.lemma for change in result.changes] + [word.lemma for word in result.hard]
        return result.sentence in self._sentences or not self._lemmas.isdisjoint(lemmas)

    def about(self, target: "Target") -> Decision | None:
        """A word that must stay, such as one on the list to keep, stays in other lines."""
        return (
            self.known.get(target.entry.lemma)
            or self._in_line.get((target.sentence.text, target.span[0]))
            or (None if target.kept else self._always.get((target.entry.lemma, target.entry.pos)))
        )

    def is_overruled(self, decision: Decision) -> bool:
        in_force = (
            self._in_line.get((decision.sentence, decision.spans[0][0])),
            self._always.get((decision.lemma, decision.pos)),
        )
        return decision.kind not in ("known", "star") and all(d is not decision for d in in_force)


def with_known_words(learner: Learner, lang: str) -> Learner:
    return replace(learner, known=learner.known.union(Standing(stored(lang)).known))
