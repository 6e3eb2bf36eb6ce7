"""Writes records or examples in a format. A format's library is imported only when it is used."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import BinaryIO, TextIO

from index.errors import InputError
from index.query.lines import Line
from index.store.corpus import Corpus
from kwic.exports.files import as_text, writing
from kwic.exports.handout import About, Example
from kwic.exports.tables import Record, write_csv, write_jsonl
from simplify.levels import Level
from simplify.result import Simplified

_TEXT_WRITERS: dict[str, Callable[[Iterable[Record], TextIO], None]] = {
    "jsonl": write_jsonl,
    "csv": write_csv,
    "tsv": partial(write_csv, delimiter="\t"),
}
TABLES = (*_TEXT_WRITERS, "xlsx")
# For each format, the module of this package whose `render` makes it from examples
DOCUMENTS = {"html": "page", "docx": "word", "apkg": "anki"}


def export_lines(
    path: Path | str,
    lines: Iterable[tuple[Line, Simplified | None]],
    corpus: Corpus,
    level: Level | None = None,
    title: str = "",
) -> None:
    """In the format of the path's extension. `level` is the one the lines were simplified to."""
    path = Path(path)
    name = format_of(path, (*TABLES, *DOCUMENTS))
    examples = (Example.of_line(line, result) for line, result in lines)
    with writing(path) as file:
        write_examples(examples, About.of_corpus(corpus, title, level), name, file, saved=True)


def format_of(path: Path, formats: Sequence[str]) -> str:
    extension = path.suffix.lower().lstrip(".")
    if extension not in formats:
        known = ", ".join(f".{name}" for name in formats)
        raise InputError(f"Cannot tell the format of {path}. End it in one of {known}.")
    return extension


def write_examples(
    examples: Iterable[Example], about: About, name: str, file: BinaryIO, saved: bool
) -> None:
    if name in DOCUMENTS:
        file.write(import_module(f"kwic.exports.{DOCUMENTS[name]}").render(examples, about))
    else:
        records = (e.record if name == "jsonl" else about.row(e) for e in examples)
        write_records(records, name, file, saved)


def write_records(records: Iterable[Record], name: str, file: BinaryIO, saved: bool) -> None:
    """`saved` tells a file from standard output."""
    if name == "xlsx":
        from kwic.exports.workbook import workbook

        file.write(workbook(records))
        return
    # Excel reads a CSV file as UTF-8 only if it starts with a byte order mark.
    encoding = "utf-8-sig" if saved and name != "jsonl" else "utf-8"
    with as_text(file, encoding) as text:
        _TEXT_WRITERS[name](records, text)
