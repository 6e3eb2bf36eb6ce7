"""`kwic collocates`"""

from collections.abc import Iterable, Iterator

import click
from rich.text import Text

from index.sentence import CONTENT
from index.store.corpus import Corpus
from index.tallies.collocates import Collocate, collocates
from kwic.commands.shared.options import min_count_option, query_options
from kwic.commands.shared.output import Output, output_options
from kwic.corpora import origin
from kwic.exports.tables import rounded
from kwic.selection import Selection
from kwic.views.tables import bar, table
from kwic.views.terminal import note

_HIGHEST_LOG_DICE = 14


@click.command()
@click.argument("query", nargs=-1, required=True)
@query_options
@click.option(
    "--window",
    type=click.IntRange(1, 20),
    default=3,
    show_default=True,
    help="Tokens on each side, within the sentence.",
)
@min_count_option(2)
@output_options()
def command(
    query: tuple[str, ...],
    corpus: Corpus,
    selection: Selection,
    window: int,
    min_count: int,
    output: Output,
) -> None:
    """List the words that go with a word, by logDice and part of speech.

    \b
    kwic collocates arancel
    """
    hits = selection.hits(corpus, " ".join(query))
    found = collocates(corpus, hits, window, min_count)
    groups = {pos: i for i, pos in enumerate(dict.fromkeys([*CONTENT, *(c.pos for c in found)]))}
    shown = sorted(found[: output.limit], key=lambda collocate: groups[collocate.pos])
    output.write(shown, lambda c: rounded(c._asdict()), lambda shown, _: _view(shown))
    note(
        *hits.notes,
        f"{len(shown):,} of {len(found):,} collocates of {len(hits):,} hits in {origin(corpus)}",
    )


def _view(shown: Iterable[Collocate]) -> Iterator[Text]:
    rows = ((*c, bar(max(0, c.log_dice) / _HIGHEST_LOG_DICE, 20)) for c in shown)
    return table(("lemma", "pos", "together", "frequency", "logDice", ""), rows)
