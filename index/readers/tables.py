"""Rows of text from CSV, TSV, XLSX and JSON Lines, as people really save them."""

import csv
import datetime
import json
import re
import warnings
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from io import BytesIO, StringIO
from itertools import islice
from statistics import median_high
from typing import Any

from index.errors import InputError
from index.readers.encoding import decode
from index.readers.limits import MAX_CELLS, MAX_FILE, open_package, parsing
from index.readers.paragraphs import clean

# Cells are stripped, and a row has none that are empty at its end. Empty rows stay, so that
# a message can name a row by its number.
Rows = list[list[str]]

# Delimiter and quote, likeliest first. Tab-separated files often have no quoting at all.
_DIALECTS = [("\t", '"'), ("\t", None), (";", '"'), (";", "'"), (",", '"'), (",", "'"), ("|", '"')]
_ONE_COLUMN = ("\0", '"')
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n')
# A sheet that describes the workbook
_ABOUT = re.compile(
    r"read ?me|l[ée]eme|lies ?mich|info\w*|about|not[ae]s|hinweise|instruc\w+|anleitung", re.I
)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_COMMENTS = ("#", "//", "```")
# The first line is a comment or a whole object.
_JSON_LINES = re.compile(r"\s*(#|//|```|\{.*\}[ \t]*$)", re.M)
_SAMPLE_ROWS = 1000


def read_rows(data: bytes) -> Rows:
    """The first sheet that holds anything."""
    return next(iter(read_sheets(data).values()), [])


def read_sheets(data: bytes) -> dict[str, Rows]:
    """A workbook's sheets by name, or a text file's one sheet. The content tells the format."""
    if data.startswith(_OLD_EXCEL):
        raise InputError("it is encrypted or in Excel's old format; save it as XLSX or CSV")
    if is_workbook(data):
        sheets = {name: rows for name, rows in _workbook(data).items() if any(rows)}
        return {name: sheets[name] for name in sheets if not _ABOUT.fullmatch(name)} or sheets
    text = decode(data)
    return {"": json_rows(text) if is_json(text) else delimited_rows(text)}


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", _OLD_EXCEL))


def is_json(text: str) -> bool:
    return bool(re.match(r'((#|//|```).*\n)*\s*(\[\s*)?\{\s*"', text))


def delimited_rows(text: str, one_column: bool = False) -> Rows:
    csv.field_size_limit(MAX_FILE)
    dialects: list[tuple[str, str | None]]
    if hint := _EXCEL_HINT.match(text):
        text, dialects = "\n" + text[hint.end() :], [(hint[1], '"')]
    elif one_column:
        dialects = [_ONE_COLUMN]
    else:
        dialects = [_ONE_COLUMN, *(d for d in _DIALECTS if d[1] != "'" or f"{d[0]}'" in text)]
    lines = StringIO(text)
    reader = _reader(lines, *max(dialects, key=lambda dialect: _fit(lines, *dialect)))
    try:
        return _tidy(reader)
    except (csv.Error, ValueError) as error:
        raise InputError(f"line {reader.line_num} has a stray quotation mark ({error})") from error


def _reader(lines: StringIO, delimiter: str, quote: str | None, strict: bool = True) -> Any:
    lines.seek(0)
    return csv.reader(
        lines, delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=strict
    )


def _fit(lines: StringIO, delimiter: str, quote: str | None) -> float:
    """The share of rows that have the usual number of columns. Broken quoting costs a little."""
    for strict in (True, False):
        try:
            rows = islice(filter(None, _reader(lines, delimiter, quote, strict)), _SAMPLE_ROWS)
            widths = Counter(map(len, rows))
        except (csv.Error, ValueError):
            continue
        usual = max((count for width, count in widths.items() if width > 1), default=0)
        return usual / max(widths.total(), 1) * (1 if strict else 0.5)
    return 0


def json_rows(text: str) -> Rows:
    """One object a line, or objects in one array or object. The first row holds their keys."""
    records = _json_values(text)
    if not all(isinstance(record, dict) for record in records):
        raise InputError("it holds JSON values that are not objects")
    records = [_flat(record) for record in records]
    if len(records) == 1:
        records = _unwrapped(records[0])
    keys = list({key: None for record in records for key in record})
    return _tidy([keys]) + _tidy([r.get(key) for key in keys] for r in records)


def _json_values(text: str) -> list[Any]:
    values: list[Any] = []
    for number, line in enumerate(text.split("\n") if _JSON_LINES.match(text) else [text], 1):
        with parsing(f"JSON at line {number}"):
            value = json.loads(line) if line.strip() and not line.startswith(_COMMENTS) else []
        values += value if isinstance(value, list) else [value]
    return values


def _unwrapped(record: dict[str, Any]) -> list[dict[str, Any]]:
    """The objects in `{"data": […]}`, unless most of the words stand outside them."""
    lists = [value for value in record.values() if isinstance(value, list)]
    inner = [item for items in lists for item in items if isinstance(item, dict)]
    inside, in_all = (json.dumps(v, separators=(",", ":")).count(" ") for v in (inner, record))
    return [_flat(item) for item in inner] if inner and 2 * inside >= in_all else [record]


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """An object such as `"meta": {…}` gives its fields to the record."""
    inner = {k: v for value in record.values() if isinstance(value, dict) for k, v in value.items()}
    outer = {key: value for key, value in record.items() if not isinstance(value, dict)}
    return outer | inner | outer


def _workbook(data: bytes) -> dict[str, Rows]:
    from openpyxl import load_workbook

    with parsing("XLSX"), open_package(data), warnings.catch_warnings(action="ignore"):
        book = load_workbook(BytesIO(data), read_only=True, data_only=True)
        return {s.title: _tidy(_cells(s)) for s in book.worksheets if s.sheet_state == "visible"}


def _cells(sheet: Any) -> Iterator[Iterable[Any]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    yield from sheet.iter_rows(values_only=True)


def _tidy(rows: Iterable[Iterable[Any]]) -> Rows:
    tidy, cells = [], 0
    for values in rows:
        row = [_text(value) for value in values]
        if (cells := cells + max(len(row), 10)) > MAX_CELLS:
            raise InputError(f"it has more than the limit of {MAX_CELLS:,} cells; split it")
        while row and not row[-1]:
            row.pop()
        tidy.append(row)
    return tidy


def _text(value: Any) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if isinstance(value, list):
        return ", ".join(str(item) for item in value)
    # JSON can spell half a surrogate pair, which nothing can store.
    return "" if value is None else str(value).strip().encode(errors="replace").decode()


def column(rows: Rows, i: int) -> list[str]:
    return [row[i] if i < len(row) else "" for row in rows]


def filled(row: list[str]) -> int:
    return sum(map(bool, row))


def header_place(rows: Rows, names: Collection[str]) -> int:
    """The first row below any title: about as wide as the table, and best with one of `names`."""
    widths = [filled(row) for row in rows[:_SAMPLE_ROWS]]
    usual = median_high([width for width in widths if width] or [0])
    wide = [i for i, width in enumerate(widths) if width > usual / 2] or [0]
    named = (i for i, row in enumerate(rows[: wide[0] + 3]) if i in wide and has_name(row, names))
    return next(named, wide[0])


def has_name(row: list[str], names: Collection[str]) -> bool:
    return any(clean(cell).lower() in names for cell in row if len(cell) < 100)
