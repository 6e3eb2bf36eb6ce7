"""How often hits occur, by their form or by the metadata of their documents."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from index.query.documents import check_field, fields
from index.query.hits import Hits
from index.store.corpus import Corpus

TOKEN_KEYS = {"form": "word", "word": "word", "lemma": "lemma", "pos": "pos"}


class Frequency(NamedTuple):
    value: str
    hits: int
    per_million: float  # of the tokens with this metadata, or of all that were searched


def frequencies(
    corpus: Corpus, hits: Hits, key: str, documents: Collection[int]
) -> list[Frequency]:
    """`documents` are those searched. Forms come commonest first, and metadata in its own order."""
    searched = [corpus.documents[i] for i in documents]
    if key in TOKEN_KEYS:
        size = sum(document.tokens for document in searched)
        counts = _by_tokens(corpus, hits, TOKEN_KEYS[key])
        return [Frequency(value, n, 1e6 * n / size) for value, n in counts.most_common()]
    check_field(corpus, key)
    by_document = np.bincount(
        corpus.document_ids(hits.starts), minlength=max(documents, default=0) + 1
    )
    counts, sizes = Counter[str](), Counter[str]()
    for document in searched:
        value = fields(document).get(key, "")
        counts[value] += int(by_document[document.id])
        sizes[value] += document.tokens
    return [Frequency(v, counts[v], 1e6 * counts[v] / sizes[v]) for v in sorted(sizes)]


def _by_tokens(corpus: Corpus, hits: Hits, attribute: str) -> Counter[str]:
    """Numbers each distinct run of values, one token after another."""
    marks = hits.all_marks()
    columns, groups = [], np.zeros(len(hits), np.int64)
    for positions in marks.T:
        order = np.argsort(positions, kind="stable")[np.count_nonzero(positions < 0) :]
        ids = np.zeros(len(hits), np.int64)
        ids[order] = corpus.column(attribute, positions[order])
        columns.append(ids)
        groups = np.unique(groups << 32 | ids, return_inverse=True)[1]
    _, firsts, sizes = np.unique(groups, return_index=True, return_counts=True)
    rows = zip(*(corpus.vocabulary[attribute].decode(ids[firsts]) for ids in columns), strict=True)
    counts = Counter[str]()
    for row, size in zip(rows, sizes.tolist(), strict=True):
        value = " ".join(filter(None, row))
        counts[value.lower() if attribute == "word" else value] += size
    return counts
