"""Original and simplified sentences, each aligned on the search word. Nothing is cropped."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

from kwic.views.marking import LEGEND, Marked, explanations, glosses, mark_original, mark_simplified
from kwic.views.terminal import plain
from simplify.result import Simplified

# Narrower than this, the simplified sentence goes under the original.
_SIDE_BY_SIDE_FROM = 110
_NUMBER_WIDTH = 4
_DIVIDER = Text(" │ ", "dim")


class Shown(NamedTuple):
    result: Simplified
    nodes: Sequence[tuple[int, int]] = ()  # the characters that the search word's parts take
    before: str = ""  # neighbouring sentences
    after: str = ""


def side_by_side(results: Iterable[Shown], console: Console) -> Iterator[Text]:
    """One block of rows for each sentence, so that long output streams."""
    stacked = console.width < _SIDE_BY_SIDE_FROM
    full = max(10, console.width - _NUMBER_WIDTH)
    width = full - 2 if stacked else (full - _DIVIDER.cell_len) // 2
    for number, (result, nodes, before, after) in enumerate(results, 1):
        if number == 1:
            yield _heading(width, stacked, console)
        original = _aligned(mark_original(result, nodes), width, console)
        simplified = _aligned(mark_simplified(result, nodes), width, console)
        rows = (
            _stack(original, simplified, result) if stacked else _pair(original, simplified, width)
        )
        rows = [*_neighbour(before, full, console), *rows, *_neighbour(after, full, console)]
        rows += _notes(result, width, stacked, console)
        rows += [row for text in explanations(result) for row in text.wrap(console, full)]
        labels = [
            plain(f"{number % 1000:>3} ", "dim"),
            *[Text(" " * _NUMBER_WIDTH)] * (len(rows) - 1),
        ]
        block = [label + row for label, row in zip(labels, rows, strict=True)]
        for row in block:
            row.rstrip()
        yield Text("\n").join([*block, _rule(width, stacked)])


def _neighbour(text: str, width: int, console: Console) -> list[Text]:
    return list(plain(text, "dim").wrap(console, width)) if text else []


def _heading(width: int, stacked: bool, console: Console) -> Text:
    indent = Text(" " * _NUMBER_WIDTH)
    titles = (
        Text("original, then → simplified", "bold")
        if stacked
        else plain("original".center(width), "bold")
        + _DIVIDER
        + Text("simplified".center(width).rstrip(), "bold")
    )
    legend = [indent + row for row in LEGEND.wrap(console, console.width - _NUMBER_WIDTH)]
    return Text("\n").join([*legend, Text(), indent + titles, _rule(width, stacked)])


def _rule(width: int, stacked: bool) -> Text:
    line = "─" * (width + 2) if stacked else "─" * (width + 1) + "┼" + "─" * (width + 1)
    return Text(" " * _NUMBER_WIDTH + line, "dim")


def _aligned(marked: Marked, width: int, console: Console) -> tuple[list[Text], list[Text]]:
    """The rows above the search word's row, and the rest. The word starts at a fixed column."""
    text, (start, end) = marked
    if start == end:
        return [], list(text.wrap(console, width))
    column = max(0, (width - 10) // 2)
    split = _last_words(text[:start], column)
    above: list[Text] = []
    rest = split
    while rest:  # filled from the end, so that the text runs on into the search word's row
        top = _last_words(text[:rest], width)
        top = top if top < rest else max(0, rest - width // 2)
        above.insert(0, Text(" " * (width - text[top:rest].cell_len)) + text[top:rest])
        rest = top
    lead = Text(" " * (column - text[split:start].cell_len))
    return above, list((lead + text[split:]).wrap(console, width))


def _last_words(left: Text, width: int) -> int:
    """Where the longest run of final words that fits `width` starts."""
    starts = [
        i for i in range(max(0, len(left) - width), len(left)) if not i or left.plain[i - 1] == " "
    ]
    return next((i for i in starts if left[i:].cell_len <= width), len(left))


def _pair(
    original: tuple[list[Text], list[Text]], simplified: tuple[list[Text], list[Text]], width: int
) -> list[Text]:
    above = max(len(original[0]), len(simplified[0]))
    sides = [[Text()] * (above - len(top)) + top + rest for top, rest in (original, simplified)]
    rows = []
    for left, right in zip_longest(*sides, fillvalue=Text()):
        padded = left.copy()
        padded.truncate(width, pad=True)
        rows.append(padded + _DIVIDER + right)
    return rows


def _stack(
    original: tuple[list[Text], list[Text]],
    simplified: tuple[list[Text], list[Text]],
    result: Simplified,
) -> list[Text]:
    """A sentence without changes is shown once."""
    first, second = [*original[0], *original[1]], [*simplified[0], *simplified[1]]
    if not result.changes:
        return [Text("  ") + row for row in second]
    arrows = [plain("→ ", "green"), *[Text("  ")] * (len(second) - 1)]
    return [Text("  ") + row for row in first] + [
        a + row for a, row in zip(arrows, second, strict=True)
    ]


def _notes(result: Simplified, width: int, stacked: bool, console: Console) -> list[Text]:
    margin = Text("  ") if stacked else Text(" " * width) + _DIVIDER
    return [margin + row for row in glosses(result).wrap(console, width)] if result.hard else []
