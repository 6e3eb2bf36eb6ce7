"""Which hits to show, and in what order. Sampling and sorting come before the limit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from index.query.best import Hardness, best_first, strict
from index.query.documents import documents_where, in_documents
from index.query.hits import Hits
from index.query.search import sample, search
from index.query.sorting import PLACES, by_context
from index.store.corpus import Corpus
from simplify.passage import Learner

ORDERS = ("best", "corpus", *PLACES)


@dataclass(frozen=True)
class Selection:
    pos: str = ""
    where: Mapping[str, Sequence[str]] = field(default_factory=dict)
    strict: bool = False
    sample: int | None = None
    seed: int | None = None
    starred: bool = False

    def documents(self, corpus: Corpus) -> list[int]:
        return documents_where(corpus, self.where)

    def hits(self, corpus: Corpus, query: str) -> Hits:
        """In corpus order. Starred lines need no query."""
        hits = self._starred(corpus, query) if self.starred else search(corpus, query, self.pos)
        if self.where:
            hits = in_documents(corpus, hits, self.documents(corpus))
        if self.strict:
            hits = strict(corpus, hits)
        return sample(hits, self.sample, self.seed) if self.sample else hits

    def _starred(self, corpus: Corpus, query: str) -> Hits:
        from kwic.decisions.stars import starred_hits

        return starred_hits(corpus, search(corpus, query, self.pos) if query else None)


def ordered(
    corpus: Corpus,
    hits: Hits,
    order: str = "best",
    limit: int | None = None,
    learner: Learner | None = None,
) -> Hits:
    """With a learner, the best lines are also those that need little change."""
    if order == "best":
        return best_first(corpus, hits, limit, _hardness(corpus.lang, learner) if learner else None)
    return hits.take(slice(limit)) if order == "corpus" else by_context(corpus, hits, order, limit)


def _hardness(lang: str, learner: Learner) -> Hardness:
    from simplify.hardness import lemma_is_hard, lemma_is_replaceable

    return Hardness(lemma_is_hard(lang, learner), lemma_is_replaceable(lang))
