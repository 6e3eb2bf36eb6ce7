"""Plain concordance lines, aligned on the search word."""

from collections.abc import Iterable, Iterator

from rich.cells import cell_len
from rich.text import Text

from index.query.lines import Line
from kwic.views.terminal import plain

NODE_STYLE = "bold cyan"
_MAX_SOURCE = 24
_SOURCE_FROM_WIDTH = 110


def marked_sentence(line: Line) -> Text:
    text = plain(line.sentence.text)
    for span in line.mark_spans:
        text.stylize(NODE_STYLE, *span)
    return text


def crop_left(text: Text, width: int) -> Text:
    """Right-aligned in `width` cells, losing its start if need be."""
    if text.cell_len > width:
        start = len(text) - width + 1
        while cell_len(text.plain[max(start, 0) :]) >= width:
            start += 1
        text = Text("…") + text[max(start, 0) :]
    return Text(" " * (width - text.cell_len)) + text


def _without_middle(node: Text, width: int) -> Text:
    """A hit in two parts keeps both ends in view: *führt die Reg… ein*."""
    if node.cell_len <= width or " " not in node.plain:
        return node
    cut = node.plain.rindex(" ")
    opening, closing = node[:cut], node[cut:]
    opening.truncate(max(1, width - closing.cell_len), overflow="ellipsis")
    return opening + closing


def in_context(lines: Iterable[Line]) -> Iterator[Text]:
    """Whole sentences, between their neighbours."""
    for line in lines:
        text, (start, end) = marked_sentence(line), line.node_span
        marked = Text.assemble(text[:start], "‹", text[start:end], "›", text[end:])
        parts = (plain(line.before, "dim"), marked, plain(line.after, "dim"))
        yield Text(" ").join(filter(None, parts)) + plain(f"  ({line.doc})\n", "dim")


def concordance(lines: Iterable[Line], width: int) -> Iterator[Text]:
    source_width = _MAX_SOURCE if width >= _SOURCE_FROM_WIDTH else 0
    width -= source_width
    left_width = max(1, (width - 10) // 2)
    for line in lines:
        text, (start, end) = marked_sentence(line), line.node_span
        # The extra space on each side sets the search word off where there is no colour.
        node = _without_middle(text[start:end], width - left_width - 4)
        row = crop_left(text[:start], left_width) + " " + node + " " + text[end:]
        row.truncate(width, overflow="ellipsis", pad=bool(source_width))
        if source_width:
            source = plain(f"  {line.doc}", "dim")
            source.truncate(source_width, overflow="ellipsis")
            row += source
        yield row
