"""`kwic freq`"""

import click

from index.store.corpus import Corpus
from index.tallies.frequencies import frequencies
from kwic.commands.shared.options import query_options
from kwic.commands.shared.output import Output, output_options
from kwic.corpora import origin
from kwic.exports.tables import rounded
from kwic.selection import Selection
from kwic.views.tables import bar, table
from kwic.views.terminal import note


@click.command()
@click.argument("query", nargs=-1, required=True)
@click.option(
    "--by",
    default="form",
    show_default=True,
    metavar="KEY",
    help="form, lemma, pos, doc, or a key of the documents' metadata.",
)
@query_options
@output_options()
def command(
    query: tuple[str, ...], by: str, corpus: Corpus, selection: Selection, output: Output
) -> None:
    """Count a query's hits by form or by metadata, per million tokens.

    \b
    kwic freq 'arancel*'
    kwic freq arancel --by doc
    """
    hits = selection.hits(corpus, " ".join(query))
    found = frequencies(corpus, hits, by, selection.documents(corpus))
    shown = found[: output.limit]
    highest = max((row.per_million for row in shown), default=0) or 1
    output.write(
        shown,
        lambda row: rounded(row._asdict()),
        lambda rows, _: table(
            (by, "hits", "per million", ""), ((*r, bar(r.per_million / highest, 20)) for r in rows)
        ),
    )
    note(
        *hits.notes,
        f"{len(shown):,} of {len(found):,} rows, {len(hits):,} hits in {origin(corpus)}",
    )
