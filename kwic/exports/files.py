"""Writes files safely: a failure leaves the old one whole, and text is only text."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, TextIO

from index.errors import InputError
from index.folders import replacing

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    with ExitStack() as stack:
        with _naming(path):
            file = stack.enter_context(stack.enter_context(replacing(path)).open("wb"))
        yield file
        with _naming(path, " If it is open in another program, close it."):
            stack.close()


@contextmanager
def _naming(path: Path, remedy: str = "") -> Iterator[None]:
    """The system's own message would name the draft."""
    try:
        yield
    except OSError as error:
        advice = remedy if isinstance(error, PermissionError) else ""
        raise InputError(f"Cannot write {path}: {error.strerror}.{advice}") from error


@contextmanager
def as_text(file: BinaryIO, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Leaves the file open."""
    text = io.TextIOWrapper(file, encoding, "replace", newline="", write_through=True)
    try:
        yield text
    finally:
        text.detach()


def storable(text: str) -> str:
    """Without the characters that XML forbids or a terminal obeys."""
    return _CONTROL.sub("\ufffd", text)
