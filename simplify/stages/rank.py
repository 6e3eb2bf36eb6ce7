"""Orders candidates as people would, and gives each the probability that it is good."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from math import exp
from types import MappingProxyType
from typing import NamedTuple

from simplify.languages.lookup import language_folder
from simplify.scoring.scorer import Filling, Gap
from simplify.stages.features import describe
from simplify.target import Candidate, Phrase, Target
from simplify.toolkit import Toolkit

_SUGGESTIONS = 30


class Ranker(NamedTuple):
    """A logistic regression, fitted by `benchmarks/fit_ranker.py`."""

    weights: Mapping[str, float]
    bias: float
    threshold: float  # the confidence below which a word stays
    # Added to the weights for ordering: among good substitutes, people prefer the plain word.
    preferences: Mapping[str, float] = MappingProxyType({})

    def confidence(self, features: Mapping[str, float]) -> float:
        return 1 / (1 + exp(-self.bias - _weighed(features, self.weights)))

    def merit(self, features: Mapping[str, float]) -> float:
        return _weighed(features, self.weights) + _weighed(features, self.preferences)


def _weighed(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * x for name, x in features.items())


@cache
def load_ranker(lang: str) -> Ranker:
    return Ranker(**json.loads((language_folder(lang) / "ranker.json").read_text("utf-8")))


def rank(targets: Sequence[Target], kit: Toolkit) -> None:
    """One masked pass for each word that has a choice to make."""
    ranker = load_ranker(kit.lang)
    open_targets = [t for t in targets if kit.explain or (t.viable and not t.kept)]
    fillings = kit.scorer.fill([_gap(target, kit) for target in open_targets])
    for target, filling in zip(open_targets, fillings, strict=True):
        suggested = _suggestions(target, filling, kit)
        filling.scores.update({c.form: [filling.suggestions[c.form]] for c in suggested})
        target.candidates += suggested
        describe(target, filling, kit)
        for candidate in target.viable:
            candidate.confidence = ranker.confidence(candidate.features)
        target.candidates.sort(key=lambda c: (not c.features, -ranker.merit(c.features)))


def _gap(target: Target, kit: Toolkit) -> Gap:
    start, end = target.span
    passage, text = target.passage, target.sentence.text
    for opening, closing in reversed(target.parts[1:]):  # a particle would give the word away
        text = text[:opening].rstrip() + text[closing:]
    # At either end of its sentence a mask would be filled with punctuation.
    before = passage.before if target.tokens[0] < 2 else ""
    after = passage.after if target.tokens[-1] >= len(target.sentence.tokens) - 2 else ""
    fillers = [target.word.lower(), *(candidate.form for candidate in target.candidates)]
    left, right = f"{before} {text[:start]}".strip(), f"{text[end:]} {after}".rstrip()
    return Gap(left, right, fillers, _SUGGESTIONS if kit.explain else 0)


def _suggestions(target: Target, filling: Filling, kit: Toolkit) -> list[Candidate]:
    """The model's own words fit the gap, but as often mean something else, or the opposite."""
    seen = {target.word.lower(), *(candidate.form for candidate in target.candidates)}
    suggestions: list[Candidate] = []
    for word in filling.suggestions:
        if word.isalpha() and len(word) > 3 and word.lower() not in seen:
            entry = kit.lexicon.find(kit.grader.lemma_of(word), target.entry.pos)
            if entry and entry is not target.entry:
                phrase = Phrase(entry.lemma, entry=entry)
                place = len(suggestions)
                suggestions.append(
                    Candidate(entry.lemma, phrase, place=place, source="model", form=word)
                )
    return suggestions
