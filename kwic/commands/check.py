"""`kwic check`"""

import click

from index.errors import StoreError
from kwic.commands.shared.options import corpus_option
from kwic.views.terminal import plain, stdout


@click.command()
@corpus_option
def command(corpus: str | None) -> None:
    """Verify that a corpus is whole and undamaged.

    \b
    kwic check --corpus news
    """
    from index.store.catalogue import current_name
    from index.store.checking import check_corpus

    if not (name := corpus or current_name()):
        raise StoreError("There is no current corpus. Name one with --corpus.")
    checked = check_corpus(name)
    counts = f"documents: {len(checked.documents):,}, tokens: {checked.size:,}"
    stdout().print(plain(f"The corpus '{name}' is whole ({counts})."), soft_wrap=True)
