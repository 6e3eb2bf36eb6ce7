"""The criteria that LSBert and Degraeuwe rank by. Each scores candidates; higher is better."""

from collections.abc import Callable, Sequence

import numpy as np

from index import progress
from index.frequency import zipf
from index.sentence import Sentence
from simplify.papers.candidates import edited, slot_of
from simplify.scoring.embeddings import Span, embed
from simplify.scoring.losses import losses
from simplify.scoring.passes import Floats
from simplify.target import Candidate, Target
from simplify.toolkit import Toolkit

Choices = Sequence[tuple[Target, Candidate]]
Criterion = Callable[[Choices, Toolkit], list[float]]

_WINDOW = 5  # words on each side
_TARGETS_AT_ONCE = 16


def by_mean_rank(targets: Sequence[Target], criteria: Sequence[Criterion], kit: Toolkit) -> None:
    """Equal scores share a rank, and equal means keep the model's order."""
    undecided = [target for target in targets if len(target.viable) > 1]
    if not undecided:
        return
    with progress.task("Ranking substitutes", len(undecided)) as advance:
        for first in range(0, len(undecided), _TARGETS_AT_ONCE):
            batch = undecided[first : first + _TARGETS_AT_ONCE]
            choices = [(target, candidate) for target in batch for candidate in target.viable]
            rows = zip(*(criterion(choices, kit) for criterion in criteria), strict=True)
            for target in batch:
                _order(target, {candidate: next(rows) for candidate in target.viable})
            advance(len(batch))


def _order(target: Target, scores: dict[Candidate, tuple[float, ...]]) -> None:
    table = np.array(list(scores.values()))  # (candidates, criteria)
    beaten = {candidate: int((table > row).sum()) for candidate, row in scores.items()}
    target.candidates.sort(key=lambda candidate: beaten.get(candidate, table.size))


def model_probability(choices: Choices, kit: Toolkit) -> list[float]:
    return [candidate.confidence for _, candidate in choices]


def window_fit(choices: Choices, kit: Toolkit) -> list[float]:
    """LSBert's language model score: the loss over eleven words, negated."""
    windows = [
        edited(target.sentence, candidate.edits, i - _WINDOW, i + _WINDOW + 1)
        for target, candidate in choices
        for i in target.tokens[:1]
    ]
    return [-loss for loss in losses([Sentence(tokens).text for tokens in windows], kit.scorer)]


def form_frequency(choices: Choices, kit: Toolkit) -> list[float]:
    return [zipf(candidate.form, kit.lang) for _, candidate in choices]


def lemma_frequency(choices: Choices, kit: Toolkit) -> list[float]:
    """In the corpus, or in the language at large for a text that comes from none."""
    counts = kit.counts
    return [counts.count(c.text) if counts else zipf(c.text, kit.lang) for _, c in choices]


def static_similarity(choices: Choices, kit: Toolkit) -> list[float]:
    vector = kit.annotator.vector
    return [_cosine(vector(target.token.word), vector(c.form)) for target, c in choices]


def contextual_similarity(choices: Choices, kit: Toolkit) -> list[float]:
    spans = []
    for target, candidate in choices:
        left, word, right = slot_of(target)
        spans += [Span(left + w + right, len(left), len(left + w)) for w in (word, candidate.form)]
    vectors = embed(spans, kit.scorer)
    return list(map(_cosine, vectors[::2], vectors[1::2]))


def _cosine(one: Floats, other: Floats) -> float:
    """0 for a word without a vector."""
    return float(one @ other / (np.linalg.norm(one) * np.linalg.norm(other) or 1))
