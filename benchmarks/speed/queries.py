"""All hits of a query, counted in process."""

from functools import partial

import numpy as np

from benchmarks.speed.case import Case
from benchmarks.speed.timing import report
from index.query.search import search

_NOUN_ENDINGS = {"es": "ción", "en": "tion", "de": "ung"}


def run(case: Case) -> None:
    corpus = case.corpus
    lemmas, counts = corpus.vocabulary["lemma"].strings, corpus.frequencies("lemma")
    middling = next(lemmas[i] for i in np.abs(counts - 5000).argsort() if lemmas[i].isalpha())
    for query in (
        '[pos="NOUN"] [pos="ADJ"]',
        f'[lemma="{case.commonest}"] []{{0,3}} [pos="NOUN"] within s',
        f'[lemma="{middling}"] []{{0,3}} [pos="NOUN"] within s',
        f'[pos="DET"] [lemma="{middling}"]',
        f'[word=".*{_NOUN_ENDINGS.get(corpus.lang, "s")}"]',
    ):
        find = partial(search, corpus, query)
        report(query, case.median(find), f"{len(find()):,} hits")
