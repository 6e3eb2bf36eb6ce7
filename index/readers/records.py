"""Tables with a column of text: each row is a document, and its other cells are metadata."""

import hashlib
import re
from collections.abc import Iterator
from itertools import islice
from statistics import median

from index.document import Document
from index.errors import InputError
from index.readers.encoding import decode
from index.readers.lines import split_paragraphs
from index.readers.pages import body_paragraphs
from index.readers.paragraphs import clean
from index.readers.source import Source
from index.readers.tables import (
    Rows,
    column,
    delimited_rows,
    has_name,
    header_place,
    is_json,
    read_sheets,
)

_TEXT_HEADERS = (
    "text texto content contenido inhalt body cuerpo article artículo artikel sentence frase "
    "oración satz".split()
)
_TAG = re.compile(r"</(p|b|i|a|em|strong|div|span|h\d)>|<br ?/?>")
_LONGEST_HEADER = 80
_SAMPLE_ROWS = 200


class _NoTextColumn(InputError):
    """No fault in one sheet of a workbook, if another has the text."""


def read_records(source: Source) -> list[Document]:
    sheets = _sheets(source.read())
    documents: list[Document] = []
    lacking = []
    for name, rows in sheets.items():
        try:
            documents += _documents(source, rows, {"sheet": name} if len(sheets) > 1 else {})
        except _NoTextColumn as error:
            lacking.append(error)
    if lacking and not documents:
        raise lacking[0]
    return documents


def _sheets(data: bytes) -> dict[str, Rows]:
    """Below a lone header, commas and semicolons are punctuation."""
    sheets = read_sheets(data)
    top: list[list[str]] = [*islice(filter(None, sheets.get("", [])), 2), [], []]
    first, second = top[:2]
    is_one_column = len(first) == 1 and has_name(first, _TEXT_HEADERS) and _is_prose(second)
    if is_one_column and not is_json(text := decode(data)):
        return {"": delimited_rows(text, one_column=True)}
    return sheets


def _documents(source: Source, rows: Rows, shared: dict[str, str]) -> Iterator[Document]:
    header, start = _header(rows, source.options.text_column)
    place = _text_place(header, rows[start:], source.options.text_column)
    for number, row in enumerate(rows[start:], start + 1):
        if len(row) > len(header) and header and place == len(header) - 1:
            raise InputError(f"row {number} has more cells than the header; put its text in quotes")
        if place < len(row) and (paragraphs := _paragraphs(row[place])):
            meta = shared | {
                (header[i] if i < len(header) else "") or f"column{i + 1}": cell
                for i, cell in enumerate(row)
                if i != place
            }
            # A row is known by its id or else its text, so that rows may be added or sorted.
            id = next((clean(meta[key]) for key in meta if key.lower() == "id"), "")
            key = id or hashlib.sha256("".join(paragraphs).encode()).hexdigest()[:16]
            yield source.document(paragraphs, meta, row[place], key, id or str(number))


def _paragraphs(cell: str) -> list[str]:
    """Text exported from a website often keeps its tags."""
    return body_paragraphs(cell) if _TAG.search(cell) else split_paragraphs(cell)


def _header(rows: Rows, wanted: str) -> tuple[list[str], int]:
    """The columns' names, if they have any, and the place of the first row of data."""
    names = {clean(wanted).lower(), *_TEXT_HEADERS} - {""}
    place = header_place(rows, names)
    named = [i for i, row in enumerate(rows[:10]) if has_name(row, names)]
    place = place if place in named or not named else named[0]
    first = [clean(cell) for cell in rows[place]] if rows else []
    if named or _looks_like_names(first, rows[place + 1 :]):
        return first, place + 1
    return [], next((i for i, row in enumerate(rows[:place]) if _is_prose(row)), place)


def _looks_like_names(first: list[str], body: Rows) -> bool:
    if _is_prose(first) or any(cell.isdigit() for cell in first) or not any(body):
        return False
    longest = _longest(body)
    return longest < len(first) and len(first[longest].split()) <= 3


def _is_prose(row: list[str]) -> bool:
    return any(len(cell) > _LONGEST_HEADER or cell.endswith((".", "!", "?")) for cell in row)


def _text_place(header: list[str], body: Rows, wanted: str) -> int:
    names = [name.lower() for name in header]
    if clean(wanted).lower() in filter(None, names):
        return names.index(clean(wanted).lower())
    if wanted.isdecimal() and int(wanted):
        return int(wanted) - 1
    if wanted:
        raise _NoTextColumn(
            f"it has no column '{wanted}' ({', '.join(header) or 'it has no header'})"
        )
    place = _longest(body, [i for i, name in enumerate(names) if name in _TEXT_HEADERS])
    named = place < len(names) and names[place] in _TEXT_HEADERS
    if any(body) and not named and not any(" " in cell for cell in column(body, place)):
        raise _NoTextColumn("none of its columns holds running text; name one with --text-column")
    return place


def _longest(body: Rows, among: list[int] | None = None) -> int:
    sample = [row for row in body if row][:_SAMPLE_ROWS] or [[""]]
    places = among or range(max(map(len, sample)))
    return max(places, key=lambda i: median(len(cell.split()) for cell in column(sample, i)))
