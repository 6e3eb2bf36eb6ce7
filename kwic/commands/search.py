"""`kwic search`, which is also plain `kwic`."""

from collections.abc import Iterable
from typing import Any

import click

from index.query.lines import Line, read_lines
from index.query.simple import search
from index.store.corpus import Corpus
from kwic.commands.options import corpus_option, lang_option, simplifier_options
from kwic.commands.output import Output, output_options
from kwic.corpora import choose_corpus, is_sample
from kwic.views.concordance import concordance
from kwic.views.terminal import note
from simplify.passage import Learner


@click.command()
@click.argument("query", nargs=-1, required=True)
@corpus_option
@lang_option()
@click.option("--count", is_flag=True, help="Print only the number of hits.")
@click.option("-s", "--simplify", is_flag=True, help="Replace the words above the learner's level.")
@simplifier_options
@output_options()
def command(
    query: tuple[str, ...],
    corpus: str | None,
    lang: str | None,
    count: bool,
    simplify: bool,
    learner: Learner,
    settings: dict[str, Any],
    output: Output,
) -> None:
    """Show the lines in which a word or phrase occurs (the default command).

    \b
    kwic arancel --simplify --level B1
    """
    opened = choose_corpus(corpus, lang)
    hits = search(opened, " ".join(query))
    for remark in hits.notes:
        note(remark)
    if count:
        click.echo(len(hits))
        return
    shown = hits.take(slice(output.limit))
    if simplify or settings["explain"]:
        _write_simplified(
            read_lines(opened, shown, neighbours=True), opened, learner, settings, output
        )
    else:
        output.write(
            read_lines(opened, shown),
            Line.record,
            lambda lines, console: concordance(lines, console.width),
        )
    origin = f"{opened.name} (model-written)" if is_sample(opened) else opened.name
    note(f"{len(shown):,} of {len(hits):,} hits in {origin}")


def _write_simplified(
    lines: Iterable[Line],
    corpus: Corpus,
    learner: Learner,
    settings: dict[str, Any],
    output: Output,
) -> None:
    from kwic.simplifier import Simplifier
    from kwic.views.side_by_side import side_by_side

    output.write(
        Simplifier(corpus.lang, learner, corpus=corpus, **settings).lines(lines),
        lambda pair: pair[0].record() | pair[1].record(),
        lambda pairs, console: side_by_side(
            (
                (result, [line.sentence.span(i, i + 1) for i in line.marks])
                for line, result in pairs
            ),
            console,
        ),
    )
