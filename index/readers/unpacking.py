"""Opens compressed files and archives as streams. Nothing is written to disk, so a member's
path cannot lead anywhere."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import IO, Any, NamedTuple

from index.errors import InputError
from index.readers import limits
from index.readers.source import Source

_COMPRESSORS: dict[tuple[bytes, ...], Callable[[IO[bytes]], Any]] = {
    (b"\x1f\x8b",): gzip.open,
    tuple(b"BZh%d1AY&SY" % level for level in range(1, 10)): bz2.open,
    (b"\xfd7zXZ\0",): lzma.open,
}
_PACKED_SUFFIXES = (".gz", ".bz2", ".xz", ".tgz", ".tbz2", ".txz")
# Zip files that are one document, by a member that each has
_PACKAGES = {
    "word/document.xml": ".docx",
    "xl/workbook.xml": ".xlsx",
    "META-INF/container.xml": ".epub",
    "META-INF/manifest.xml": ".odt",
    "ppt/presentation.xml": ".pptx",
}
_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


class Failure(NamedTuple):
    """A file, or a member of an archive, that could not be read."""

    name: str
    member: str
    reason: str


@dataclass
class Budget:
    """What one file on disk may still unpack to."""

    size: int
    members: int = limits.MAX_MEMBERS

    def spend(self, size: int = 0, members: int = 0) -> None:
        self.size -= size
        self.members -= members
        if self.size < 0:
            raise InputError(f"it unpacks to over {limits.MAX_PACKING} times its size")
        if self.members < 0:
            raise InputError(f"it holds over {limits.MAX_MEMBERS:,} files")


def is_clutter(name: str) -> bool:
    """What systems and editors leave in a folder."""
    return name in _CLUTTER or (name.startswith((".", "~$")) and name != "..")


def head(source: Source) -> bytes:
    assert isinstance(source.stream, io.BufferedReader)
    return source.stream.peek(1024)[:4096]


def unpack(source: Source, budget: Budget, layers: int = 0) -> Iterator[Source | Failure]:
    """Each must be read before the next is asked for."""
    try:
        with limits.parsing("an archive"):
            if layers > limits.MAX_LAYERS:
                raise InputError(f"it is packed more than {limits.MAX_LAYERS} layers deep")
            for inner in _opened(source, budget):
                if inner is source or isinstance(inner, Failure):
                    yield inner
                else:
                    yield from unpack(inner, budget, layers + 1)
    except InputError as error:
        if layers and min(budget.size, budget.members) < 0:
            raise  # the whole file is given up
        yield Failure(source.name, source.member, str(error))


def _opened(source: Source, budget: Budget) -> Iterator[Source | Failure]:
    start = head(source)
    if opener := next((_COMPRESSORS[key] for key in _COMPRESSORS if start.startswith(key)), None):
        plain = source.name[: -len(source.suffix)] if source.suffix in _PACKED_SUFFIXES else ""
        stream = _metered(opener(source.stream), budget)
        yield replace(source, stream=stream, suffix=PurePosixPath(plain).suffix.lower())
    elif start[257:263] in (b"ustar\0", b"ustar "):
        yield from _tar_members(source, budget)
    elif start.startswith(b"PK\x03\x04"):
        yield from _zip_members(source, budget)
    else:
        yield source


def _tar_members(source: Source, budget: Budget) -> Iterator[Source]:
    with tarfile.open(fileobj=source.stream, mode="r|", errors="replace") as archive:
        for entry in archive:
            budget.spend(members=1)
            if entry.isfile() and _is_wanted(entry.name):
                yield _member(source, entry.name, archive.extractfile(entry), budget)


def _zip_members(source: Source, budget: Budget) -> Iterator[Source | Failure]:
    stream = source.stream if source.stream.seekable() else io.BytesIO(source.read())
    with zipfile.ZipFile(stream) as archive:
        if kind := next((_PACKAGES[name] for name in archive.namelist() if name in _PACKAGES), ""):
            stream.seek(0)
            source.stream, source.suffix = _metered(stream, budget), kind
            yield source
            return
        entries = [e for e in archive.infolist() if not e.is_dir() and _is_wanted(e.filename)]
        if (size := sum(entry.file_size for entry in entries)) > budget.size:
            budget.spend(size)
        budget.spend(members=len(entries))
        for entry in entries:
            yield _zip_member(source, archive, entry, budget)


def _zip_member(
    source: Source, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, budget: Budget
) -> Source | Failure:
    try:
        with limits.parsing("an archive"):
            limits.check_member(entry)
            return _member(source, entry.filename, archive.open(entry), budget)
    except InputError as error:
        member = _member(source, entry.filename, io.BytesIO(), budget)
        return Failure(member.name, member.member, str(error))


def _is_wanted(name: str) -> bool:
    return not any(map(is_clutter, PurePosixPath(name).parts))


def _member(archive: Source, name: str, stream: Any, budget: Budget) -> Source:
    path = _unrepeated(archive, PurePosixPath(name.replace("\\", "/").lstrip("/")))
    return replace(
        archive,
        stream=_metered(stream, budget),
        name=f"{archive.name}/{path}",
        member=f"{archive.member}/{path}".lstrip("/"),
        folder=path.parent.name or archive.folder,
        suffix="",
        named=False,
    )


def _unrepeated(archive: Source, path: PurePosixPath) -> PurePosixPath:
    """`tar -r` can add a second `a.txt`, which becomes `a~2.txt`."""
    member = f"{archive.member}/{path}".lstrip("/")
    archive.members[member] += 1
    if (count := archive.members[member]) == 1:
        return path
    stem, dot, suffixes = path.name.partition(".")
    return _unrepeated(archive, path.parent / f"{stem}~{count}{dot}{suffixes}")


def _metered(stream: IO[bytes], budget: Budget) -> IO[bytes]:
    return io.BufferedReader(_Metered(stream, budget))


class _Metered(io.RawIOBase):
    def __init__(self, stream: IO[bytes], budget: Budget) -> None:
        self._stream, self._budget = stream, budget

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with limits.parsing("an archive"):
            data = self._stream.read(len(buffer))
        self._budget.spend(len(data))
        buffer[: len(data)] = data
        return len(data)
