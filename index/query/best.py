"""Puts good examples first."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from index.query.criteria import criteria, failing
from index.query.duplicates import repeats
from index.query.hits import Hits
from index.query.sentences import Sentences
from index.sentence import CONTENT
from index.store.corpus import Corpus
from index.store.segment import Integers

Penalties = NDArray[np.float64]

# The first pages are chosen among this many hits, spread evenly over the corpus.
_POOL = 1_500
_FIRST_PAGES = 60
# The lengths that GDEX (Kilgarriff et al. 2008) prefers, and the penalty for each token outside.
_SHORT, _LONG = 10, 25
_PER_MISSING_TOKEN, _PER_EXTRA_TOKEN = 0.15, 0.04
# One change costs a reader little. A further one adds a risk, and a word left hard hurts.
_FIRST_HARD_WORD, _FURTHER_HARD_WORD, _STAYS_HARD = 0.05, 0.6, 0.5
# For each earlier line with the same form, the same collocate, or from the same document
_SAME_FORM, _SAME_COLLOCATE, _SAME_DOCUMENT = 0.1, 0.6, 0.3
_DUPLICATE = 1_000


class Hardness(NamedTuple):
    """Verdicts on a lemma, for one learner."""

    is_hard: Callable[[str], bool]
    is_replaceable: Callable[[str], bool]


def best_first(
    corpus: Corpus, hits: Hits, limit: int | None = None, hardness: Hardness | None = None
) -> Hits:
    """A shorter limit gives the start of the same order."""
    if not len(hits):
        return hits
    pool = np.linspace(0, len(hits) - 1, min(len(hits), _POOL)).round().astype(np.int64)
    pooled = hits.take(pool)
    sentences = Sentences(corpus, pooled)
    penalties = _penalties(sentences, pooled, hardness)
    order = pool[_varied(sentences, pooled, penalties, min(limit or _FIRST_PAGES, _FIRST_PAGES))]
    if len(order) < min(limit or len(hits), len(hits)):
        penalties = _penalties(Sentences(corpus, hits), hits, hardness, shown=order)
        penalties[order] = np.arange(-len(order), 0)
        order = np.argsort(penalties, kind="stable")
    return hits.take(order[:limit])


def strict(corpus: Corpus, hits: Hits) -> Hits:
    """The paper's hard filter. The notes say how many lines each criterion removed."""
    if not len(hits):
        return hits
    sentences = Sentences(corpus, hits)
    kept, report = np.ones(len(hits), bool), []
    for criterion in criteria(corpus.lang):
        fails = failing(criterion, sentences)[sentences.of_hit]
        tested = sentences.annotated(criterion.needs).any()
        counts = f"{(fails & kept).sum():>9,}{fails.sum():>9,}" if tested else "not testable"
        report.append(f"  {criterion.name:<30}{counts:>18}")
        kept &= ~fails
    heading = f"--strict kept {kept.sum():,} of {len(hits):,} lines.\n{'removed':>41}{'failing':>9}"
    return replace(hits.take(np.flatnonzero(kept)), notes=[*hits.notes, heading, *report])


def _penalties(
    s: Sentences, hits: Hits, hardness: Hardness | None, shown: Integers | None = None
) -> Penalties:
    """For each hit. Of near-duplicates, the one `shown` or else the best counts as the original."""
    by_sentence = _PER_MISSING_TOKEN * np.maximum(0, _SHORT - s.lengths)
    by_sentence += _PER_EXTRA_TOKEN * np.maximum(0, s.lengths - _LONG)
    for criterion in criteria(s.corpus.lang):
        if criterion.penalty:
            by_sentence += criterion.penalty * failing(criterion, s)
    if hardness:
        words = s.where("pos", CONTENT.__contains__)
        words[_places(s, hits)] = False
        content = np.flatnonzero(words)
        words[content] = s.where("lemma", hardness.is_hard, content)
        hard, places = s.count(words), np.flatnonzero(words)
        words[places] = ~s.where("lemma", hardness.is_replaceable, places)
        by_sentence += _STAYS_HARD * s.count(words)
        by_sentence += _FIRST_HARD_WORD * (hard > 0) + _FURTHER_HARD_WORD * np.maximum(0, hard - 1)
    penalties: Penalties = np.minimum(by_sentence, _DUPLICATE - 1)[s.of_hit]
    if shown is not None:
        penalties[shown] = -1
    order = np.argsort(penalties, kind="stable")
    penalties[order] += _DUPLICATE * repeats(s, order)
    return penalties


def _places(s: Sentences, hits: Hits) -> Integers:
    """Where each hit starts in the sentences' columns."""
    return (s.firsts - s.starts)[s.of_hit] + hits.starts


def _varied(s: Sentences, hits: Hits, penalties: Penalties, size: int) -> list[int]:
    """Takes the best line again and again, each time counting against those that are like it."""
    places = _places(s, hits)
    left, right = _collocates(s, places, places + hits.ends - hits.starts)
    forms, documents = s.column("word")[places], s.corpus.document_ids(hits.starts)
    costs = np.where(penalties < _DUPLICATE, penalties, np.inf)
    chosen: list[int] = []
    while len(chosen) < size and costs[best := int(costs.argmin())] < np.inf:
        chosen.append(best)
        shared = [lemma for lemma in (left[best], right[best]) if lemma]
        costs += _SAME_FORM * (forms == forms[best]) + _SAME_DOCUMENT * (
            documents == documents[best]
        )
        costs += _SAME_COLLOCATE * sum((left == lemma) | (right == lemma) for lemma in shared)
        costs[best] = np.inf
    return chosen


def _collocates(s: Sentences, starts: Integers, ends: Integers) -> tuple[Integers, Integers]:
    """The nearest content lemma on each side of each hit, within three tokens; 0 for none."""
    lemmas = s.column("lemma") * s.where("pos", CONTENT.__contains__)
    left, right = np.zeros((2, len(starts)), np.int32)
    for distance in (3, 2, 1):
        for side, places in ((left, starts - distance), (right, ends - 1 + distance)):
            inside = (places >= s.firsts[s.of_hit]) & (places <= s.lasts[s.of_hit])
            found = lemmas.take(places, mode="clip") * inside
            np.copyto(side, found, where=found > 0)
    return left, right
