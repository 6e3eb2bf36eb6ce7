"""Finds the files under the paths a user names, and reads each into documents."""

import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from index.document import Document
from index.errors import InputError
from index.readers.formats import read_source
from index.readers.limits import MAX_PACKING, UNPACKED_ALLOWANCE, parsing
from index.readers.source import ReadOptions, Source
from index.readers.unpacking import Budget, Failure, is_clutter, unpack


class File(NamedTuple):
    path: Path
    name: str  # its path below the folder that the user named
    named: bool = True

    @property
    def size(self) -> int:
        return self.path.stat().st_size if os.path.isfile(self.path) else 0  # noqa: PTH113

    @property
    def source(self) -> str:
        return _storable(os.path.realpath(self.path))


def read_paragraphs(data: bytes, name: str = "") -> list[str]:
    """The text of a file in any supported format. Without a name, its content tells which."""
    source = Source(io.BufferedReader(io.BytesIO(data)), name)
    paragraphs: list[str] = []
    for item in _read(source, len(data)):
        if isinstance(item, Failure):
            raise InputError(f"Cannot use {item.name or 'the input'}: {item.reason}.")
        paragraphs += item.paragraphs
        paragraphs += (sentence.text for table in item.tables for sentence in table.sentences())
    return paragraphs


def find_files(paths: Iterable[Path]) -> list[File]:
    """Each once, however often it is named."""
    files: dict[str, File] = {}
    for path in paths:
        for file in _walk(path, path) if path.is_dir() else [File(path, _storable(path.name))]:
            files.setdefault(file.source, file)
    return list(files.values())


def read_file(file: File, options: ReadOptions) -> Iterator[Document | Failure]:
    """A failure ends its file or archive member; the documents before it stand."""
    try:
        if file.path.exists() and not file.path.is_file() and not file.path.is_dir():
            raise InputError("it is not a regular file")
        if file.path.is_dir():
            next(file.path.iterdir(), None)  # raises what kept it from being listed
        with file.path.open("rb") as stream:
            folder = _storable(Path(os.path.abspath(file.path)).parent.name)  # noqa: PTH100
            source = Source(
                stream, file.name, file.source, folder=folder, named=file.named, options=options
            )
            yield from _read(source, file.size)
    except OSError as error:
        yield Failure(file.name, "", error.strerror or str(error))
    except InputError as error:
        yield Failure(file.name, "", str(error))


def _walk(folder: Path, top: Path) -> Iterator[File]:
    try:
        paths = sorted(path for path in folder.iterdir() if not is_clutter(path.name))
    except OSError:
        yield File(folder, _storable(folder.name))
        return
    for path in paths:
        if not path.is_dir():
            yield File(path, _storable(path.relative_to(top).as_posix()), named=False)
        elif not path.is_symlink():
            yield from _walk(path, top)


def _storable(name: str) -> str:
    """A file's name need not be valid Unicode."""
    return name.encode(errors="backslashreplace").decode()


def _read(file: Source, size: int) -> Iterator[Document | Failure]:
    gauge = _Gauge(file.stream)
    for source in unpack(file, Budget(max(UNPACKED_ALLOWANCE, MAX_PACKING * size))):
        if isinstance(source, Failure):
            yield source
            continue
        try:
            with parsing(f"a {source.suffix or 'text'} file"):
                yield from gauge.weighed(read_source(source))
        except InputError as error:
            yield Failure(source.name, source.member, str(error))


class _Gauge:
    """Gives each document its share of the bytes on disk, for the progress bar."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream, self._done = stream, 0

    def weighed(self, documents: Iterable[Document]) -> Iterator[Document]:
        for batch in [documents] if isinstance(documents, list) else ([d] for d in documents):
            before, self._done = self._done, max(self._done, self._stream.tell())
            total = sum(len(document.text) + 1 for document in batch)
            for document in batch:
                document.weight = (self._done - before) * (len(document.text) + 1) / total
                yield document
