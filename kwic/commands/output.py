"""The output options that commands share, and what they lead to."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial, wraps
from pathlib import Path
from typing import Any, TextIO, TypeVar

import click
from rich.console import Console, RenderableType

from kwic.exports.files import replacing
from kwic.exports.tables import Record, write_csv, write_jsonl
from kwic.views.terminal import note, stdout

Item = TypeVar("Item")

DEFAULT_LIMIT = 20
_FILE_WIDTH = 120
_WRITERS: dict[str, Callable[[Iterable[Record], TextIO], None]] = {
    "jsonl": write_jsonl,
    "csv": write_csv,
    "tsv": partial(write_csv, delimiter="\t"),
}
_FORMATS = ("table", *_WRITERS)


@dataclass(frozen=True)
class Output:
    format: str
    path: Path | None
    limit: int | None  # None means all

    def write(
        self,
        items: Iterable[Item],
        record: Callable[[Item], Record],
        view: Callable[[Iterable[Item], Console], Iterable[RenderableType]],
    ) -> None:
        if not self.path:
            self._write(items, record, view, sys.stdout)
            return
        # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
        encoding = "utf-8-sig" if self.format in ("csv", "tsv") else "utf-8"
        with replacing(self.path) as draft, draft.open("w", encoding=encoding, newline="") as file:
            self._write(items, record, view, file)
        note(f"Wrote {self.path}.")

    def _write(
        self,
        items: Iterable[Item],
        record: Callable[[Item], Record],
        view: Callable[[Iterable[Item], Console], Iterable[RenderableType]],
        file: TextIO,
    ) -> None:
        if self.format != "table":
            _WRITERS[self.format](map(record, items), file)
            return
        console = Console(file=file, width=_FILE_WIDTH) if self.path else stdout()
        for block in view(items, console):
            console.print(block)


def output_options(limited: bool = True) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Adds --format, -o and perhaps --limit, and passes them on as one `output`."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @click.option("--format", "chosen", type=click.Choice(_FORMATS), help="[default: table]")
        @click.option(
            "-o",
            "--output",
            "path",
            type=click.Path(dir_okay=False, path_type=Path),
            help="Write to this file, in the format of its extension.",
        )
        @wraps(command)
        def wrapper(
            chosen: str | None, path: Path | None, limit: int | None = None, **others: Any
        ) -> None:
            if limit is None and limited and not path:
                limit = DEFAULT_LIMIT
            command(output=Output(chosen or _format_of(path), path, limit or None), **others)

        limit_help = f"How many to show; 0 means all.  [default: {DEFAULT_LIMIT}, or all with -o]"
        option = click.option("-n", "--limit", type=click.IntRange(0), metavar="N", help=limit_help)
        return option(wrapper) if limited else wrapper

    return decorate


def _format_of(path: Path | None) -> str:
    extension = path.suffix.lower().lstrip(".") if path else "txt"
    if extension == "txt":
        return "table"
    if extension not in _FORMATS:
        known = ", ".join(f".{name}" for name in ("txt", *_FORMATS[1:]))
        raise click.UsageError(
            f"Cannot tell the format of {path}. End it in {known}, or give --format."
        )
    return extension
