"""The lemmas that mark a corpus out, as Degraeuwe chooses target words."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from index.errors import InputError
from index.statistics import keyness
from index.store.corpus import Corpus
from index.tallies.pairs import commonest, pair_counts

MIN_BIC = 2
# wordfreq lists words down to one in this many, so an unlisted word has a count of zero.
_WORDFREQ_SIZE = 100_000_000


class Keyword(NamedTuple):
    lemma: str
    pos: str
    frequency: int
    reference: float
    log_ratio: float
    g2: float
    bic: float


def keywords(corpus: Corpus, reference: Corpus | None, min_count: int) -> list[Keyword]:
    """Highest Log Ratio first. Without a reference corpus, wordfreq stands for the language."""
    if reference and (reference.lang != corpus.lang or not reference.size):
        raise InputError(f"The corpus '{reference.name}' has no text in '{corpus.lang}'.")
    attribute = (reference if reference and corpus.has("lemma") else corpus).headword
    lemmas, counts = corpus.vocabulary[attribute].strings, corpus.frequencies(attribute)
    expected = _from_corpus(lemmas, reference, attribute) if reference else _from_wordfreq(corpus)
    size = reference.size if reference else _WORDFREQ_SIZE
    tags, tag_of = (
        corpus.vocabulary["pos"].strings,
        commonest(*pair_counts(corpus, attribute, "pos")),
    )
    frequent = np.flatnonzero(counts >= min_count)
    found = [
        Keyword(lemmas[i], tags[tag_of[i]], count, other, *keyness(count, corpus.size, other, size))
        for i, count in zip(frequent.tolist(), counts[frequent].tolist(), strict=True)
        for other in [expected(i)]
        if count * size > other * corpus.size and lemmas[i][:1].isalpha()
    ]
    return sorted((k for k in found if k.bic >= MIN_BIC), key=lambda k: (-k.log_ratio, k.lemma))


def _from_corpus(lemmas: list[str], reference: Corpus, attribute: str) -> Callable[[int], float]:
    ids, counts = reference.vocabulary[attribute].ids, reference.frequencies(attribute).tolist()
    return lambda i: counts[ids[lemmas[i]]] if lemmas[i] in ids else 0


def _from_wordfreq(corpus: Corpus) -> Callable[[int], float]:
    """wordfreq counts forms, so each form's count is shared among its lemmas as in the corpus."""
    from wordfreq import get_frequency_dict

    rates = get_frequency_dict(corpus.lang)
    words, lemmas, counts = pair_counts(corpus, "word", corpus.headword)
    forms = corpus.vocabulary["word"].text.casefold().split("\n")
    first_spelling: dict[str, int] = {}
    form_ids = np.array([first_spelling.setdefault(form, i) for i, form in enumerate(forms)])[words]
    shares = counts / np.maximum(1, np.bincount(form_ids, counts))[form_ids]
    per_form = np.array([_rate(form, rates) for form in forms]) * _WORDFREQ_SIZE
    expected: list[float] = np.bincount(lemmas, shares * per_form[words]).round(1).tolist()
    return expected.__getitem__


def _rate(form: str, rates: dict[str, float]) -> float:
    """wordfreq splits words at hyphens, so such a word is as rare as its rarest part."""
    return rates.get(form) or min(rates.get(part, 0) for part in form.strip(".").split("-"))
