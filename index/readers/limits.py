"""How much a file may hold. docs/files.md states these limits for users."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import IO

from index.errors import InputError

MB = 1_000_000
# A file that is read whole. Vertical and CoNLL-U files and archives are read piece by piece.
MAX_FILE = 250 * MB
# A parsed tree takes ten times its markup or more.
MAX_MARKUP = 100 * MB
# Text packs to about a fifth, annotated XML to a twentieth.
MAX_PACKING = 200
UNPACKED_ALLOWANCE = 600 * MB
MAX_LAYERS = 6
MAX_MEMBERS = 500_000
MAX_LINE = MB
MAX_LINES = 10_000_000
MAX_CELLS = 20_000_000


def read_whole(stream: IO[bytes]) -> bytes:
    data = BytesIO()
    while block := stream.read(MB):
        data.write(block)
        check_size(data.tell(), MAX_FILE)
    return data.getvalue()


def read_path(path: Path) -> bytes:
    with path.open("rb") as file:
        return read_whole(file)


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(f"it holds more than the limit of {limit // MB} MB; split it")


def check_member(member: zipfile.ZipInfo) -> None:
    if member.flag_bits & 1:
        raise InputError("it is encrypted")
    # zipfile unpacks the other methods with no bound on memory.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("it is zipped with a method other than Deflate; unpack it first")


def open_package(data: bytes) -> zipfile.ZipFile:
    """A DOCX, XLSX or EPUB file. zipfile gives no more of a member than its stated size."""
    package = zipfile.ZipFile(BytesIO(data))
    members = package.infolist()
    for member in members:
        check_member(member)
    check_size(sum(member.file_size for member in members), MAX_FILE)
    check_size(sum(m.file_size for m in members if m.filename.endswith("ml")), MAX_MARKUP)
    return package


@contextmanager
def parsing(kind: str) -> Iterator[None]:
    """Libraries raise all sorts of errors at a damaged file."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = str(error)[:200] or type(error).__name__
        raise InputError(f"it cannot be read as {kind} ({cause})") from error


@contextmanager
def using(name: str | Path) -> Iterator[None]:
    """Readers give a bare reason, as in "it is encrypted". This says what "it" is."""
    try:
        yield
    except InputError as error:
        raise InputError(f"Cannot use {name}: {str(error).removesuffix('.')}.") from error
