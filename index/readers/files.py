"""Finds the files under the paths a user names, and reads each into documents."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from index.document import Document
from index.errors import InputError
from index.readers.paragraphs import split_paragraphs


def find_files(paths: Iterable[Path]) -> list[Path]:
    return [
        file
        for path in paths
        for file in (sorted(path.rglob("*.txt")) if path.is_dir() else [path])
    ]


def decode(data: bytes) -> str:
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None:
        raise InputError("it is not text")
    return str(best)


def read_documents(path: Path) -> Iterator[Document]:
    text = decode(path.read_bytes())
    yield Document(path.name, str(path.resolve()), text=text, paragraphs=split_paragraphs(text))
