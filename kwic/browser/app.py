"""The app: finds lines, has them simplified as they come into view, and exports the starred."""

import asyncio
import os
from collections.abc import Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor
from pathlib import Path
from typing import ClassVar

from rich.text import Text
from textual import work
from textual.actions import ActionParseResult
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.widgets import Static

from index.errors import InputError, KwicError
from kwic import api
from kwic.browser.dialogs import Context, Menu, Prompt, key_help
from kwic.browser.review import Review
from kwic.browser.session import Session
from kwic.browser.wording import KEYS, ORDER_NAMES, export_hint, heading, query_hint
from kwic.views.marking import LEGEND
from kwic.views.terminal import plain

_EXPECTED = (KwicError, OSError, BrokenExecutor)
_FIRST_LINES = 60  # shown while the others are still being sorted
_BATCH = 6  # lines simplified together: few, so that the work follows the cursor


class Browser(App[None]):
    CSS_PATH = "browser.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "next_query(1)"),
        Binding("N", "next_query(-1)"),
        Binding("plus,equals_sign", "level(1)"),
        Binding("minus", "level(-1)"),
        Binding("r", "sort"),
        Binding("c", "context"),
        Binding("q", "leave"),
        Binding("ctrl+c", "quit", priority=True),
    ]

    def __init__(
        self, session: Session, executor: Executor, queries: Sequence[str], order: str = "best"
    ) -> None:
        super().__init__()
        self.session, self.review = session, Review(session)
        self._executor, self._queries, self._order = executor, queries, order
        self._query, self._place = queries[0], 0
        self._wanted = asyncio.Event()

    def compose(self) -> ComposeResult:
        yield Static(id="heading")
        yield self.review
        yield Static(id="message")
        rows = [*KEYS[:-1], ({"n": "next in list"} if self._queries[1:] else {}) | KEYS[-1]]
        yield Static(Text("\n").join(map(key_help, rows)), id="keys")

    async def on_mount(self) -> None:
        self._simplify()
        self.redraw()
        if self._query or self.session.selection.starred:
            self._find(self._query)
        else:
            await self.action_ask()

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        try:
            return await super().run_action(action, default_namespace, namespaces)
        except _EXPECTED as error:
            self.say(str(error), "red")
            return True

    def say(self, text: str | Text, style: str = "") -> None:
        shown = plain(text, style) if isinstance(text, str) else text
        self.screen_stack[0].query_one("#message", Static).update(shown)

    def redraw(self) -> None:
        lines = self.review.lines
        query = self._query + f" ({self._place + 1}/{len(self._queries)})" * bool(self._queries[1:])
        text = heading(self.session, query, self._order, lines.cursor, lines.total)
        self.screen_stack[0].query_one("#heading", Static).update(text)
        self.review.sync()
        lines.refresh()
        self._wanted.set()

    def on_line_list_moved(self) -> None:
        self.redraw()

    def on_review_decided(self, event: Review.Decided) -> None:
        self.say(event.text)
        self.redraw()

    @work(exclusive=True, group="find")
    async def _find(self, query: str) -> None:
        session, lines = self.session, self.review.lines
        self.review.detail.problem = ""
        self.say("Searching…")
        try:
            found = await asyncio.to_thread(
                api.search, query, session.corpus, selection=session.selection
            )
            learner = session.job.learner
            first = await asyncio.to_thread(found.sorted, self._order, _FIRST_LINES, learner)
            self._query, lines.cursor = query, 0
            lines.show(first)
            self.say(" ".join([*["No hits."] * (not found), *found.notes]) or LEGEND)
            if len(first) < len(found):
                lines.show(await asyncio.to_thread(found.sorted, self._order, None, learner))
        except _EXPECTED as error:
            self.say(str(error), "red")

    @work(group="simplify")
    async def _simplify(self) -> None:
        session, detail = self.session, self.review.detail
        while await self._wanted.wait():
            self._wanted.clear()
            lines = [line for line in self.review.lines.nearby() if not session.row(line)][:_BATCH]
            if lines and not detail.problem:
                job = session.job
                try:
                    results = await asyncio.wrap_future(self._executor.submit(job.simplify, lines))
                    await asyncio.to_thread(session.receive, job.learner.level, lines, results)
                except _EXPECTED as error:
                    detail.problem = str(error)
                self.redraw()

    async def action_ask(self) -> None:
        await Prompt("Search for", query_hint, self._query).ask(self, self._find)

    def action_next_query(self, step: int) -> None:
        self._place = (self._place + step) % len(self._queries)
        self._find(self._queries[self._place])

    def action_level(self, step: int) -> None:
        self.session.shift_level(step)
        self.review.detail.problem = ""
        self.redraw()

    def action_sort(self) -> None:
        Menu("Sort by", ORDER_NAMES).ask(self, self._sort)

    def _sort(self, order: str) -> None:
        self._order = order
        self._find(self._query)

    def action_context(self) -> None:
        lines = self.review.lines
        if lines.found and (hit := lines.found[lines.cursor : lines.cursor + 1]):
            self.push_screen(Context(hit))

    async def action_export(self) -> None:
        await Prompt("Export the starred lines to", export_hint, "starred.apkg").ask(
            self, self._export
        )

    @work(group="export")
    async def _export(self, name: str) -> None:
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises for ~nobody)
        self.say("Exporting…")
        try:
            job, standing = self.session.job, self.session.standing
            writing = self._executor.submit(job.export_starred, path, standing)
            count = await asyncio.wrap_future(writing)
            self.say(
                f"Wrote {path.resolve()} ({count:,} ★)" if count else "First star a line with s."
            )
        except _EXPECTED as error:
            self.say(str(error), "red")

    def action_leave(self) -> None:
        if any(worker.group == "export" and not worker.is_finished for worker in self.workers):
            raise InputError("The export is still running. Ctrl+C leaves without it.")
        self.exit()
