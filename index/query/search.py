"""From a query of either kind to its hits, in corpus order."""

import re
from dataclasses import replace

import numpy as np

from index.errors import QueryError
from index.query.hits import Hits
from index.query.matcher import match
from index.query.simple import simple_search
from index.readers.paragraphs import clean
from index.store.corpus import Corpus

MAX_QUERY = 2_000  # characters
_CQL = re.compile(r"""[\[\]"]|</?s>|^[(\s]*'.*'|\w=""")


def search(corpus: Corpus, query: str, pos: str = "") -> Hits:
    if len(query) > MAX_QUERY:
        raise QueryError(f"A query can be {MAX_QUERY:,} characters long at most.")
    query = clean(query).encode(errors="replace").decode()
    if not _CQL.search(query):
        return simple_search(corpus, query, pos)
    if pos:
        raise QueryError(f'--pos is for simple queries. In CQL, write [… & pos="{pos}"].')
    from index.query.cql import parse_cql

    hits = match(corpus, *parse_cql(query, corpus))
    if not len(hits) and re.fullmatch(r'"\w+( \w+)+"', query):
        return replace(hits, notes=["Quotes hold one word in CQL. Leave them out for a phrase."])
    return hits


def sample(hits: Hits, size: int, seed: int | None) -> Hits:
    chosen = np.random.default_rng(seed).choice(len(hits), min(size, len(hits)), replace=False)
    return hits.take(np.sort(chosen))
