"""The current line in full, original beside simplified, with a cursor on one of its words."""

from itertools import chain
from typing import TYPE_CHECKING

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from index.query.lines import Line
from kwic.browser.rendering import headword, outcome, picked_row, sentence
from kwic.browser.session import Row, Session
from kwic.views.concordance import marked_sentence
from kwic.views.marking import explanations, mark_original, mark_simplified
from kwic.views.terminal import plain

if TYPE_CHECKING:
    from simplify.target import Target

WAITING = "Simplifying… The very first run downloads the models, about 1 GB."


class Detail(Vertical):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.line: Line | None = None
        self.problem = ""  # why nothing is being simplified
        self._chosen: int | None = None  # the place in the row's words

    def compose(self) -> ComposeResult:
        with Horizontal(id="sentences"):
            for name in ("original", "simplified"):
                with VerticalScroll(id=f"{name}-pane", can_focus=False) as pane:
                    pane.border_title = name
                    yield Static()
        yield Static(id="word")

    @property
    def row(self) -> Row | None:
        return self.session.row(self.line) if self.line else None

    @property
    def hard_places(self) -> list[int]:
        """Of the words that there is something to decide about."""
        if not (row := self.row):
            return []
        spans = {target.span for target in self.session.reviser.targets(row.passage, row.own)}
        known = self.session.standing.known
        return [
            i for i, w in enumerate(row.words) if w.span in spans and w.entry.lemma not in known
        ]

    @property
    def place(self) -> int:
        """Until the user moves it, on the first hard word, or else on the search word."""
        if self._chosen is not None or not (row := self.row):
            return self._chosen or 0
        searched = (i for i, word in enumerate(row.words) if word.tokens[0] in row.passage.marks)
        return next(chain(self.hard_places, searched), 0)

    @property
    def word(self) -> "Target | None":
        return row.words[self.place] if (row := self.row) and row.words else None

    def choose(self, place: int) -> None:
        if (row := self.row) and row.words:
            self._chosen = place % len(row.words)
            self.show(self.line)

    def show(self, line: Line | None) -> None:
        if line != self.line:
            self.line, self._chosen = line, None
        *sentences, about = self._texts()
        self.query_one("#word", Static).update(about)
        for pane, text in zip(self.query(VerticalScroll), sentences, strict=True):
            if text != (shown := pane.query_one(Static)).content:
                shown.update(text)
                row = picked_row(text, self.app.console, pane.size.width - 1)
                pane.scroll_to(y=max(0, row - pane.size.height // 2), animate=False)
        self.query_one("#simplified-pane").border_title = f"for {self.session.level.name}"
        self.query_one("#original-pane").border_subtitle = plain(line.doc if line else "")

    def _texts(self) -> tuple[Text, Text, Text]:
        line, row, word = self.line, self.row, self.word
        if not line:
            return Text(), Text(), Text()
        if not row:
            waiting = plain(self.problem, "red") if self.problem else plain(WAITING, "dim")
            return marked_sentence(line), waiting, Text()
        shown, span = self.session.shown(row), word.span if word else None
        simplified = sentence(mark_simplified, shown, line.mark_spans, span)
        about = [headword(word, self.session), outcome(word, row, self.session)] if word else []
        return (
            sentence(mark_original, shown, line.mark_spans, span),
            Text("\n").join([simplified, *explanations(shown)]),
            Text("\n").join(about),
        )
