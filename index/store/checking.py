"""Verifies a corpus: its database, its checksums, and that its parts agree."""

import json
import zlib
from collections.abc import Iterator
from contextlib import closing
from sqlite3 import Connection

import numpy as np

from index import progress
from index.sentence import ATTRIBUTES
from index.store.catalogue import existing_folder
from index.store.corpus import Corpus
from index.store.database import connect, damaged
from index.store.locking import locked
from index.store.segment import COLUMNS, INDEXED, Integers, Segment


def check_corpus(name: str) -> Corpus:
    """Raises a StoreError that names the first fault."""
    folder = existing_folder(name)
    with locked(folder), closing(connect(folder)) as connection:
        corpus = Corpus(folder)
        try:
            fault = next(_faults(corpus, connection), "")
        except (KeyError, IndexError, ValueError, TypeError, zlib.error) as error:
            raise damaged(folder, error) from error
    if fault:
        raise damaged(folder, fault)
    return corpus


def _faults(corpus: Corpus, connection: Connection) -> Iterator[str]:
    yield from (fault for (fault,) in connection.execute("PRAGMA integrity_check") if fault != "ok")
    checksums = dict(connection.execute("SELECT file, checksum FROM segments"))
    sizes: list[tuple[int, int]] = []
    with progress.task("Checking", corpus.size) as advance:
        for segment in corpus.segments:
            if zlib.crc32(segment.data) != checksums[segment.path.name]:
                yield f"{segment.path.name} has changed"
            yield from (
                f"{segment.path.name}: {fault}" for fault in _disagreements(segment, corpus)
            )
            lengths = np.diff(segment["documents"]).tolist()
            sizes += zip(segment["document_ids"].tolist(), lengths, strict=True)
            advance(len(segment))
    if sorted(sizes) != sorted((d.id, d.tokens) for d in corpus.documents.values()):
        yield "its list of documents does not match its tokens"
    for document in corpus.documents.values():
        json.loads(document.meta_json)
    for id, text in connection.execute("SELECT id, text FROM texts"):
        if not zlib.decompress(text) or id not in corpus.documents:
            yield f"text {id} belongs to no document"


def _disagreements(segment: Segment, corpus: Corpus) -> Iterator[str]:
    if any(len(segment[name]) != len(segment) for name in COLUMNS):
        yield "its columns differ in length"
    for unit in ("sentences", "documents"):
        if not _divides(segment[unit], len(segment)):
            yield f"its {unit} do not cover its tokens"
    if not np.isin(segment["documents"], segment["sentences"]).all():
        yield "a sentence spans two documents"
    for name in ATTRIBUTES:
        if segment[name].max() >= len(corpus.vocabulary[name]):
            yield f"the vocabulary lacks some of its values of {name}"
    for name in INDEXED:
        expected = np.repeat(segment[f"{name}.values"], np.diff(segment[f"{name}.bounds"]))
        if not np.array_equal(segment[name][segment[f"{name}.postings"]], expected):
            yield f"its postings of {name} do not match its tokens"


def _divides(bounds: Integers, size: int) -> bool:
    return bool(bounds[0] == 0 and bounds[-1] == size and (np.diff(bounds) > 0).all())
