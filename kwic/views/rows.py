"""Breaks styled text into rows. Rich's own `wrap` would take most of a long export's time."""

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text

Row = list[Segment]


def blank(width: int) -> Segment:
    return Segment(" " * width)


def wrapped(text: Text, width: int, start: int = 0, indent: int = 0) -> list[Row]:
    """From `start`, with the first row indented. A word wider than a row is cut."""
    plain, rows = _on_one_line(text).rstrip(), []
    while start < len(plain):
        end = min(len(plain), start + width - indent)
        while end > start + 1 and cell_len(plain[start:end]) > width - indent:
            end -= 1
        if end < len(plain) and (space := plain.rfind(" ", start, end + 1)) > start:
            end = space
        rows.append([blank(indent), *_part(plain, text.spans, start, end)])
        start, indent = len(plain) - len(plain[end:].lstrip()), 0
    return rows


def wrapped_from_the_end(text: Text, width: int, end: int) -> list[Row]:
    """Up to `end`, right-aligned, so that the last row is full and runs on into the next."""
    plain, rows = _on_one_line(text), []
    while end:
        start = last_words(plain, end, width)
        start = start if start < end else max(0, end - max(1, width // 2))
        rows.append(
            [blank(width - cell_len(plain[start:end])), *_part(plain, text.spans, start, end)]
        )
        end = start
    return rows[::-1]


def last_words(plain: str, end: int, width: int) -> int:
    """Where the longest run of words that ends at `end` and fits `width` starts."""
    start = max(0, end - width)
    while start < end:
        if (not start or plain[start - 1] == " ") and cell_len(plain[start:end]) <= width:
            break
        start = plain.find(" ", start, end) + 1 or end
    return start


def _on_one_line(text: Text) -> str:
    return text.plain.replace("\n", " ").replace("\t", " ")


def _part(plain: str, spans: list[Span], start: int, end: int) -> Row:
    """Without final spaces. The spans are in order, and do not overlap."""
    row = []
    end = start + len(plain[start:end].rstrip())
    for opens, closes, style in spans:
        if opens < end and start < closes:
            opens, closes = max(opens, start), min(closes, end)
            row += [Segment(plain[start:opens]), Segment(plain[opens:closes], Style.parse(style))]
            start = closes
    return [*row, Segment(plain[start:end])]
