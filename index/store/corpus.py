"""A corpus opened for reading: a snapshot that later adds and removals do not change."""

import json
import sqlite3
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from index.sentence import ATTRIBUTES, Sentence, TokenTable, joined
from index.store.database import connect, unreadable
from index.store.positions import no_positions, unit_values
from index.store.segment import Integers, Segment
from index.store.vocabulary import Vocabulary

# The key, among a document's stored metadata, of those that a table gave it. No field is so named.
GIVEN = ""


class StoredDocument(NamedTuple):
    id: int
    name: str
    source: str
    part: str
    digest: str
    meta_json: str
    tokens: int

    @property
    def meta(self) -> dict[str, str]:
        fields: dict[str, Any] = json.loads(self.meta_json)
        given: dict[str, str] = fields.pop(GIVEN, {})
        return fields | given

    @property
    def given_meta(self) -> dict[str, str]:
        return dict(json.loads(self.meta_json).get(GIVEN, {}))


class _ImportedSentence(Sentence):
    """Any parse that it came with has other labels than our tagger's, and may be no tree."""

    @property
    def parsed(self) -> bool:
        return False


class Corpus:
    """Positions count tokens from the start of the corpus. No document spans two segments."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.name = folder.name
        try:
            with closing(connect(folder)) as connection:
                # A writer cannot commit, and so deletes no file, while this transaction reads.
                connection.execute("BEGIN")
                self._read(connection)
        except (sqlite3.DatabaseError, FileNotFoundError, ValueError, KeyError) as error:
            raise unreadable(folder, error) from error

    def __reduce__(self) -> tuple[type["Corpus"], tuple[Path]]:
        """Another process maps the files for itself."""
        return Corpus, (self.folder,)

    def _read(self, connection: sqlite3.Connection) -> None:
        self.settings = dict(connection.execute("SELECT key, value FROM settings"))
        self.lang: str = self.settings["lang"]
        self.segments: list[Segment] = []
        self.size = 0
        for file, layout in connection.execute("SELECT file, layout FROM segments ORDER BY place"):
            self.segments.append(Segment(self.folder / file, layout, self.size))
            self.size += len(self.segments[-1])
        chunks = connection.execute(
            "SELECT attribute, strings FROM vocabulary ORDER BY id"
        ).fetchall()
        self.vocabulary = {
            name: Vocabulary(strings for attribute, strings in chunks if attribute == name)
            for name in ATTRIBUTES
        }
        self._document_rows = connection.execute("SELECT * FROM documents").fetchall()
        # Those that we tagged are those with a text.
        imported = connection.execute("SELECT id FROM documents EXCEPT SELECT id FROM texts")
        self._imported = {id for (id,) in imported}

    @cached_property
    def documents(self) -> dict[int, StoredDocument]:
        return {row[0]: StoredDocument(*row) for row in self._document_rows}

    @cached_property
    def identity(self) -> str:
        """Differs whenever the content does, since segment names are never used twice."""
        return " ".join(segment.path.stem for segment in self.segments)

    def segment_at(self, position: int) -> Segment:
        return self.segments[bisect_right(self.segments, position, key=lambda s: s.offset) - 1]

    def bounds(self, unit: str, position: int) -> tuple[int, int]:
        """Start and end of the one of the `sentences` or `documents` that holds `position`."""
        segment, i = self._locate(unit, position)
        start, end = segment[unit][i : i + 2].tolist()
        return segment.offset + start, segment.offset + end

    def document_at(self, position: int) -> StoredDocument:
        segment, i = self._locate("documents", position)
        return self.documents[int(segment["document_ids"][i])]

    def _locate(self, unit: str, position: int) -> tuple[Segment, int]:
        segment = self.segment_at(position)
        return segment, int(
            segment[unit].searchsorted(np.int32(position - segment.offset), "right")
        ) - 1

    def sentence(self, start: int, end: int) -> Sentence:
        """The tokens of one or more whole sentences of a document."""
        segment = self.segment_at(start)
        span = slice(start - segment.offset, end - segment.offset)
        table = TokenTable(
            {name: self.vocabulary[name].decode(segment[name][span]) for name in ATTRIBUTES},
            [0],
            segment["space"][span].astype(bool).tolist(),
            segment["head"][span].tolist(),
        )
        sentence = next(table.sentences())
        if self._imported and self.document_at(start).id in self._imported:
            return _ImportedSentence(sentence.tokens)
        return sentence

    def text(self, start: int, end: int) -> str:
        """That of `sentence`, without the cost of making its tokens."""
        segment = self.segment_at(start)
        span = slice(start - segment.offset, end - segment.offset)
        words = self.vocabulary["word"].decode(segment["word"][span])
        return joined(words, segment["space"][span].tolist())

    def column(self, name: str, positions: Integers) -> Integers:
        """The values at ascending positions."""
        parts = [segment[name].take(local) for segment, local in self._split(positions)]
        return np.concatenate([no_positions(), *parts], dtype=np.int32)

    def units(self, unit: str, positions: Integers) -> tuple[Integers, Integers]:
        """Like `bounds`, for ascending positions."""
        starts, ends = [no_positions()], [no_positions()]
        for segment, local in self._split(positions):
            bounds = segment[unit]
            numbers = unit_values(bounds, np.arange(len(bounds) - 1), local)
            starts.append(bounds[numbers] + segment.offset)
            ends.append(bounds[1:][numbers] + segment.offset)
        return np.concatenate(starts), np.concatenate(ends)

    def document_ids(self, positions: Integers) -> Integers:
        """For ascending positions."""
        parts = [
            unit_values(segment["documents"], segment["document_ids"], local)
            for segment, local in self._split(positions)
        ]
        return np.concatenate([no_positions(), *parts])

    def _split(self, positions: Integers) -> Iterator[tuple[Segment, Integers]]:
        offsets = np.array([segment.offset for segment in self.segments[1:]], positions.dtype)
        parts = np.split(positions, positions.searchsorted(offsets))
        for segment, part in zip(self.segments, parts, strict=False):
            yield segment, part - segment.offset

    def has(self, attribute: str) -> bool:
        """Whether any document is annotated with it."""
        return bool(self.vocabulary[attribute].text)

    @property
    def headword(self) -> str:
        """The attribute to count by."""
        return "lemma" if self.has("lemma") else "word"

    def frequencies(self, attribute: str) -> Integers:
        """How often each id of an indexed attribute occurs."""
        counts = np.zeros(len(self.vocabulary[attribute]), np.int64)
        for segment in self.segments:
            counts[segment[f"{attribute}.values"]] += np.diff(segment[f"{attribute}.bounds"])
        return counts

    def original_text(self, document: StoredDocument) -> str:
        """Exactly as it was read. Empty if it came as tokens, or has since been removed."""
        # A later document may have been given the id of a removed one.
        query = "SELECT text FROM texts JOIN documents USING (id) WHERE id = ? AND digest = ?"
        with closing(connect(self.folder)) as connection:
            rows = connection.execute(query, [document.id, document.digest])
            return "".join(zlib.decompress(text).decode() for (text,) in rows)
