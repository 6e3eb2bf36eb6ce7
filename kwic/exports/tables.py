"""Records as JSON Lines or CSV."""

import csv
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, TextIO

Record = Mapping[str, Any]

# json escapes the first block of control characters; terminals obey the second as well.
_RAW_CONTROL = re.compile("[\x7f-\x9f\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")


def rounded(record: Record) -> Record:
    return {key: round(x, 4) if isinstance(x, float) else x for key, x in record.items()}


def write_jsonl(records: Iterable[Record], file: TextIO) -> None:
    for record in records:
        line = json.dumps(record, ensure_ascii=False)
        file.write(_RAW_CONTROL.sub(lambda match: f"\\u{ord(match[0]):04x}", line) + "\n")


def write_csv(records: Iterable[Record], file: TextIO, delimiter: str = ",") -> None:
    writer = csv.writer(file, delimiter=delimiter)
    for i, record in enumerate(records):
        if not i:
            writer.writerow(map(_inert, record))
        writer.writerow(_inert(cell(value)) for value in record.values())


def cell(value: Any) -> Any:
    """Lists and their items, in words that a spreadsheet's reader can use."""
    if isinstance(value, list):
        words = all(isinstance(item, str) and " " not in item for item in value)
        return (" " if words else "; ").join(map(cell, value))
    if isinstance(value, dict) and "replacement" in value:
        return f"{value['original'].strip()} → {value['replacement'] or '∅'}"
    if isinstance(value, dict) and "gloss" in value:
        return f"{value['word']} ({value['level']}){': ' * bool(value['gloss'])}{value['gloss']}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict) else value


def storable(text: str) -> str:
    """Without the characters that XML forbids or a terminal obeys."""
    return _CONTROL.sub("\ufffd", text)


def _inert(value: Any) -> Any:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    if not isinstance(value, str):
        return value
    return "'" * bool(_FORMULA.match(value)) + storable(value)
