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
    is_workbook,
    json_rows,
    read_sheets,
)

_TEXT_HEADERS = (
    "text texto content contenido inhalt body cuerpo article artículo artikel sentence frase "
    "oración satz".split()
)
_TAG = re.compile(r"</(p|b|i|a|em|strong|div|span|h\d)>|<br ?/?>")
# A mark that prose would not have: with no space after it, before a quoted cell, or after a label
_DELIMITER = re.compile(r"""[\t|]|(?<!\d)[,;](?! )|[,;](?![ \d])|[,;] ["']|^\S+[,;] ?[A-Z\d]""")
_LONGEST_HEADER = 80
_NAME_WORDS = 3  # at most, in the usual name of a column
_SAMPLE_ROWS = 200


class _NoTextColumn(InputError):
    """No fault in one sheet of a workbook, if another has the text."""


def read_records(source: Source) -> list[Document]:
    data = source.read()
    if is_workbook(data):
        return _sheet_documents(source, read_sheets(data))
    if is_json(text := decode(data)):
        rows = json_rows(text)
        return list(_documents(source, rows, [clean(key) for key in rows[0]], 1, {}))
    rows = delimited_rows(text)
    if _is_one_column(text, rows, source.options.text_column):
        rows = delimited_rows(text, one_column=True)
    return _sheet_documents(source, {"": rows})


def _sheet_documents(source: Source, sheets: dict[str, Rows]) -> list[Document]:
    documents: list[Document] = []
    lacking = []
    for name, rows in sheets.items():
        header, start = _header(rows, source.options.text_column)
        shared = {"sheet": name} if len(sheets) > 1 else {}
        try:
            documents += _documents(source, rows, header, start, shared)
        except _NoTextColumn as error:
            lacking.append(error)
    if lacking and not documents:
        raise lacking[0]
    return documents


def _is_one_column(text: str, rows: Rows, wanted: str) -> bool:
    """Whether its commas and semicolons are punctuation."""
    top: Rows = [*islice(filter(None, rows), 2), [], []]
    first, second = top[:2]
    if len(first) == 1 and has_name(first, _TEXT_HEADERS) and _is_prose(second):
        return True
    if wanted not in ("", "1") or len(_header(rows, wanted)[0]) > 1:
        return False
    lines = [line for line in text.split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS] if line.strip()]
    return 2 * sum(bool(_DELIMITER.search(line)) for line in lines) <= len(lines)


def _documents(
    source: Source, rows: Rows, header: list[str], start: int, shared: dict[str, str]
) -> Iterator[Document]:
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
    asked = set() if wanted.isdecimal() else {clean(wanted).lower()} - {""}
    named = [i for i, row in enumerate(rows[:10]) if has_name(row, asked) or _heads_text(rows, i)]
    if (place := header_place(rows, {*asked, *_TEXT_HEADERS})) not in named:
        place = named[0] if named else header_place(rows, ())
    first = [clean(cell) for cell in rows[place]] if rows else []
    if named or _looks_like_names(first, rows[place + 1 :]):
        return first, place + 1
    return [], next((i for i, row in enumerate(rows[:place]) if _is_prose(row)), place)


def _heads_text(rows: Rows, place: int) -> bool:
    """A cell of data may say *article* too, but then the text stands beside it, not below it."""
    row, body = rows[place], rows[place + 1 : place + _SAMPLE_ROWS]
    beside = min(max((len(cell.split()) for cell in row), default=0), _NAME_WORDS)
    for i in (i for i, cell in enumerate(row) if has_name([cell], _TEXT_HEADERS)):
        below = [len(cell.split()) for cell in column(body, i) if cell]
        if (median(below) >= beside) if below else not any(rows[:place]):
            return True
    return False


def _looks_like_names(first: list[str], body: Rows) -> bool:
    if _is_prose(first) or any(cell.isdigit() for cell in first) or not any(body):
        return False
    longest = _longest(body)
    return longest < len(first) and len(first[longest].split()) <= _NAME_WORDS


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
