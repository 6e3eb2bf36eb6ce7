"""Bytes to text."""

import codecs
import re
from collections.abc import Iterator
from typing import IO

from charset_normalizer import from_bytes

from index.errors import InputError
from index.readers.limits import MAX_LINE, MAX_LINES, MB

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_BINARY = re.compile("[\x00-\x06]")
_NOT_ASCII = re.compile(rb"[\0\x80-\xff]")
# An accented letter or a curly quote of UTF-8, read as Windows-1252
_GARBLED = re.compile("Ã[\xa1-\xbc]|â€")
_BLOCK = 4 * MB


def decode(data: bytes) -> str:
    """With `\\n` for every line end."""
    text = _unix_lines(data.decode(_encoding_of(data)).lstrip("\ufeff"))
    if text.count("\n") > MAX_LINES:
        raise InputError(f"it has more than the limit of {MAX_LINES:,} lines; split it")
    return text.removesuffix("\x1a")


def decode_lines(stream: IO[bytes]) -> Iterator[list[str]]:
    """The lines of a file of any size, a block at a time."""
    block = stream.read(_BLOCK)
    if len(block) < _BLOCK:
        yield decode(block).split("\n")
        return
    rest = ""
    for piece in _decoded_blocks(block, stream):
        text = rest + piece
        end = max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1
        if len(rest := text[end:]) > MAX_LINE:
            raise InputError(f"it has a line longer than the limit of {MAX_LINE:,} characters")
        yield _unix_lines(text[:end]).split("\n")[:-1]
    yield [rest.rstrip("\r")]


def _decoded_blocks(block: bytes, stream: IO[bytes]) -> Iterator[str]:
    while block.isascii() and b"\0" not in block:  # which does not tell the encoding
        if not block:
            return
        yield block.decode()
        block = stream.read(_BLOCK)
    block += stream.read(MB)  # so that the sample does not end where the block did
    decoder = codecs.getincrementaldecoder(_encoding_of(_sample(block)))()
    block = block.removeprefix(codecs.BOM_UTF8)
    try:
        while block:
            yield decoder.decode(block)
            block = stream.read(_BLOCK)
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        raise InputError("it changes its encoding part of the way; save it as UTF-8") from error


def _sample(block: bytes) -> bytes:
    """Up to a megabyte around the first byte that is no ASCII text."""
    first = _NOT_ASCII.search(block)
    block = block[max(0, first.start() - MB // 2) if first else 0 :]
    if len(block) <= MB + 1:
        return block
    # Cut where no character is split: at an ASCII byte, on a boundary of UTF-16's units too.
    return block[: next((i for i in range(MB, 0, -4) if block[i : i + 2].isascii()), MB)]


def _unix_lines(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _encoding_of(data: bytes) -> str:
    # Tables and markup look like noise to the library, so no amount of it rules an encoding out.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    possible = {name for match in matches for name in match.could_be_from_charset}
    encoding = next((name for name in _ENCODINGS if name in possible), None)
    if not encoding or _BINARY.search(text := data[:MB].decode(encoding, "ignore")):
        raise InputError("it is not text in UTF-8, Windows-1252, or UTF-16 with a byte order mark")
    if encoding == "cp1252" and _GARBLED.search(text):
        raise InputError("it mixes UTF-8 with another encoding; save it again as UTF-8")
    return encoding
