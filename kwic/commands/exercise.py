"""`kwic exercise`"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from index.errors import InputError
from index.store.corpus import Corpus
from kwic.commands.shared.learner import simplifier_options
from kwic.commands.shared.options import FILE, query_options, starred_option
from kwic.commands.shared.output import Output, output_options
from kwic.exercises.exercise import DEFAULT_OPTIONS, DEFAULT_PER_WORD, Exercise
from kwic.exercises.worksheets import WORKSHEETS
from kwic.exports.handout import About
from kwic.exports.headings import wording
from kwic.selection import Selection
from kwic.views.terminal import note
from simplify.passage import Learner


@click.command()
@click.argument("listed", nargs=-1, metavar="[WORD]...")
@click.option("--words", type=FILE, help="A list of the words to practise.")
@query_options
@click.option(
    "-n",
    "--per-word",
    "--limit",
    type=click.IntRange(1),
    metavar="N",
    help=f"Items for each word.  [default: {DEFAULT_PER_WORD}, or all with --starred]",
)
@click.option("--bank", is_flag=True, help="Give one box of words, not options for each item.")
@click.option(
    "--options",
    type=click.IntRange(2, 8),
    default=DEFAULT_OPTIONS,
    show_default=True,
    help="For each item.",
)
@starred_option
@click.option(
    "--seed", default=0, show_default=True, help="Another gives a new order and wrong options."
)
@simplifier_options
@output_options(limited=False, documents=WORKSHEETS)
def command(
    listed: tuple[str, ...],
    words: Path | None,
    corpus: Corpus,
    selection: Selection,
    per_word: int | None,
    bank: bool,
    options: int,
    starred: bool,
    seed: int,
    learner: Learner,
    settings: dict[str, Any],
    output: Output,
) -> None:
    """Make fill-the-gap items from the best simplified lines, with an answer key.

    \b
    kwic exercise arancel encarecer "tipo de interés" --level B1
    kwic exercise arancel auge plantilla --bank -o worksheet.docx
    """
    from kwic.exercises.building import Plan, build
    from kwic.word_lists import read_words

    selection = replace(selection, starred=starred)
    queries = list(dict.fromkeys([*listed, *(read_words(words, corpus.lang) if words else ())]))
    if not queries and not starred:
        raise click.UsageError("Give some words, --words FILE or --starred.")
    size = per_word or (corpus.size if starred else DEFAULT_PER_WORD)
    plan = Plan(size, 0 if bank else options, seed, selection)
    exercise = build(queries or [""], corpus, learner, plan, **settings)
    note(*exercise.notes)
    if not exercise.items:
        raise InputError(f"No item could be made from '{corpus.name}'.")
    if len(exercise.bank) == 1:
        raise InputError("A word bank needs at least two words. Add some, or leave out --bank.")
    title = output.title or wording(corpus.lang)["exercise"]
    about = About.of_corpus(corpus, title, learner.level)
    _write(exercise, about, output)
    note(f"{len(exercise.items):,} items from {about.credit}")


def _write(exercise: Exercise, about: About, output: Output) -> None:
    from kwic.views.exercise import worksheet

    if output.format in WORKSHEETS:
        with output.opened() as file:
            file.write(WORKSHEETS[output.format](exercise, about))
    else:
        output.publish(
            exercise.items, exercise.example, lambda *_: worksheet(exercise, about), about
        )
