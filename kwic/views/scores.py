"""Scores in a table, one row for each system."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from kwic.exports.tables import Record
from kwic.views.tables import Cell, table


def score_table(records: Iterable[Record]) -> Iterator[Text]:
    rows = list(records)
    return table(list(rows[0]) if rows else [], ([*map(_cell, row.values())] for row in rows))


def _cell(value: Cell | None) -> Cell:
    """A score that is not defined is a dash."""
    if value is None:
        return "-"
    return f"{value:.3f}" if isinstance(value, float) else value
