"""Simplifies streams of lines or text for one learner, from the cache where it can."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice, tee
from typing import TYPE_CHECKING

from index.errors import InputError
from index.query.lines import Line
from index.store.corpus import Corpus
from kwic.result_cache import ResultCache, fingerprint
from simplify.passage import Learner, Passage
from simplify.result import Simplified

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
        model: str | None = None,
        cwi: str | None = None,
        device: str = "auto",
        cache: bool = True,
        explain: bool = False,
    ) -> None:
        """Without `model` or `cwi`, the method's own."""
        self.lang = lang
        self.learner = learner = learner or Learner()
        self._corpus, self._method, self._model, self._device = corpus, method, model, device
        self._cwi, self._explain = cwi, explain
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

    @cached_property
    def toolkit(self) -> "Toolkit":
        from index.annotate.tagger import retag, word_vector
        from index.query.counts import LemmaCounts
        from simplify.methods import METHODS
        from simplify.scoring.scorer import Scorer
        from simplify.toolkit import Annotator, Toolkit

        if self._method not in METHODS:
            raise InputError(f"'{self._method}' is not one of the methods {', '.join(METHODS)}.")
        method, lang = METHODS[self._method], self.lang
        return Toolkit(
            lang,
            self.learner,
            Scorer(self._model or method.model(lang), self._device),
            LemmaCounts(self._corpus) if self._corpus else None,
            self._explain,
            annotator=Annotator(partial(retag, lang=lang), partial(word_vector, lang=lang)),
            cwi=self._cwi or method.cwi,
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

        kit = self.toolkit
        tagged = retag((p.sentence for p in passages if not p.sentence.parsed), self.lang)
        parsed = [p if p.sentence.parsed else replace(p, sentence=next(tagged)) for p in passages]
        return simplify(parsed, METHODS[self._method], kit)


def passages_of(paragraphs: Iterable[str], lang: str) -> Iterator[Passage]:
    from index.annotate.tagger import tag

    sentences = tag(paragraphs, lang)
    before, current = "", next(sentences, None)
    while current:
        following = next(sentences, None)
        yield Passage(current, (), before, following.text if following else "")
        before, current = current.text, following
