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
    # Cut where no character is split: at an ASCII byte, on a boundary of UTF-16's units too.
    cut = next((i for i in range(MB, 0, -4) if block[i] < 128 and block[i + 1] < 128), MB)
    decoder = codecs.getincrementaldecoder(_encoding_of(block[:cut]))()
    rest, block = "", block.removeprefix(codecs.BOM_UTF8)
    while block:
        text = rest + decoder.decode(block)
        end = max(text.rfind("\n"), text.rfind("\r", 0, -1)) + 1
        rest, block = text[end:], stream.read(_BLOCK)
        if len(rest) > MAX_LINE:
            raise InputError(f"it has a line longer than the limit of {MAX_LINE:,} characters")
        yield _unix_lines(text[:end]).split("\n")[:-1]
    yield [rest.rstrip("\r") + decoder.decode(b"", final=True)]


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
