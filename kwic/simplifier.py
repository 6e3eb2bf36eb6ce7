"""Simplifies streams of lines or text for one learner, from the cache where it can."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import chain, tee
from typing import TYPE_CHECKING, Any

from index.batches import batched
from index.errors import InputError
from index.query.lines import Line
from index.store.corpus import Corpus
from kwic.result_cache import ResultCache, fingerprint
from simplify.passage import Learner, Passage
from simplify.result import Simplified

if TYPE_CHECKING:
    from simplify.methods import Method
    from simplify.scoring.scorer import Scorer
    from simplify.toolkit import Toolkit

# Sentences handled together: enough to fill a GPU's batches, few enough to bound memory.
_CHUNK = 512
# More would wait for this process, which reads the lines and writes the results.
_MAX_WORKERS = 12


class Simplifier:
    """Nothing heavy is imported or loaded until a sentence is missing from the cache."""

    def __init__(
        self,
        lang: str,
        learner: Learner | None = None,
        *,
        corpus: Corpus | None = None,
        method: str = "default",
        model: str | None = None,
        cwi: str | None = None,
        device: str = "auto",
        cache: bool = True,
        explain: bool = False,
        parallel: bool = False,
    ) -> None:
        """Without `model` or `cwi`, the method's own. `parallel` lets processes feed a GPU."""
        self.lang = lang
        self.learner = learner = learner or Learner()
        self._corpus, self._method, self._model, self._device = corpus, method, model, device
        self._cwi, self._explain = cwi, explain
        # The papers' methods and the classifiers are bound by the model, not by Python.
        self._parallel = parallel and method == "default" and not cwi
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
        self._cache = ResultCache((*settings, fingerprint(lang, model, cwi))) if cache else None

    def __getstate__(self) -> dict[str, Any]:
        """Another process loads its own tools."""
        lazy = {name for name in vars(self) if hasattr(type(self), name)}
        return {name: value for name, value in vars(self).items() if name not in lazy}

    @cached_property
    def method(self) -> "Method":
        from simplify.methods import METHODS

        if self._method not in METHODS:
            raise InputError(f"'{self._method}' is not one of the methods {', '.join(METHODS)}.")
        return METHODS[self._method]

    @cached_property
    def scorer(self) -> "Scorer":
        from simplify.scoring.scorer import Scorer

        return Scorer(self._model or self.method.model(self.lang), self._device)

    @cached_property
    def toolkit(self) -> "Toolkit":
        from index.annotate.tagger import retag, word_vector
        from index.query.counts import LemmaCounts
        from simplify.toolkit import Annotator, Toolkit

        lang = self.lang
        return Toolkit(
            lang,
            self.learner,
            self.scorer,
            LemmaCounts(self._corpus) if self._corpus else None,
            self._explain,
            annotator=Annotator(partial(retag, lang=lang), partial(word_vector, lang=lang)),
            cwi=self._cwi or self.method.cwi,
        )

    def lines(self, lines: Iterable[Line]) -> Iterator[tuple[Line, Simplified]]:
        shown, pending = tee(lines)
        return zip(shown, self.passages(map(passage_of, pending)), strict=True)

    def has_cached(self, passages: Iterable[Passage]) -> bool:
        keys = set(map(self._cache.key, passages)) if self._cache else set()
        return bool(self._cache and len(self._cache.load([*keys])) == len(keys))

    def text(self, text: str) -> Iterator[Simplified]:
        """One result for each sentence."""
        from index.readers.lines import split_paragraphs

        return self.paragraphs(split_paragraphs(text))

    def paragraphs(self, paragraphs: Iterable[str]) -> Iterator[Simplified]:
        """Like `text`, for what `index.readers.files.read_paragraphs` gives."""
        return self.passages(passages_of(paragraphs, self.lang))

    def passages(self, passages: Iterable[Passage]) -> Iterator[Simplified]:
        chunks = batched(passages, _CHUNK)
        for chunk in chunks:
            if self._parallel and len(chunk) == _CHUNK and (workers := self._workers(chunk)) > 1:
                from kwic.feeding import in_parallel

                yield from in_parallel(self, chain([chunk], chunks), workers)
            else:
                yield from self.cached(chunk, self.compute)

    def _workers(self, chunk: Sequence[Passage]) -> int:
        """None on a CPU, where the model itself takes every core."""
        from simplify.scoring.devices import may_be_gpu, resolved

        if may_be_gpu(self._device) and not self.has_cached(chunk):
            from index.processes import cores

            return 0 if resolved(self._device) == "cpu" else min(cores() - 1, _MAX_WORKERS)
        return 0

    def cached(
        self, passages: Sequence[Passage], compute: Callable[[Sequence[Passage]], list[Simplified]]
    ) -> list[Simplified]:
        if not self._cache:
            return compute(passages)
        keys = [self._cache.key(passage) for passage in passages]
        results = self._cache.load(keys)
        if missing := {key: p for key, p in zip(keys, passages, strict=True) if key not in results}:
            computed = dict(zip(missing, compute(list(missing.values())), strict=True))
            self._cache.store(computed)
            results |= computed
        return [results[key] for key in keys]

    def compute(self, passages: Sequence[Passage]) -> list[Simplified]:
        from simplify.pipeline import simplify

        return simplify(parsed(passages, self.lang), self.method, self.toolkit)


def passage_of(line: Line) -> Passage:
    return Passage(line.sentence, line.marks, line.before, line.after)


def parsed(passages: Sequence[Passage], lang: str) -> list[Passage]:
    """The tagger is loaded only if some sentence lacks its parse."""
    from index.annotate.tagger import retag

    tagged = retag((p.sentence for p in passages if not p.sentence.parsed), lang)
    return [p if p.sentence.parsed else replace(p, sentence=next(tagged)) for p in passages]


def passages_of(paragraphs: Iterable[str], lang: str) -> Iterator[Passage]:
    from index.annotate.tagger import tag

    sentences = tag(paragraphs, lang)
    before, current = "", next(sentences, None)
    while current:
        following = next(sentences, None)
        yield Passage(current, (), before, following.text if following else "")
        before, current = current.text, following
