"""`kwic use`"""

import click

from index.store.catalogue import set_current
from kwic.corpora import choose_corpus, origin
from kwic.views.terminal import note


@click.command()
@click.argument("name")
def command(name: str) -> None:
    """Choose the corpus that is searched when no --corpus is given.

    \b
    kwic use sample-es
    """
    corpus = choose_corpus(name)
    set_current(name)
    note(f"Searches now use {origin(corpus)}.")
