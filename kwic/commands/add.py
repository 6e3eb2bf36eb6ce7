"""`kwic add`"""

from pathlib import Path

import click

from kwic.commands.options import lang_option
from kwic.views.terminal import note


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "-c",
    "--corpus",
    required=True,
    metavar="NAME",
    help="The corpus to add to; it is made if it is new.",
)
@lang_option(required=True)
def command(paths: tuple[Path, ...], corpus: str, lang: str) -> None:
    """Index files and folders.

    \b
    kwic add articles/ --corpus news --lang es
    """
    from index.adding import add_files
    from index.store.catalogue import set_current

    report = add_files(paths, corpus, lang)
    set_current(corpus)
    note(
        f"{len(report.added)} added, {len(report.replaced)} replaced, {len(report.unchanged)} unchanged"
    )
