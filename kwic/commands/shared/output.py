"""The output options that commands share, and what they lead to."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import wraps
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

import click
from rich.console import Console, RenderableType
from rich.segment import Segments

from index.errors import InputError
from index.readers.paragraphs import clean
from kwic.commands.shared.destination import destination_option
from kwic.commands.shared.options import Command
from kwic.exports.files import as_text, writing
from kwic.exports.formats import TABLES, format_of, write_examples, write_records
from kwic.exports.handout import About, Example
from kwic.exports.tables import Record
from kwic.views.terminal import note, plain, stdout

Item = TypeVar("Item")
View = Callable[[Iterable[Item], Console], Iterable[RenderableType]]

DEFAULT_LIMIT = 20
_FILE_WIDTH = 120
_ARCHIVES = ("xlsx", "docx", "apkg")


@dataclass(frozen=True)
class Output:
    format: str
    path: Path | None
    limit: int | None  # None means all
    title: str = ""

    @property
    def on_screen(self) -> bool:
        return self.format == "table" and not self.path and sys.stdout.isatty()

    def write(
        self, items: Iterable[Item], record: Callable[[Item], Record], view: View[Item]
    ) -> None:
        def save(items: Iterable[Item], file: BinaryIO) -> None:
            write_records(map(record, items), self.format, file, bool(self.path))

        self._send(items, view, save)

    def publish(
        self,
        items: Iterable[Item],
        example: Callable[[Item], Example],
        view: View[Item],
        about: About,
    ) -> None:
        """Like `write`, for lines and sentences, which can also become documents."""
        about = replace(about, title=self.title or clean(about.title))

        def save(items: Iterable[Item], file: BinaryIO) -> None:
            write_examples(map(example, items), about, self.format, file, bool(self.path))

        self._send(items, view, save, about.colophon)

    def _send(
        self,
        items: Iterable[Item],
        view: View[Item],
        save: Callable[[Iterable[Item], BinaryIO], None],
        colophon: str = "",
    ) -> None:
        if self.path and self.path.is_file():
            rest = iter(items)
            if not (first := list(islice(rest, 1))):
                note(f"There is nothing to write, so {self.path} stays as it is.")
                return
            items = chain(first, rest)
        if self.format == "table":
            self._show(items, view, colophon)
            return
        with self.opened() as file:
            save(items, file)

    def _show(self, items: Iterable[Item], view: View[Item], colophon: str) -> None:
        if not self.path:
            for block in view(items, stdout()):
                stdout().print(block)
            return
        with self.opened() as file, as_text(file) as text:
            console = Console(file=text, width=_FILE_WIDTH)
            for block in view(items, console):
                if isinstance(block, Segments):  # laid out already, and a file takes no styles
                    text.write("".join([segment.text for segment in block.segments]))
                else:
                    console.print(block)
            if colophon:
                console.print(plain(f"\n{colophon}"))

    @contextmanager
    def opened(self) -> Iterator[BinaryIO]:
        if not self.path:
            yield sys.stdout.buffer
            return
        with writing(self.path) as file:
            yield file
        note(f"Wrote {self.path}.")


def output_options(
    limited: bool = True, documents: Iterable[str] = ()
) -> Callable[[Command], Command]:
    """Adds --format, -o and perhaps --limit and --title, and passes them on as one `output`."""
    formats = (*TABLES, *documents)

    def decorate(command: Command) -> Command:
        @click.option(
            "--format", "chosen", type=click.Choice(["table", *formats]), help="[default: table]"
        )
        @destination_option("Write to this file, in the format of its extension.", required=False)
        @wraps(command)
        def wrapper(
            chosen: str | None,
            path: Path | None,
            limit: int | None = None,
            title: str = "",
            **others: Any,
        ) -> None:
            if limit is None and limited and not path:
                limit = DEFAULT_LIMIT
            output = Output(_format(chosen, path, formats), path, limit or None, clean(title))
            command(output=output, **others)

        decorated = _title_option(wrapper) if documents else wrapper
        return _limit_option(decorated) if limited else decorated

    return decorate


_limit_option = click.option(
    "-n",
    "--limit",
    type=click.IntRange(0),
    metavar="N",
    help=f"How many to show; 0 means all.  [default: {DEFAULT_LIMIT}, or all with -o]",
)
_title_option = click.option("--title", default="", help="The heading of a page, document or deck.")


def _format(chosen: str | None, path: Path | None, formats: Sequence[str]) -> str:
    if not path and chosen in _ARCHIVES:
        raise click.UsageError(f"That format needs a file: add -o NAME.{chosen}.")
    if chosen and path and path.suffix.lower()[1:] in {*_ARCHIVES} - {chosen}:
        raise click.UsageError(f"A file named {path.name} would not open as {chosen}.")
    if chosen or not path:
        return chosen or "table"
    try:
        extension = format_of(path, ("txt", *formats))
    except InputError as error:
        raise click.UsageError(f"{error} Or give --format.") from error
    return "table" if extension == "txt" else extension
