"""Simplified sentences kept from run to run. Deleting the file loses nothing but time."""

import hashlib
import json
import marshal
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from index.folders import home_folder, stamps
from simplify.passage import Passage
from simplify.result import Simplified

_MOST_RESULTS = 300_000


def fingerprint(lang: str, model: str | None, cwi: str | None) -> str:
    """Changes with the code, the lexicon, our weights, or the user's model or classifier."""
    named = [stamps(Path(name)) for name in (model, cwi) if name]
    return repr((_checksum(lang), model, cwi, named))


@cache  # as the code and the lexicon are: a process keeps those that it loaded
def _checksum(lang: str) -> int:
    packages = [Path(str(files(name))) for name in ("simplify", "index")]
    sources = [path for package in packages for path in package.rglob("*.py")]
    data = [*(packages[0] / "languages" / lang).rglob("*")]
    data += (packages[0] / "identifiers").rglob(f"*-{lang}.json")
    checksum = 0
    for path in sorted([*sources, *(path for path in data if path.suffix in (".txt", ".json"))]):
        checksum = zlib.crc32(path.read_bytes(), checksum)
    return checksum


class ResultCache:
    """A cache that cannot be read or written is passed over: it must never fail a request."""

    def __init__(self, settings: Iterable[object]) -> None:
        self._settings = hashlib.sha256(repr(list(settings)).encode()).digest()

    def key(self, passage: Passage) -> bytes:
        described = (passage.sentence.rows(), passage.marks, passage.before, passage.after)
        # Version 2 writes equal values alike, shared or not, and is far quicker than `repr`.
        return hashlib.sha256(self._settings + marshal.dumps(described, 2)).digest()[:20]

    def load(self, keys: Sequence[bytes]) -> dict[bytes, Simplified]:
        query = f"SELECT key, record FROM results WHERE key IN ({', '.join('?' * len(keys))})"
        with suppress(sqlite3.Error, OSError), closing(_connect()) as connection:
            rows = connection.execute(query, keys)
            return {key: Simplified.from_record(json.loads(record)) for key, record in rows}
        return {}

    def store(self, results: Mapping[bytes, Simplified]) -> None:
        rows = [(key, json.dumps(result.record())) for key, result in results.items()]
        with _forgetting_damage(), closing(_connect()) as connection, connection:
            connection.execute(
                "CREATE TABLE IF NOT EXISTS results (key BLOB PRIMARY KEY, record TEXT)"
            )
            connection.executemany("INSERT OR REPLACE INTO results VALUES (?, ?)", rows)
            oldest = "DELETE FROM results WHERE rowid <= (SELECT max(rowid) FROM results) - ?"
            connection.execute(oldest, [_MOST_RESULTS])


@contextmanager
def _forgetting_damage() -> Iterator[None]:
    with suppress(sqlite3.Error, OSError):
        try:
            yield
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                forget_results()


def forget_results() -> None:
    cache_file().unlink(missing_ok=True)


def cache_file() -> Path:
    return home_folder() / "results.db"


def _connect() -> sqlite3.Connection:
    home_folder().mkdir(parents=True, exist_ok=True)
    return sqlite3.connect(cache_file())
