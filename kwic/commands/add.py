"""`kwic add`"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from index.errors import InputError
from kwic.commands.shared.options import FILE, lang_option
from kwic.corpora import sample_folders
from kwic.views.terminal import note, plain, stderr

if TYPE_CHECKING:
    from index.adding import AddReport

_NAMES_SHOWN = 5
_REASONS_SHOWN = 100


def _columns(context: click.Context, option: click.Parameter, value: str | None) -> list[str]:
    from index.readers.vertical import check_columns

    if value is None:
        return []
    columns = [name.strip().lower() for name in value.split(",")]
    try:
        check_columns(columns)
    except InputError as error:
        raise click.BadParameter(str(error)) from error
    return columns


@click.command()
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(exists=True, readable=False, path_type=Path)
)
@click.option(
    "-c",
    "--corpus",
    required=True,
    metavar="NAME",
    help="The corpus to add to; it is made if it is new.",
)
@lang_option(help="[default: the corpus's; a new one detects it]")
@click.option("--meta", type=FILE, help="A table with a row of metadata for each file.")
@click.option(
    "--columns",
    metavar="word,lemma,pos",
    callback=_columns,
    help="What the columns of a vertical file hold; - leaves one out.",
)
@click.option(
    "--text-column",
    default="",
    metavar="NAME|N",
    help="A table's column of text.  [default: the one named so, else the longest]",
)
@click.option(
    "--check-language/--no-check-language",
    default=True,
    help="Whether to skip text in another language.  [default: skip it]",
)
def command(paths: tuple[Path, ...], corpus: str, lang: str | None, **options: Any) -> None:
    """Index files, folders and archives.

    Reads text, Markdown, HTML, XML, DOCX, PDF, EPUB, subtitles, tables, CoNLL-U and vertical
    files. Run it again to take in what has changed, or to go on after an interruption.

    \b
    kwic add articles/ --corpus news
    kwic add tagged.vrt --corpus tagged --lang es --columns word,lemma,pos
    """
    from index.adding import add_files
    from index.store.catalogue import corpus_exists, set_current

    if corpus in sample_folders():
        raise click.UsageError(f"'{corpus}' is a model-written sample. Give --corpus another name.")
    report = add_files(paths, corpus, lang, **options)
    if corpus_exists(corpus):
        set_current(corpus)
    _summarise(report, corpus)
    if report.skipped:
        raise click.exceptions.Exit(1)


def _summarise(report: "AddReport", corpus: str) -> None:
    groups = {
        "added": report.added,
        "replaced": report.replaced,
        "unchanged": report.unchanged,
        "already there": [f"{name} (as {twin})" for name, twin in report.duplicates.items()],
        "removed": report.removed,
    }
    for label, names in groups.items():
        _list(label.capitalize(), names)
    _list("No file matches these rows of --meta", report.unused_metadata)
    for name, reason in report.skipped[:_REASONS_SHOWN]:
        stderr().print(plain(f"Skipped {name}: {reason}.", "yellow"), soft_wrap=True)
    _list("Also skipped", [name for name, _ in report.skipped[_REASONS_SHOWN:]])
    counts = {label: len(names) for label, names in groups.items()} | {
        "skipped": len(report.skipped)
    }
    totals = ", ".join(f"{n:,} {label}" for label, n in counts.items() if n or label == "added")
    tokens = f" {report.tokens:,} new tokens in '{corpus}' ({report.lang})." * bool(report.tokens)
    stderr().print(plain(f"{totals}.{tokens}"), soft_wrap=True)


def _list(label: str, names: list[str]) -> None:
    if names:
        more = f" and {len(names) - _NAMES_SHOWN:,} more" * (len(names) > _NAMES_SHOWN)
        note(f"{label}: {', '.join(names[:_NAMES_SHOWN])}{more}")
