"""`kwic remove`"""

from pathlib import Path

import click

from index.errors import InputError
from index.store.catalogue import existing_folder, open_corpus
from index.store.corpus import Corpus
from kwic.views.terminal import note, printable


@click.command()
@click.argument("documents", nargs=-1)
@click.option("-c", "--corpus", metavar="NAME", help="The corpus to remove, or to remove from.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask first.")
def command(documents: tuple[str, ...], corpus: str | None, yes: bool) -> None:
    """Remove documents from a corpus, or a whole corpus. Your own files stay.

    A document goes by its name in `kwic corpora NAME`, or by the path of its file or folder.

    \b
    kwic remove old.txt --corpus news
    kwic remove --corpus news
    """
    from index.removing import remove_corpus, remove_documents
    from kwic.result_cache import forget_results

    if not corpus:
        raise click.UsageError("Name the corpus with --corpus NAME.")
    existing_folder(corpus)
    # A whole corpus is not opened, so that a damaged one can be removed too.
    ids = {i for name in documents for i in _named(open_corpus(corpus), name)}
    what = (
        f"{len(ids):,} document{'s' * (len(ids) != 1)} from " * bool(ids) + f"the corpus '{corpus}'"
    )
    if not yes:
        click.confirm(printable(f"Remove {what}?"), abort=True, err=True)
    if ids:
        remove_documents(corpus, ids)
    else:
        remove_corpus(corpus)
    forget_results()  # they quote the text
    note(f"Removed {what}.")


def _named(corpus: Corpus, name: str) -> list[int]:
    documents = corpus.documents.values()
    named = [document for document in documents if document.name == name]
    if len(sources := sorted({document.source for document in named})) > 1:
        raise InputError(f"Several documents are named '{name}'. Give a path: {', '.join(sources)}")
    path = Path(name).resolve()
    found = named or [d for d in documents if name and Path(d.source).is_relative_to(path)]
    if not found:
        raise InputError(
            f"'{corpus.name}' has no document '{name}'. See `kwic corpora {corpus.name}`."
        )
    return [document.id for document in found]
