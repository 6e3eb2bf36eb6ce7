"""Records as an Excel workbook."""

import io
import re
from collections.abc import Iterable
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from index.errors import InputError
from kwic.exports.files import storable
from kwic.exports.tables import Record, table_rows

# Excel's limits. openpyxl would cut a longer text short without a word.
_MAX_ROWS, _MAX_TEXT = 1_048_576, 32_767
_NARROWEST, _WIDEST, _MEASURED_ROWS = 6, 60, 200
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel reads _x0041_ as A
_BOLD = Font(name="Calibri", size=11, bold=True)
_LOOKS: dict[str, dict[str, Any]] = {
    "left": {"alignment": Alignment(horizontal="right")},
    "node": {"alignment": Alignment(horizontal="center"), "font": _BOLD},
}


def workbook(records: Iterable[Record]) -> bytes:
    rows = _rows(records)
    book = Workbook(write_only=True)
    sheet = book.create_sheet("kwic")
    if rows:
        _lay_out(sheet, rows)
        sheet.append([_filled(sheet, name, _styled(sheet, font=_BOLD)) for name in rows[0]])
        # Styling a cell is slow, so a column's one is used again for each row.
        styled = [_styled(sheet, **_LOOKS[name]) if name in _LOOKS else None for name in rows[0]]
        for row in rows[1:]:
            sheet.append([_filled(sheet, *pair) for pair in zip(row, styled, strict=False)])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _rows(records: Iterable[Record]) -> list[list[Any]]:
    rows: list[list[Any]] = []
    for row in table_rows(records):
        rows.append([_value(value) for value in row])
        if len(rows) > _MAX_ROWS:
            raise InputError(f"Excel holds only {_MAX_ROWS:,} rows. Use --limit, or write CSV.")
    return rows


def _value(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    text = _ESCAPE.sub("_x005F_", storable(value))
    if len(text) > _MAX_TEXT:
        raise InputError(f"Excel holds only {_MAX_TEXT:,} characters in a cell. Write CSV instead.")
    return text or None


def _styled(sheet: Any, **look: Any) -> Cell:
    made = WriteOnlyCell(sheet)
    for name, setting in look.items():
        setattr(made, name, setting)
    return made


def _filled(sheet: Any, value: Any, styled: Cell | None) -> Any:
    """openpyxl takes text that starts with = for a formula, and #N/A for an error."""
    if isinstance(value, str) and value.startswith(("=", "#")):
        text = _styled(sheet, value=value, quotePrefix=True)
        text.data_type = "s"
        return text
    if styled:
        styled.value = value
    return styled or value


def _lay_out(sheet: Any, rows: list[list[Any]]) -> None:
    for number, column in enumerate(zip(*rows[:_MEASURED_ROWS], strict=False), 1):
        longest = max(len(str(value or "")) for value in column) + 3
        width = min(max(longest, _NARROWEST), _WIDEST)
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
