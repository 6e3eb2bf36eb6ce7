"""Original and simplified sentences, each aligned on the search word. Nothing is cropped."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

from kwic.views.marking import LEGEND, Marked, explanations, glosses, mark_original, mark_simplified
from kwic.views.rows import Row, blank, last_words, wrapped, wrapped_from_the_end
from kwic.views.terminal import plain
from simplify.result import Simplified

# Narrower than this, the simplified sentence goes under the original.
_SIDE_BY_SIDE_FROM = 110
_NUMBER_WIDTH = 4
_DIM, _BOLD = Style(dim=True), Style(bold=True)
_DIVIDER, _NEW_LINE = Segment(" │ ", _DIM), Segment.line()

_Aligned = tuple[list[Row], list[Row]]  # those above the search word's row, and the rest


class Shown(NamedTuple):
    result: Simplified
    nodes: Sequence[tuple[int, int]] = ()  # the characters that the search word's parts take
    before: str = ""  # neighbouring sentences
    after: str = ""


def side_by_side(results: Iterable[Shown], console: Console) -> Iterator[Segments]:
    """One block of rows for each sentence, so that long output streams."""
    stacked = console.width < _SIDE_BY_SIDE_FROM
    full = max(10, console.width - _NUMBER_WIDTH)
    width = full - 2 if stacked else (full - _DIVIDER.cell_length) // 2
    rule = [Segment("─" * (width + 2) if stacked else "─┼─".join(["─" * width] * 2), _DIM)]
    margin = [blank(2)] if stacked else [blank(width), _DIVIDER]
    for number, (result, nodes, before, after) in enumerate(results, 1):
        if number == 1:
            yield _block("", [*wrapped(LEGEND, full), [], _titles(width, stacked), rule])
        original = simplified = _aligned(mark_original(result, nodes), width)
        if result.changes or result.hard:
            simplified = _aligned(mark_simplified(result, nodes), width)
        sides = original, simplified
        rows = [
            *_neighbour(before, full),
            *(_stack(*sides, result) if stacked else _pair(*sides, width)),
            *_neighbour(after, full),
            *(margin + row for row in wrapped(glosses(result), width)),
            *(row for text in explanations(result) for row in wrapped(text, full)),
        ]
        yield _block(f"{number % 1000:>3} ", [*rows, rule])


def _block(label: str, rows: list[Row]) -> Segments:
    segments = []
    for i, row in enumerate(rows):
        if row:
            segments += [Segment(label, _DIM) if label and not i else blank(_NUMBER_WIDTH), *row]
        segments.append(_NEW_LINE)
    return Segments(segments)


def _neighbour(text: str, width: int) -> list[Row]:
    return wrapped(plain(text, "dim"), width) if text else []


def _titles(width: int, stacked: bool) -> Row:
    if stacked:
        return [Segment("original, then → simplified", _BOLD)]
    left, right = "original".center(width), "simplified".center(width).rstrip()
    return [Segment(left, _BOLD), _DIVIDER, Segment(right, _BOLD)]


def _aligned(marked: Marked, width: int) -> _Aligned:
    """The search word starts at a fixed column."""
    text, (start, end) = marked
    if start == end:
        return [], wrapped(text, width)
    column = max(0, (width - 10) // 2)
    split = last_words(text.plain, start, column)
    indent = column - cell_len(text.plain[split:start])
    return wrapped_from_the_end(text, width, split), wrapped(text, width, split, indent)


def _pair(original: _Aligned, simplified: _Aligned, width: int) -> list[Row]:
    above = max(len(original[0]), len(simplified[0]))
    empty: Row = []
    sides = [[empty] * (above - len(top)) + top + rest for top, rest in (original, simplified)]
    return [
        [
            *left,
            blank(width - cell_len("".join([segment.text for segment in left]))),
            *([_DIVIDER, *right] if right else [Segment(" │", _DIM)]),
        ]
        for left, right in zip_longest(*sides, fillvalue=empty)
    ]


def _stack(original: _Aligned, simplified: _Aligned, result: Simplified) -> list[Row]:
    """A sentence without changes is shown once."""
    first = [[blank(2), *row] for row in chain(*original)] if result.changes else []
    second = [[blank(2), *row] for row in chain(*simplified)]
    if result.changes:
        second[0][0] = Segment("→ ", Style(color="green"))
    return first + second
