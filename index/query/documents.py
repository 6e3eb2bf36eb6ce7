"""Chooses documents by their metadata."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

import numpy as np

from index.errors import QueryError
from index.query.hits import Hits
from index.readers.paragraphs import clean
from index.store.corpus import Corpus, StoredDocument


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
