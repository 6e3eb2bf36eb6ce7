"""Changes a corpus. Segment files are written first; one SQLite commit then makes them visible."""

import json
import sqlite3
import time
import uuid
import zlib
from collections.abc import Collection, Sequence
from contextlib import closing, suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from sqlite_utils import Database

from index.document import Document
from index.sentence import ATTRIBUTES, TokenTable
from index.store.corpus import GIVEN, Corpus, StoredDocument
from index.store.database import DATABASE, SCHEMA, connect, damaged
from index.store.segment import Arrays, Segment, concatenate, write_segment
from index.store.vocabulary import Encoder

# Merging stops here, which bounds its memory and the cost of removing a document.
MAX_SEGMENT = 16_000_000
# Annotated text arrives so fast that it is committed by size, not after each document.
_FLUSH_TOKENS = 4_000_000
_FLUSH_SECONDS = 0.5


def create_corpus(folder: Path, lang: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / "draft.db"
    for leftover in folder.glob("draft.db*"):
        leftover.unlink()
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
        self._encoders: dict[str, Encoder] = {}
        self._commit_seconds = 0.0
        self._next_id = max(self.corpus.documents, default=0) + 1
        self._clear()
        self._sweep()

    def _clear(self) -> None:
        self._parts: list[Arrays] = []
        self._rows: dict[str, list[dict[str, Any]]] = {"documents": [], "texts": [], "segments": []}
        self._removed: set[int] = set()
        self._described: list[tuple[str, str, str, str, int]] = []
        self._tokens = 0
        self._last_commit = time.monotonic()

    def encode(self, table: TokenTable) -> Arrays:
        size = len(table)
        if not self._encoders:  # not sooner: a removal or a rerun needs none
            self._encoders = {name: Encoder(self.corpus.vocabulary[name]) for name in ATTRIBUTES}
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
            | {"id": self._next_id, "meta": _meta_json(document), "tokens": size}
        )
        if document.text:
            text = zlib.compress(document.text.encode(), 1)
            self._rows["texts"].append({"id": self._next_id, "text": text})
        self._next_id += 1
        self._tokens += size
        self.remove([old.id] if old else [])

    def describe(self, id: int, name: str, document: Document) -> None:
        """Gives a stored document that name, and the place and metadata of `document`."""
        self._described.append((name, document.source, document.part, _meta_json(document), id))

    def copies(self) -> list[list[str]]:
        """The source, part, name and digest of each text that was not stored a second time."""
        return list(json.loads(self.corpus.settings.get("copies", "[]")))

    def set_copies(self, copies: list[list[str]]) -> None:
        if copies != self.copies():
            self._database.table("settings").insert(
                {"key": "copies", "value": json.dumps(copies)}, replace=True
            )

    def remove(self, ids: Collection[int]) -> None:
        self._removed.update(ids)

    def commit_if_due(self, tagging: bool) -> None:
        # Replacing a document rewrites its segment. Slow commits get a fifth of the time at most.
        pause = max(_FLUSH_SECONDS, 4 * self._commit_seconds * bool(self._removed))
        overdue = tagging and time.monotonic() - self._last_commit > pause
        if overdue or self._tokens >= _FLUSH_TOKENS:
            self.commit()

    def commit(self) -> None:
        if not self._parts and not self._removed and not self._described:
            return
        started = time.monotonic()
        segments = [kept for segment in self._segments for kept in self._without_removed(segment)]
        # Like a binary counter: few segments, and each token is rewritten only a few times.
        size = self._tokens
        while size and segments and len(segments[-1]) <= min(2 * size, MAX_SEGMENT - size):
            size += len(segments[-1])
            self._parts.insert(0, self._intact(segments.pop()).arrays)
        if self._parts:
            segments.append(self._write(self._parts))
        self._publish(segments)
        self._segments = segments
        self._clear()
        self._sweep()
        self._commit_seconds = time.monotonic() - started

    def close(self) -> None:
        # Windows deletes no file that is still mapped.
        self.corpus.segments = self._segments = []
        self._clear()
        with closing(self._database), suppress(sqlite3.Error):
            self._sweep()

    def _without_removed(self, segment: Segment) -> list[Segment]:
        gone = np.isin(segment["document_ids"], list(self._removed))
        if not gone.any():
            return [segment]
        self._intact(segment)
        runs = [list(run) for skip, run in groupby(range(len(gone)), gone.__getitem__) if not skip]
        return [self._write([segment.slice(run[0], run[-1] + 1) for run in runs])] if runs else []

    def _intact(self, segment: Segment) -> Segment:
        """Rewriting a damaged segment would give the damage a valid checksum."""
        query = "SELECT checksum FROM segments WHERE file = ?"
        for (checksum,) in self._database.execute(query, [segment.path.name]).fetchall():
            if zlib.crc32(segment.data) != checksum:
                raise damaged(self.corpus.folder, f"{segment.path.name} has changed")
        return segment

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
            database.conn.executemany(
                "UPDATE documents SET name = ?, source = ?, part = ?, meta = ? WHERE id = ?",
                self._described,
            )
            database.execute("UPDATE segments SET place = -1")
            for table, rows in self._rows.items():
                database.table(table).insert_all(rows)
            places = [(place, segment.path.name) for place, segment in enumerate(segments)]
            database.conn.executemany("UPDATE segments SET place = ? WHERE file = ?", places)
            database.execute("DELETE FROM segments WHERE place = -1")

    def _sweep(self) -> None:
        """Deletes what merges and killed adds left behind."""
        self._database.conn.rollback()  # in case Ctrl-C came between two statements
        rows = self._database.execute("SELECT file FROM segments")
        kept = {self.corpus.folder / file for (file,) in rows}
        for path in set(self.corpus.folder.glob("*.seg")) - kept:
            with suppress(PermissionError):  # Windows keeps a mapped file until a later sweep
                path.unlink()


def _meta_json(document: Document) -> str:
    given = {GIVEN: document.given_meta} if document.given_meta else {}
    return json.dumps({**document.meta, **given})
