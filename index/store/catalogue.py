"""The user's corpora by name, and which one is current."""

import re
import shutil
import sys
import unicodedata
from pathlib import Path

from index.errors import InputError, StoreError
from index.folders import home_folder, replacing
from index.store.corpus import Corpus
from index.store.database import DATABASE

_NAME = re.compile(r"\w([\w .-]{0,62}\w)?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\..*)?", re.I)


def corpus_folder(name: str) -> Path:
    name = unicodedata.normalize("NFC", name)
    if not _NAME.fullmatch(name):
        raise InputError(
            f"'{name}' cannot name a corpus. Use up to 64 letters and digits, with spaces, "
            "dots or dashes between them."
        )
    if sys.platform == "win32" and _WINDOWS_DEVICE.fullmatch(name):
        raise InputError(f"'{name}' cannot name a corpus, since Windows reserves it.")
    return home_folder() / "corpora" / name


def corpus_exists(name: str) -> bool:
    return (corpus_folder(name) / DATABASE).exists()


def corpus_names() -> list[str]:
    return sorted(path.parent.name for path in home_folder().glob(f"corpora/[!.]*/{DATABASE}"))


def open_corpus(name: str) -> Corpus:
    return Corpus(existing_folder(name))


def existing_folder(name: str) -> Path:
    if not corpus_exists(name):
        names = corpus_names()
        others = f"You have: {', '.join(names)}." if names else "Make it with `kwic add`."
        raise StoreError(f"There is no corpus '{name}'. {others}")
    return corpus_folder(name)


def delete_corpus(folder: Path) -> None:
    """Under its lock. One rename makes it vanish; the next writer clears what a kill leaves."""
    folder.rename(folder.with_name(f".{folder.name}.removed"))
    clear_removed(folder)


def clear_removed(folder: Path) -> None:
    for removed in folder.parent.glob(".*.removed"):
        shutil.rmtree(removed, ignore_errors=True)


def current_name() -> str | None:
    marker = home_folder() / "current"
    name = marker.read_text("utf-8", "replace") if marker.exists() else ""
    return name if name in corpus_names() else None


def set_current(name: str) -> None:
    with replacing(home_folder() / "current") as draft:
        draft.write_text(_listed_name(existing_folder(name)), "utf-8")


def _listed_name(folder: Path) -> str:
    """Where file names ignore case, it may differ from the one that was typed."""
    same = [name for name in corpus_names() if folder.samefile(folder.with_name(name))]
    return folder.name if folder.name in same else same[0]
