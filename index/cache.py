"""Folders of the cache that take long to make: downloads and exports."""

import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from index.errors import ModelError


def made_once(folder: Path, make: Callable[[Path], None]) -> Path:
    """`make` fills a draft, so a folder that exists is whole. A second process waits for it."""
    if folder.exists():
        return folder
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.exists():
                _make(folder, make)
    except OSError as error:
        raise ModelError(f"Cannot write {folder}: {error.strerror or error}.") from error
    return folder


def _make(folder: Path, make: Callable[[Path], None]) -> None:
    prefix = f".{folder.name}.draft-"
    for path in list(folder.parent.iterdir()):
        if path.name.startswith(prefix):  # of a process that was killed
            shutil.rmtree(path, ignore_errors=True)
    with tempfile.TemporaryDirectory("", prefix, folder.parent, True) as scratch:
        (draft := Path(scratch, "draft")).mkdir()
        make(draft)
        draft.rename(folder)
