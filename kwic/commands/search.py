"""`kwic search`, which is also plain `kwic`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from index import progress
from index.errors import InputError
from index.query.lines import Line
from index.store.corpus import Corpus
from kwic import api
from kwic.commands.shared.learner import level_was_given, simplifier_options
from kwic.commands.shared.options import FILE, query_options, starred_option
from kwic.commands.shared.output import Output, output_options
from kwic.corpora import origin
from kwic.exports.formats import DOCUMENTS
from kwic.exports.handout import About, Example
from kwic.selection import ORDERS, Selection
from kwic.views.concordance import concordance, in_context
from kwic.views.terminal import note, printable
from simplify.passage import Learner

if TYPE_CHECKING:
    from kwic.simplifier import Simplifier

_LONG = 2_000  # lines, which take a CPU a quarter of a minute

sort_option = click.option(
    "--sort",
    type=click.Choice(ORDERS, case_sensitive=False),
    default="best",
    metavar="best|corpus|node|L1…L5|R1…R5",
    help="Good examples first, as in the text, or by a word at or near the hit.  [default: best]",
)


@click.command()
@click.argument("query", nargs=-1)
@click.option("--words", type=FILE, help="Look up each word of this list; the limit is for each.")
@query_options
@starred_option
@click.option("--count", is_flag=True, help="Print only the number of hits.")
@sort_option
@click.option("--strict", is_flag=True, help="Keep only the lines that meet every criterion.")
@click.option("--sample", type=click.IntRange(1), metavar="N", help="Keep N hits, at random.")
@click.option("--seed", type=click.IntRange(0), metavar="S", help="Draw the same sample again.")
@click.option(
    "--context",
    type=click.IntRange(0, 20),
    default=0,
    metavar="N",
    help="Add N sentences before and after each line.",
)
@click.option("-s", "--simplify", is_flag=True, help="Replace the words above the learner's level.")
@simplifier_options
@output_options(documents=DOCUMENTS)
def command(
    query: tuple[str, ...],
    words: Path | None,
    corpus: Corpus,
    selection: Selection,
    count: bool,
    sort: str,
    context: int,
    simplify: bool,
    learner: Learner,
    settings: dict[str, Any],
    output: Output,
    **thinning: Any,
) -> None:
    """Show the lines in which a word or phrase occurs (the default command).

    \b
    kwic arancel --simplify --level B1
    kwic darse cuenta --sort R1
    kwic '[pos="VERB"] []{0,2} [lemma="arancel"] within s'
    """
    if count and output.path:
        raise click.UsageError("--count prints a number. For counts in a file, use `kwic freq`.")
    queries = read_queries(query, words, corpus.lang, optional=thinning["starred"])
    selection = replace(selection, **thinning)
    found = {each: _noted(api.search(each, corpus, selection=selection)) for each in queries}
    if count:
        for each, hits in found.items():
            click.echo(f"{len(hits)}\t{printable(each)}" if words else len(hits))
        return
    simplify = simplify or settings["explain"]
    learner = keeping(learner, queries) if words else learner
    reader = learner if simplify or level_was_given() else None
    shown = [hits.sorted(sort, output.limit, reader) for hits in found.values()]
    title = words.stem if words else queries[0] or "starred"
    about = About.of_corpus(corpus, title, learner.level if simplify else None)
    if simplify:
        simplifier = api.simplifier_for(corpus.lang, learner, corpus, **settings)
        _write_simplified(shown, simplifier, context, output, about)
    else:
        output.publish(
            _lines(shown, context),
            lambda line: Example.of_line(line, context=bool(context)),
            lambda lines, console: (
                in_context(lines) if context else concordance(lines, console.width)
            ),
            about,
        )
    note(f"{sum(map(len, shown)):,} of {sum(map(len, found.values())):,} hits in {origin(corpus)}")


def read_queries(
    query: tuple[str, ...], words: Path | None, lang: str, optional: bool
) -> list[str]:
    if (query and words) or not (query or words or optional):
        raise click.UsageError("Give either a query or --words FILE.")
    if not words:
        return [" ".join(query)]
    from kwic.word_lists import read_words

    if not (queries := read_words(words, lang)):
        raise InputError(f"{words} holds no words.")
    return queries


def keeping(learner: Learner, words: Iterable[str]) -> Learner:
    """The words of a list are all being taught, so none is replaced in another's line."""
    return replace(learner, keep=learner.keep.union(words))


def _noted(hits: api.Concordance) -> api.Concordance:
    note(*hits.notes)
    return hits


def _lines(shown: Iterable[api.Concordance], context: int) -> Iterator[Line]:
    return chain.from_iterable(hits.lines(context) for hits in shown)


def _write_simplified(
    shown: Sequence[api.Concordance],
    simplifier: "Simplifier",
    context: int,
    output: Output,
    about: About,
) -> None:
    from kwic.views.preview import with_preview
    from kwic.views.side_by_side import Shown, side_by_side

    lines, size = _lines(shown, 1), sum(map(len, shown))
    pairs = with_preview(lines, simplifier) if output.on_screen else simplifier.lines(lines)
    if context > 1:  # what is shown around a line must not change its simplification
        pairs = zip(_lines(shown, context), (result for _, result in pairs), strict=True)
    long = output.path and size > _LONG
    with progress.tracked(pairs, "Simplifying", size) if long else nullcontext(pairs) as pairs:
        output.publish(
            pairs,
            lambda pair: Example.of_line(*pair, bool(context)),
            lambda pairs, console: side_by_side(
                (
                    Shown(result, line.mark_spans, *((line.before, line.after) if context else ()))
                    for line, result in pairs
                ),
                console,
            ),
            about,
        )
