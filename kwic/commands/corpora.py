"""`kwic corpora`"""

from collections.abc import Iterator
from typing import Any

import click

from index.errors import StoreError
from index.store.catalogue import corpus_names, current_name, open_corpus
from kwic.commands.shared.output import Output, output_options
from kwic.corpora import choose_corpus, sample_folders
from kwic.views.tables import table
from kwic.views.terminal import note


@click.command()
@click.argument("name", required=False)
@output_options(limited=False)
def command(name: str | None, output: Output) -> None:
    """List your corpora, or the documents of the corpus NAME.

    \b
    kwic corpora
    kwic corpora sample-es
    """
    rows = list(_documents(name) if name else _corpora())
    output.write(
        rows,
        lambda row: row,
        lambda rows, _: table(
            ("doc", "tokens", "metadata")
            if name
            else ("corpus", "lang", "documents", "tokens", ""),
            ([_shown(value) for value in row.values()] for row in rows),
        ),
    )
    if not name and (unused := sorted(set(sample_folders()) - set(corpus_names()))):
        note(f"Samples that index themselves on first use: {', '.join(unused)}")


def _corpora() -> Iterator[dict[str, Any]]:
    for name in corpus_names():
        try:
            corpus = open_corpus(name)
        except StoreError as error:
            note(str(error))
            continue
        yield {
            "name": name,
            "lang": corpus.lang,
            "documents": len(corpus.documents),
            "tokens": corpus.size,
            "current": name == current_name(),
        }


def _documents(name: str) -> Iterator[dict[str, Any]]:
    for document in choose_corpus(name).documents.values():
        yield {"doc": document.name, "tokens": document.tokens, "meta": document.meta}


def _shown(value: Any) -> Any:
    if isinstance(value, dict):
        return ", ".join(f"{key}={text}" for key, text in value.items())
    return "current" * value if isinstance(value, bool) else value
