"""The list of hits. Only the rows on screen are ever read from the corpus."""

from functools import lru_cache
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from index.query.lines import Line
from kwic.api import Concordance
from kwic.browser.rendering import list_row
from kwic.browser.session import Session

_REMEMBERED_LINES = 2_000


class LineList(ScrollView, can_focus=True, inherit_bindings=False):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"line-list--cursor"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(-1)"),
        Binding("down", "step(1)"),
        Binding("pageup", "page(-1)"),
        Binding("pagedown,space", "page(1)"),
        Binding("home", "end(-1)"),
        Binding("end", "end(1)"),
    ]

    class Moved(Message):
        """The cursor is on another line, or other lines are in view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.cursor = 0
        self.found: Concordance | None = None
        self.line = lru_cache(_REMEMBERED_LINES)(self._read)

    @property
    def total(self) -> int:
        return self.found.total if self.found is not None else 0

    def show(self, found: Concordance) -> None:
        """It may hold only the first lines, while the others are still being sorted."""
        self.found = found
        self.line.cache_clear()
        self.virtual_size = Size(0, found.total)
        self.move_to(self.cursor)

    def _read(self, i: int) -> Line | None:
        return next(self.found[i : i + 1].lines(context=1), None) if self.found else None

    def nearby(self) -> list[Line]:
        """The cursor's line, then those in view, then the next page."""
        top = self.scroll_offset.y
        places = dict.fromkeys([self.cursor, *range(top, top + 2 * self.size.height)])
        return list(filter(None, map(self.line, places)))

    def move_to(self, i: int) -> None:
        self.cursor = max(0, min(i, self.total - 1))
        self.scroll_to_region(Region(0, self.cursor, 1, 1), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved())

    def action_step(self, step: int) -> None:
        self.move_to(self.cursor + step)

    def action_page(self, step: int) -> None:
        self.move_to(self.cursor + step * self.size.height)

    def action_end(self, step: int) -> None:
        self.move_to(step * self.total)

    def on_click(self, event: events.Click) -> None:
        self.move_to(self.scroll_offset.y + event.y)

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.post_message(self.Moved())

    def render_line(self, y: int) -> Strip:
        i, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        line = self.line(i)
        text = list_row(line, self.session, width - 1) if line else Text("  …" * (i < self.total))
        is_current = i == self.cursor and i < self.total
        text = Text.assemble("▶" if is_current else " ", text)
        style = self.get_component_rich_style("line-list--cursor") if is_current else None
        strip = Strip(text.render(self.app.console)).adjust_cell_length(width)
        return strip.apply_style(self.rich_style + style)
