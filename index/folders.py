"""Where things are kept, and how a kept file is replaced."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from index.errors import InputError


def home_folder() -> Path:
    """What belongs to the user: corpora, decisions and cached results."""
    chosen = os.environ.get("KWIC_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("kwic", False)


def cache_folder() -> Path:
    """What can be downloaded or compiled again."""
    return platformdirs.user_cache_path("kwic", False)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a path to write to, which takes the place of `path` only if all goes well."""
    if path.exists() and not path.is_file():  # a device or pipe must not be replaced
        yield path
        return
    path = path.resolve()
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: the folder {path.parent} does not exist.")
    if path.exists() and not os.access(path, os.W_OK):
        raise InputError(f"Cannot write {path}: it is read-only.")
    draft = path.with_name(f".{os.getpid()}.{path.name}")
    try:
        yield draft
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def stamps(path: Path) -> list[tuple[str, int, int]]:
    """What changes when a file does, or one in a folder that is not hidden.

    A name that is neither has none.
    """
    paths = sorted(path.glob("[!.]*.*")) if path.is_dir() else [path]
    return [
        (str(p.resolve()), p.stat().st_size, p.stat().st_mtime_ns) for p in paths if p.is_file()
    ]
