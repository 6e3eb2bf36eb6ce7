"""Wrong options: words of the answer's kind and form that make no sense in its sentence."""

from collections.abc import Iterator
from itertools import islice
from random import Random

import numpy as np

from index.sentence import CONTENT
from kwic.exercises.expectation import expectation, lifts, vector
from kwic.exercises.forms import matching_form
from kwic.exercises.pool import unrelated_entries
from kwic.exercises.slots import Slot
from simplify.target import Target
from simplify.toolkit import Toolkit

_DRAWN = 60  # the wrong options are those that fit worst among so many
_USED = 3.0  # standard deviations that count against a word already offered in another item
# In trial items, wrong options that a reader might accept mostly had a lift above this.
_MISFIT = -2.0
_ROUNDS = 3


def distractors(slot: Slot, wanted: int, used: set[str], kit: Toolkit, random: Random) -> list[str]:
    """Scoring a whole word takes a pass for each piece, so it stops once enough are found."""
    shortlist, size = _shortlist(slot, used, kit, random), wanted + 2
    scored: dict[str, float] = {}
    for start in range(0, min(len(shortlist), _ROUNDS * size), size):
        scored |= lifts(slot.gap(shortlist[start : start + size]), kit.scorer, kit.lang)
        if sum(lift < _MISFIT for lift in scored.values()) >= wanted:
            break
    return sorted(scored, key=scored.__getitem__)[:wanted]


def _shortlist(slot: Slot, used: set[str], kit: Toolkit, random: Random) -> list[str]:
    """By cheap signals, the worst fit first."""
    assert slot.target
    forms = list(dict.fromkeys(islice(_forms(slot, slot.target, kit, random), _DRAWN)))
    if not forms:
        return []
    signals = _signals(slot, slot.target, forms, kit)  # (signals, forms)
    spread = np.maximum(signals.std(axis=1, keepdims=True), 1e-6)
    fit = (signals / spread).sum(axis=0) + [_USED * (form in used) for form in forms]
    return [forms[i] for i in np.argsort(fit, kind="stable")]


def _forms(slot: Slot, target: Target, kit: Toolkit, random: Random) -> Iterator[str]:
    present = {token.lemma for token in target.sentence.tokens}
    for entry in unrelated_entries(target, kit, random):
        form = "" if entry.lemma in present else matching_form(entry, target, kit)
        if form and vector(form, kit.lang).any() and not slot.gives_away(form):
            yield form


def _signals(slot: Slot, target: Target, forms: list[str], kit: Toolkit) -> np.ndarray:
    """Each says in its own way that a form may fit. None is reliable alone."""
    (filling,) = kit.scorer.fill([slot.gap(forms)])
    expected = expectation(filling, kit.lang)
    vectors = np.stack([vector(form, kit.lang) for form in forms])
    tokens, i = target.sentence.tokens, target.tokens[0]
    content = [j for j, token in enumerate(tokens) if token.pos in CONTENT and j != i]
    partners = [j for j in content if tokens[j].head == i or tokens[i].head == j]
    return np.array(
        [
            [sum(filling.scores[form][:1]) for form in forms],
            [expected.support(each) for each in vectors],
            vectors @ vector(slot.answer, kit.lang),
            vectors @ vector(" ".join(tokens[j].word for j in content), kit.lang),
            vectors @ vector(" ".join(tokens[j].word for j in partners), kit.lang),
        ]
    )
