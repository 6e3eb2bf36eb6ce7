"""Records as JSON Lines or CSV."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TextIO

from kwic.exports.files import storable

Record = Mapping[str, Any]

# json escapes the first block of control characters; terminals obey the second as well.
_RAW_CONTROL = re.compile("[\x7f-\x9f\u2028\u2029]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def rounded(record: Record) -> Record:
    return {key: round(x, 4) if isinstance(x, float) else x for key, x in record.items()}


def write_jsonl(records: Iterable[Record], file: TextIO) -> None:
    for record in records:
        line = json.dumps(record, ensure_ascii=False)
        file.write(_RAW_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n")


def write_csv(records: Iterable[Record], file: TextIO, delimiter: str = ",") -> None:
    csv.writer(file, delimiter=delimiter).writerows(map(_inert, row) for row in table_rows(records))


def table_rows(records: Iterable[Record]) -> Iterator[list[Any]]:
    """The first record's keys as a header, and each record's values under them."""
    header: list[str] = []
    for record in records:
        if not header:
            yield (header := list(record))
        yield [_cell(record.get(name)) for name in header]


def _cell(value: Any) -> Any:
    """Lists and their items, in words that a spreadsheet's reader can use."""
    if isinstance(value, list):
        words = all(isinstance(item, str) and " " not in item for item in value)
        return (" " if words else "; ").join(map(_cell, value))
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else value


def _inert(value: Any) -> Any:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return value
    return "'" * bool(_FORMULA.match(value)) + storable(value)


def without_formula_guard(cell: str) -> str:
    """Undoes `_inert`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
