"""Decisions, known words and stars, in one SQLite file that no corpus or cache shares."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Literal

from index.errors import InputError, StoreError
from index.folders import home_folder

FORMAT_VERSION = 1
_BUSY_TIMEOUT = 30  # seconds
# AUTOINCREMENT, so that a number from an old listing never names a newer decision.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS decisions (number INTEGER PRIMARY KEY AUTOINCREMENT, record TEXT);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""

# A substitute is fitted to each sentence; what is typed goes in as it is.
Kind = Literal["substitute", "typed", "original", "known", "star"]


@dataclass(frozen=True)
class Decision:
    """Tied to the text of its sentence, so that it outlives the index."""

    kind: Kind
    lang: str
    word: str  # as it stands in the sentence
    lemma: str = ""
    pos: str = ""
    replacement: str = ""
    always: bool = False
    sentence: str = ""
    spans: list[list[int]] = field(default_factory=list)  # the word's characters in it
    doc: str = ""  # a star's document
    anchor: str = ""  # a token by which a star's sentence is found again
    number: int = field(default=0, compare=False)


def stored(lang: str | None = None) -> list[Decision]:
    """Oldest first."""
    if not _file().exists():
        return []
    with _transaction() as connection:
        rows = connection.execute("SELECT number, record FROM decisions ORDER BY number")
        decisions = [Decision(**json.loads(record) | {"number": n}) for n, record in rows]
    return [decision for decision in decisions if lang in (None, decision.lang)]


def store(decision: Decision) -> Decision:
    """Returns it with its number."""
    record = json.dumps({k: v for k, v in asdict(decision).items() if k != "number"})
    with _transaction() as connection:
        cursor = connection.execute("INSERT INTO decisions (record) VALUES (?)", [record])
    return replace(decision, number=cursor.lastrowid or 0)


def undo(numbers: Iterable[int]) -> list[Decision]:
    """All of them or none. What one of them had overruled holds again."""
    by_number, wanted = {d.number: d for d in stored()}, list(dict.fromkeys(numbers))
    if missing := [str(number) for number in wanted if number not in by_number]:
        raise InputError(f"There is no decision {', '.join(missing)}. See `kwic decisions`.")
    with _transaction() as connection:
        connection.executemany("DELETE FROM decisions WHERE number = ?", [[n] for n in wanted])
    return [by_number[number] for number in wanted]


def _file() -> Path:
    return home_folder() / "decisions.db"


@contextmanager
def _transaction() -> Iterator[sqlite3.Connection]:
    try:
        home_folder().mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(_file(), _BUSY_TIMEOUT)) as connection, connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > FORMAT_VERSION:
                raise StoreError(f"{_file()} was written by a newer kwic. Upgrade kwic to use it.")
            if not version:
                connection.executescript(_SCHEMA)
            yield connection
    except (sqlite3.OperationalError, OSError) as error:
        raise StoreError(f"Cannot use your decisions in {_file()}: {error}.") from error
    except (sqlite3.DatabaseError, ValueError, TypeError) as error:
        raise StoreError(
            f"Your decisions in {_file()} are damaged ({error}). Restore the file from a backup, "
            "or move it away to start anew."
        ) from error
