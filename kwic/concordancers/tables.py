"""Tables with a left context, a node and a right context."""

import re
from statistics import median

from index.errors import InputError
from index.readers.paragraphs import SENTENCE_END, clean
from index.readers.tables import Rows, column, filled
from kwic.concordancers.lines import ForeignLine
from kwic.exports.tables import without_formula_guard

# As AntConc, Sketch Engine, CQPweb, #LancsBox, quanteda and kwic itself head them
_HEADERS = (
    re.compile(r"(left|l)( ?context)?|context ?(before|left)|before|pre"),
    re.compile(r"node|kwic|hit|query ?item|key ?word|match|search ?(term|word)"),
    re.compile(r"(right|r)( ?context)?|context ?(after|right)|after|post"),
)
_PREAMBLE = 30  # rows about the query that may stand above the header
_LONGEST_HEADER = 40
_SAMPLE_ROWS = 200
_NODE_WORDS = 3

Places = tuple[int, ...]  # of the left, node and right columns


def read_headed(rows: Rows) -> list[ForeignLine] | None:
    for i, header in enumerate(rows[:_PREAMBLE]):
        if places := _named_places(header):
            return _lines(rows, i + 1, header, places)
    return None


def read_unheaded(rows: Rows) -> list[ForeignLine] | None:
    """Only where a column of few words stands in the middle of sentences."""
    sample = [row for row in rows if filled(row) > 1][:_SAMPLE_ROWS]
    for i in range(1, max(map(len, sample), default=0) - 1):
        if _are_concordance(*(column(sample, j) for j in (i - 1, i, i + 1))):
            start = next(j for j, row in enumerate(rows) if len(row) > i)
            return _lines(rows, start, [], (i - 1, i, i + 1))
    return None


def _named_places(header: list[str]) -> Places:
    names = [
        re.sub(r"[\W_]+", " ", clean(cell[:_LONGEST_HEADER])).strip().lower() for cell in header
    ]
    found = [[i for i, name in enumerate(names) if known.fullmatch(name)] for known in _HEADERS]
    if found[1] and bool(found[0]) != bool(found[2]):
        side = "right" if found[0] else "left"
        raise InputError(f"it has no column for the {side} context; add one, or give --as-text")
    if not all(found):
        return ()
    left, right = found[0][0], found[2][0]
    # "Hit" may also head the column of line numbers.
    return left, min(found[1], key=lambda i: not left < i < right), right


def _are_concordance(left: list[str], nodes: list[str], right: list[str]) -> bool:
    before, within, after = (
        median(len(c.split()) for c in cells) for cells in (left, nodes, right)
    )
    runs_on = sum(
        not SENTENCE_END.search(a[-5:]) and any(map(str.isalpha, node)) and not b[:1].isupper()
        for a, node, b in zip(left, nodes, right, strict=True)
    )
    return (
        within <= _NODE_WORDS and min(before, after) > max(within, 1) and runs_on >= len(left) / 2
    )


def _lines(rows: Rows, start: int, header: list[str], places: Places) -> list[ForeignLine]:
    body = [(number, row) for number, row in enumerate(rows, 1) if number > start and any(row)]
    width = max(len(header), max(places) + 1, *(len(row) for _, row in body))
    others = {
        i: name
        for i, name in enumerate(_distinct_names(header, width))
        if i not in places and (any(header[i : i + 1]) or any(any(r[i : i + 1]) for _, r in body))
    }
    lines = []
    for number, row in body:
        cells = [*map(without_formula_guard, row)] + [""] * (width - len(row))
        left, node, right = (cells[i] for i in places)
        has_node = bool(clean(node))
        if has_node and row != header:
            lines.append(
                ForeignLine(left, node, right, {name: cells[i] for i, name in others.items()})
            )
        elif not has_node and (left or right) and not _is_remark(row):
            raise InputError(f"row {number} has no search word in column {places[1] + 1}")
    return lines


def _is_remark(row: list[str]) -> bool:
    """A comment or a total in the first cell."""
    return filled(row) == 1 and bool(row[0])


def _distinct_names(header: list[str], width: int) -> list[str]:
    """A blank or repeated name gets its column's number, and never takes another column's name."""
    given = [clean(cell) for cell in header] + [""] * (width - len(header))
    names: list[str] = []
    for number, name in enumerate(given, 1):
        if not name or name in names:
            name = f"{name or 'column'}{number}"
            while name in given or name in names:
                name += "_"
        names.append(name)
    return names
