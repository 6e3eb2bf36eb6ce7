"""The two consoles, and the one way that users' text gets onto them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any

from rich.console import Console
from rich.text import Text

from index.progress import Advance

# Control characters, and those that reorder a line
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # handled once, in the command group


@cache
def stdout() -> Console:
    return _Console(highlight=False, markup=False, emoji=False)


@cache
def stderr() -> Console:
    return _Console(stderr=True, highlight=False, markup=False, emoji=False)


def printable(text: str) -> str:
    """Keeps the length, so that positions in the text stay right."""
    return _UNSAFE.sub("\ufffd", text)


def plain(text: str, style: str = "") -> Text:
    """The style is a span, so that it does not spread to what is added to the text."""
    return Text.assemble((printable(text), style))


def note(*messages: str) -> None:
    for message in messages:
        stderr().print(plain(message, "dim"), soft_wrap=True)


@contextmanager
def meanwhile(rows: Iterable[Text]) -> Iterator[None]:
    """Shows the rows until the block ends. Only those that fit the screen can be erased."""
    from rich.live import Live

    fitting = islice(rows, max(0, stdout().height - 3))
    shown = Text("\n").join([*fitting, Text()])  # a progress bar may draw on the last row
    streams: dict[str, Any] = {"redirect_stdout": False, "redirect_stderr": False}
    with Live(shown, console=stdout(), auto_refresh=False, transient=True, **streams):
        yield


@contextmanager
def progress_bar(description: str, total: float | None) -> Iterator[Advance]:
    if not stderr().is_terminal:
        note(f"{description}…")
        yield lambda _: None
        return
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=stderr(), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(printable(description), total=total)
        yield lambda amount: bar.advance(task, amount)
