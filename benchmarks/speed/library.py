"""The Python API and the spaCy component, in a process that has loaded the models."""

from functools import partial

import spacy

import kwic
from benchmarks.speed.case import PAGE, Case
from benchmarks.speed.timing import report, seconds

_DOCS = 300


def run(case: Case) -> None:
    corpus, word = case.corpus, next(case.words)

    def page(word: str) -> kwic.Concordance:
        return kwic.search(word, corpus).sorted("best", PAGE, "B2")

    report("a page of lines", case.median(lambda: list(page(next(case.words)))))
    uncached = case.median(lambda: list(page(next(case.words)).simplified(cache=False)))
    report("a page simplified, uncached", uncached)
    report("a page simplified, cached", case.median(lambda: list(page(word).simplified())))

    texts = case.sentences(_DOCS + 2 * case.runs + 2)
    fresh = iter(texts[_DOCS:])
    simplify = partial(kwic.simplify, lang=corpus.lang, cache=False)
    report("kwic.simplify, one sentence", case.median(lambda: simplify(next(fresh, texts[0]))))
    nlp = spacy.blank(corpus.lang)
    nlp.add_pipe("kwic_simplifier", config={"settings": {"cache": False}})
    report("spaCy, one sentence", case.median(lambda: nlp(next(fresh, texts[0]))))
    taken = seconds(lambda: list(nlp.pipe(texts[:_DOCS])))
    report(f"spaCy, nlp.pipe of {len(texts[:_DOCS])} sentences", taken)
