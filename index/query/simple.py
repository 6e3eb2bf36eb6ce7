"""Simple queries: a lemma, an inflected form or a phrase."""

import numpy as np

from index.query.hits import Hits, no_positions
from index.store.corpus import Corpus


def search(corpus: Corpus, query: str) -> Hits:
    lemma = corpus.vocabulary["lemma"].ids.get(query, -1)
    found = [segment.postings("lemma", lemma) + segment.offset for segment in corpus.segments]
    starts = np.concatenate([no_positions(), *found])
    return Hits(starts, starts + 1)
