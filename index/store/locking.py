"""Lets one process at a time change a corpus, and explains why a change failed."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from index import progress
from index.errors import StoreError
from index.store.catalogue import clear_removed
from index.store.database import damaged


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
        clear_removed(folder)
        with _explained(folder):
            yield
    finally:
        lock.release()


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    advice = "It keeps what was stored before; run the command again to go on from there."
    try:
        yield
    except (sqlite3.OperationalError, sqlite3.IntegrityError) as error:
        raise StoreError(f"Cannot write to '{folder.name}' ({error}). {advice}") from error
    except sqlite3.DatabaseError as error:
        raise damaged(folder, error) from error
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        raise StoreError(f"The disk is too full for '{folder.name}'. {advice}") from error
