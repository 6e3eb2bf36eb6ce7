"""Tells a concordance from other input."""

from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath

from index.errors import InputError
from index.readers.encoding import decode
from index.readers.tables import Rows, read_sheets
from kwic.concordancers.cqp import read_cqp
from kwic.concordancers.lines import ForeignLine, tidied
from kwic.concordancers.tables import read_headed, read_unheaded

_TABLES = (".csv", ".tsv", ".xlsx")


def read_concordance(data: bytes, name: str = "") -> list[ForeignLine] | None:
    """None for anything else, including what cannot be read: the reader of text will say why."""
    text, sheets = "", list[Rows]()
    with suppress(InputError):
        text = "" if data.startswith(b"PK\x03\x04") else decode(data)
        sheets = list(read_sheets(data).values())
    # In running text, commas are punctuation.
    is_table = not text or "\t" in text or PurePath(name).suffix.lower() in _TABLES
    try:
        found = [lines for rows in sheets if (lines := read_headed(rows)) is not None]
        found = found or list(filter(None, [read_cqp(text)]))
        found = found or list(filter(None, map(read_unheaded, sheets if is_table else ())))
    except InputError as error:
        raise InputError(f"Cannot use {name or 'the input'}: {error}.") from error
    return _with_all_columns(tidied([x for lines in found for x in lines])) if found else None


def _with_all_columns(lines: list[ForeignLine]) -> list[ForeignLine]:
    """The same columns in each line, so that they can be written as a table."""
    blank = {name: "" for line in lines for name in line.columns}
    return [replace(line, columns=blank | line.columns) for line in lines]
