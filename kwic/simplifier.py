"""Simplifies streams of lines or text for one learner, from the cache where it can."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, tee
from typing import TYPE_CHECKING

from index.query.lines import Line
from index.store.corpus import Corpus
from kwic.result_cache import ResultCache, fingerprint
from simplify.passage import Learner, Passage
from simplify.result import Simplified
from simplify.scoring.model_files import DEFAULT_MODEL

if TYPE_CHECKING:
    from simplify.toolkit import Toolkit

# Sentences handled together: enough to fill a GPU's batches, few enough to bound memory.
_CHUNK = 512


class Simplifier:
    """Nothing heavy is imported or loaded until a sentence is missing from the cache."""

    def __init__(
        self,
        lang: str,
        learner: Learner | None = None,
        *,
        corpus: Corpus | None = None,
        method: str = "default",
        model: str = DEFAULT_MODEL,
        device: str = "auto",
        cache: bool = True,
        explain: bool = False,
    ) -> None:
        self.lang = lang
        self.learner = learner = learner or Learner()
        self._corpus, self._method, self._model, self._device = corpus, method, model, device
        self._explain = explain
        lists = (sorted(learner.keep), sorted(learner.known), sorted(learner.graded.items()))
        settings = (
            lang,
            learner.level,
            learner.l1,
            lists,
            corpus and corpus.identity,
            method,
            device,
            explain,
        )
        self._cache = ResultCache((*settings, fingerprint(lang, model))) if cache else None

    @cached_property
    def toolkit(self) -> "Toolkit":
        from index.query.counts import LemmaCounts
        from simplify.scoring.scorer import Scorer
        from simplify.toolkit import Toolkit

        counts = LemmaCounts(self._corpus) if self._corpus else None
        return Toolkit(
            self.lang, self.learner, Scorer(self._model, self._device), counts, self._explain
        )

    def lines(self, lines: Iterable[Line]) -> Iterator[tuple[Line, Simplified]]:
        shown, pending = tee(lines)
        passages = (Passage(line.sentence, line.marks, line.before, line.after) for line in pending)
        return zip(shown, self.passages(passages), strict=True)

    def text(self, text: str) -> Iterator[Simplified]:
        """One result for each sentence."""
        from index.readers.lines import split_paragraphs

        return self.paragraphs(split_paragraphs(text))

    def paragraphs(self, paragraphs: Iterable[str]) -> Iterator[Simplified]:
        """Like `text`, for what `index.readers.files.read_paragraphs` gives."""
        return self.passages(passages_of(paragraphs, self.lang))

    def passages(self, passages: Iterable[Passage]) -> Iterator[Simplified]:
        remaining = iter(passages)
        while chunk := list(islice(remaining, _CHUNK)):
            yield from self._cached(chunk) if self._cache else self._compute(chunk)

    def _cached(self, passages: Sequence[Passage]) -> list[Simplified]:
        assert self._cache
        keys = [self._cache.key(passage) for passage in passages]
        results = self._cache.load(keys)
        if missing := {key: p for key, p in zip(keys, passages, strict=True) if key not in results}:
            computed = dict(zip(missing, self._compute(list(missing.values())), strict=True))
            self._cache.store(computed)
            results |= computed
        return [results[key] for key in keys]

    def _compute(self, passages: Sequence[Passage]) -> list[Simplified]:
        from index.annotate.tagger import retag
        from simplify.methods import METHODS
        from simplify.pipeline import simplify

        tagged = retag((p.sentence for p in passages if not p.sentence.parsed), self.lang)
        parsed = [p if p.sentence.parsed else replace(p, sentence=next(tagged)) for p in passages]
        return simplify(parsed, METHODS[self._method], self.toolkit)


def passages_of(paragraphs: Iterable[str], lang: str) -> Iterator[Passage]:
    from index.annotate.tagger import tag

    sentences = tag(paragraphs, lang)
    before, current = "", next(sentences, None)
    while current:
        following = next(sentences, None)
        yield Passage(current, (), before, following.text if following else "")
        before, current = current.text, following
