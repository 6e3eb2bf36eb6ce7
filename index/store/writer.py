"""Changes a corpus. Segment files are written first; one SQLite commit then makes them visible."""

import json
import time
import uuid
import zlib
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock, Timeout
from sqlite_utils import Database

from index import progress
from index.document import Document
from index.sentence import ATTRIBUTES, TokenTable
from index.store.corpus import Corpus, StoredDocument
from index.store.database import DATABASE, SCHEMA, connect
from index.store.segment import Arrays, Segment, concatenate, write_segment
from index.store.vocabulary import Encoder

# Merging stops here, which bounds its memory and the cost of removing a document.
MAX_SEGMENT = 16_000_000
# Annotated text arrives so fast that it is committed by size, not after each document.
_FLUSH_TOKENS = 4_000_000
_FLUSH_SECONDS = 0.5


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One writer at a time. The lock stands beside the folder, which can thus be removed."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder.with_name(f".{folder.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        with progress.task(f"Waiting for another kwic that is changing '{folder.name}'"):
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def create_corpus(folder: Path, lang: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / "draft.db"
    draft.unlink(missing_ok=True)
    with Database(draft) as database:
        database.executescript(SCHEMA)
        database.table("settings").insert({"key": "lang", "value": lang})
    draft.replace(folder / DATABASE)


class Writer:
    """Use it under `locked`. After an exception, drop it: the corpus is as last committed."""

    def __init__(self, folder: Path) -> None:
        self.corpus = Corpus(folder)  # as it was on opening
        self._database = Database(connect(folder))
        self._database.execute("PRAGMA secure_delete = ON")
        self._segments = self.corpus.segments
        self._encoders = {name: Encoder(self.corpus.vocabulary[name]) for name in ATTRIBUTES}
        self._next_id = max(self.corpus.documents, default=0) + 1
        self._clear()
        self._sweep()

    def _clear(self) -> None:
        self._parts: list[Arrays] = []
        self._rows: dict[str, list[dict[str, Any]]] = {"documents": [], "texts": [], "segments": []}
        self._removed: set[int] = set()
        self._tokens = 0
        self._last_commit = time.monotonic()

    def encode(self, table: TokenTable) -> Arrays:
        size = len(table)
        return {
            name: self._encoders[name].encode(values)
            if (values := table.strings.get(name))
            else np.zeros(size, np.uint8)
            for name in ATTRIBUTES
        } | {
            "head": np.array(table.heads, np.int16) if table.heads else np.zeros(size, np.int16),
            "space": np.array(table.spaces, np.uint8),
            "sentences": np.array([*table.sentence_starts, size], np.int32),
            "documents": np.array([size], np.int32),
            "document_ids": np.array([], np.int32),
        }

    def add(
        self, document: Document, encoded: Sequence[Arrays], old: StoredDocument | None
    ) -> None:
        """Queue a document from its encoded tables; `old` goes in the same commit."""
        size = sum(len(part["word"]) for part in encoded)
        opening = {
            "documents": np.array([0, len(encoded[0]["word"])], np.int32),
            "document_ids": np.array([self._next_id], np.int32),
        }
        self._parts += [encoded[0] | opening, *encoded[1:]]
        self._rows["documents"].append(
            {name: getattr(document, name) for name in ("name", "source", "part", "digest")}
            | {"id": self._next_id, "meta": json.dumps(document.meta), "tokens": size}
        )
        if document.text:
            text = zlib.compress(document.text.encode(), 1)
            self._rows["texts"].append({"id": self._next_id, "text": text})
        self._next_id += 1
        self._tokens += size
        self.remove([old.id] if old else [])
        overdue = document.paragraphs and time.monotonic() - self._last_commit > _FLUSH_SECONDS
        if overdue or self._tokens >= _FLUSH_TOKENS:
            self.commit()

    def remove(self, ids: Collection[int]) -> None:
        self._removed.update(ids)

    def commit(self) -> None:
        if not self._parts and not self._removed:
            return
        segments = [kept for segment in self._segments for kept in self._without_removed(segment)]
        # Like a binary counter: few segments, and each token is rewritten only a few times.
        size = self._tokens
        while size and segments and len(segments[-1]) <= min(2 * size, MAX_SEGMENT - size):
            size += len(segments[-1])
            self._parts.insert(0, segments.pop().arrays)
        if self._parts:
            segments.append(self._write(self._parts))
        self._publish(segments)
        self._segments = segments
        self._clear()
        self._sweep()

    def close(self) -> None:
        self._database.close()

    def _without_removed(self, segment: Segment) -> list[Segment]:
        gone = np.isin(segment["document_ids"], list(self._removed))
        if not gone.any():
            return [segment]
        runs = [list(run) for skip, run in groupby(range(len(gone)), gone.__getitem__) if not skip]
        return [self._write([segment.slice(run[0], run[-1] + 1) for run in runs])] if runs else []

    def _write(self, parts: Sequence[Arrays]) -> Segment:
        path = self.corpus.folder / f"{uuid.uuid4().hex}.seg"
        layout, checksum = write_segment(path, concatenate(parts))
        row = {"file": path.name, "place": -1, "layout": layout, "checksum": checksum}
        self._rows["segments"].append(row)
        return Segment(path, layout)

    def _publish(self, segments: list[Segment]) -> None:
        self._rows["vocabulary"] = [
            {"attribute": name, "strings": new}
            for name, encoder in self._encoders.items()
            if (new := encoder.take_new())
        ]
        database = self._database
        with database.atomic():
            for table in ("documents", "texts"):
                removed = [(id,) for id in self._removed]
                database.conn.executemany(f"DELETE FROM {table} WHERE id = ?", removed)
            database.execute("UPDATE segments SET place = -1")
            for table, rows in self._rows.items():
                database.table(table).insert_all(rows)
            places = [(place, segment.path.name) for place, segment in enumerate(segments)]
            database.conn.executemany("UPDATE segments SET place = ? WHERE file = ?", places)
            database.execute("DELETE FROM segments WHERE place = -1")

    def _sweep(self) -> None:
        """Deletes what merges and killed adds left behind."""
        for path in set(self.corpus.folder.glob("*.seg")) - {s.path for s in self._segments}:
            with suppress(PermissionError):  # Windows keeps a mapped file until a later sweep
                path.unlink()
