"""Rows of words and numbers, in columns."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from kwic.views.terminal import plain

Cell = str | int | float | Text

_BAR_WIDTH = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar(share: float, width: int = _BAR_WIDTH, style: str = "cyan") -> Text:
    whole, part = divmod(round(8 * width * share), 8)
    return Text(("█" * whole + _EIGHTHS[part]).rstrip(), style)


def table(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Iterator[Text]:
    """A row at a time, since rich's Table is slow on thousands. Numbers stand to the right."""
    rows = list(rows)
    if not rows:
        return
    numeric = [isinstance(cell, int | float) for cell in rows[0]]
    cells = [[Text(name, "bold") for name in header], *([_text(c) for c in row] for row in rows)]
    widths = [max(cell_len(cell.plain) for cell in column) for column in zip(*cells, strict=True)]
    for row in cells:
        for cell, width, right in zip(row, widths, numeric, strict=True):
            (cell.pad_left if right else cell.pad_right)(width - cell.cell_len)
        line = Text("  ").join(row)
        line.rstrip()
        yield line


def _text(cell: Cell) -> Text:
    if isinstance(cell, Text):
        return cell
    if isinstance(cell, str):
        return plain(" ".join(cell.split()))
    return Text(f"{cell:,}" if isinstance(cell, int) else f"{cell:,.2f}")
