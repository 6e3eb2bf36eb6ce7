"""A corpus's SQLite file: its schema, its format version and how it is opened."""

import sqlite3
from pathlib import Path

from index.errors import StoreError

FORMAT_VERSION = 1
DATABASE = "corpus.db"
# Seconds to wait for another process's commit, which takes well under one.
_BUSY_TIMEOUT = 60
# What keeps a sound database from being read
_OBSTACLES = ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM")

SCHEMA = f"""
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE segments (
    file TEXT PRIMARY KEY, place INTEGER NOT NULL, layout TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE vocabulary (id INTEGER PRIMARY KEY, attribute TEXT NOT NULL, strings TEXT NOT NULL);
CREATE TABLE documents (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, source TEXT NOT NULL, part TEXT NOT NULL,
    digest TEXT NOT NULL, meta TEXT NOT NULL, tokens INTEGER NOT NULL, UNIQUE (source, part)
);
CREATE INDEX documents_by_digest ON documents (digest);
CREATE TABLE texts (id INTEGER PRIMARY KEY, text BLOB NOT NULL);
PRAGMA user_version = {FORMAT_VERSION};
"""


def connect(folder: Path) -> sqlite3.Connection:
    """Plain sqlite3, since importing sqlite-utils would take a third of a search's time."""
    connection = sqlite3.connect(folder / DATABASE, _BUSY_TIMEOUT, check_same_thread=False)
    try:
        _check_version(folder, connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _check_version(folder: Path, connection: sqlite3.Connection) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise StoreError(
            f"The corpus '{folder.name}' was made by a newer kwic (format {version}; this one "
            f"reads up to {FORMAT_VERSION}). Upgrade kwic to open it."
        )


def unreadable(folder: Path, cause: Exception) -> StoreError:
    if getattr(cause, "sqlite_errorname", "").startswith(_OBSTACLES):
        return StoreError(
            f"Cannot open the corpus '{folder.name}' ({cause}). Check that no other program "
            f"holds {folder / DATABASE}, and that you may read and write it."
        )
    return damaged(folder, cause)


def damaged(folder: Path, cause: object) -> StoreError:
    return StoreError(
        f"The corpus '{folder.name}' is damaged ({cause}). Restore {folder} from a backup, or "
        f"run `kwic remove --corpus {folder.name}` and add its files again."
    )
