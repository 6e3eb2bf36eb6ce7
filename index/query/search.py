"""From a query of either kind to its hits, in corpus order."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase

import numpy as np

from index.errors import QueryError
from index.query.hits import Hits
from index.query.matcher import match
from index.query.simple import simple_search
from index.readers.paragraphs import clean
from index.store.corpus import Corpus, StoredDocument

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


def fields(document: StoredDocument) -> dict[str, str]:
    """Its metadata, and its name as `doc`."""
    return {"doc": document.name} | document.meta


def check_field(corpus: Corpus, key: str) -> None:
    keys = {key for document in corpus.documents.values() for key in fields(document)}
    if key not in keys:
        raise QueryError(f"No document has '{key}'. They have: {', '.join(sorted(keys))}.")


def documents_where(corpus: Corpus, conditions: Mapping[str, Sequence[str]]) -> list[int]:
    """Those with one of the values for every key. Case is ignored, and * matches anything."""
    patterns = {}
    for key, values in conditions.items():
        check_field(corpus, key)
        patterns[key] = [clean(value).lower().replace("[", "[[]") for value in values]
    return [
        document.id
        for document in corpus.documents.values()
        if all(
            any(fnmatchcase(fields(document).get(key, "").lower(), value) for value in values)
            for key, values in patterns.items()
        )
    ]


def in_documents(corpus: Corpus, hits: Hits, ids: Sequence[int]) -> Hits:
    return hits.take(np.flatnonzero(np.isin(corpus.document_ids(hits.starts), ids)))


def sample(hits: Hits, size: int, seed: int | None) -> Hits:
    chosen = np.random.default_rng(seed).choice(len(hits), min(size, len(hits)), replace=False)
    return hits.take(np.sort(chosen))
