"""`kwic eval`"""

from collections.abc import Iterable
from pathlib import Path

import click

from index.errors import InputError
from kwic.commands.shared.destination import destination_option
from kwic.commands.shared.options import (
    FILE,
    LEVEL,
    cwi_option,
    device_option,
    lang_option,
    method_option,
    model_option,
)
from kwic.commands.shared.output import Output, output_options
from kwic.corpora import DEFAULT_LANG
from kwic.evaluation.rating_scales import SCALES
from kwic.exports.files import writing
from kwic.exports.tables import rounded
from kwic.views.scores import score_table
from kwic.views.tables import table
from kwic.views.terminal import note
from simplify.identifiers.names import SHIPPED
from simplify.levels import DEFAULT_LEVEL, Level
from simplify.passage import Learner

predictions_option = destination_option(
    "Write a line of answers for each item.", ["--predictions"], "predictions", required=False
)


@click.group()
def command() -> None:
    """Measure a method against people's answers.

    \b
    kwic eval substitutes tsar.tsv --lang es
    kwic eval cwi Spanish_Dev.tsv --lang es
    kwic eval sheet ours.jsonl theirs.jsonl -o sheet.xlsx
    kwic eval ratings sheet.key teacher1.xlsx teacher2.xlsx
    """


@command.command()
@click.argument("file", type=FILE)
@lang_option(default=DEFAULT_LANG, show_default=True)
@method_option
@model_option
@device_option
@click.option("--lemmas", is_flag=True, help="Score lemmas, for a set whose answers are lemmas.")
@predictions_option
@output_options(limited=False)
def substitutes(
    file: Path,
    lang: str,
    method: str,
    model: str | None,
    device: str,
    lemmas: bool,
    predictions: Path | None,
    output: Output,
) -> None:
    """Score ranked substitutes with TSAR's metrics.

    Each line of FILE holds a sentence, a word and people's substitutes, with tabs between.

    \b
    kwic eval substitutes tsar.tsv --lang es --predictions ours.tsv
    """
    from kwic.evaluation.substitute_sets import ranked_targets, read_items, substitutes_toolkit
    from simplify.evaluation import substitutes as scoring

    items = read_items(file)
    targets = ranked_targets(items, method, substitutes_toolkit(lang, method, model, device))
    if predictions:
        rows = (
            "\t".join([item.sentence, item.word, *scoring.predictions(target)])
            for item, target in zip(items, targets, strict=True)
        )
        _write_lines(rows, predictions)
    if any(item.gold for item in items):
        _write_scores(
            scoring.metrics(items, [scoring.predictions(t, lemmas) for t in targets]), output
        )
    note(f"{len(items):,} items")


@command.command()
@click.argument("file", type=FILE)
@lang_option(default=DEFAULT_LANG, show_default=True)
@cwi_option(default=SHIPPED[0], show_default=True)
@click.option(
    "--level",
    type=LEVEL,
    default=DEFAULT_LEVEL.name,
    show_default=True,
    metavar="A1…C2",
    help="Where --cwi gives levels, the words above this one are hard.",
)
@device_option
@predictions_option
@output_options(limited=False)
def cwi(
    file: Path,
    lang: str,
    cwi: str,
    level: str,
    device: str,
    predictions: Path | None,
    output: Output,
) -> None:
    """Score the identification of hard words. FILE has the columns of CWI 2018.

    \b
    kwic eval cwi Spanish_Dev.tsv --lang es --cwi pimienta
    """
    from kwic.evaluation.cwi_sets import read_cwi, tagged_words
    from kwic.simplifier import Simplifier
    from simplify.evaluation import cwi as scoring

    items = read_cwi(file, labelled=not predictions)
    kit = Simplifier(lang, Learner(Level[level]), cwi=cwi, device=device, cache=False).toolkit
    guesses = scoring.predictions(tagged_words(items, lang), kit)
    if predictions:
        _write_lines((f"{guess:d}" for guess in guesses), predictions)
    if all(item.hard is not None for item in items):
        _write_scores(scoring.metrics([bool(item.hard) for item in items], guesses), output)
    note(f"{len(items):,} items")


@command.command()
@click.argument("results", type=FILE, nargs=-1, required=True)
@click.option(
    "--scale",
    type=click.Choice(list(SCALES)),
    default="degraeuwe",
    show_default=True,
    help="Better, similar or worse for each change, or three grades from 1 to 5 for each sentence.",
)
@click.option("--items", type=click.IntRange(1), metavar="N", help="At most N from each file.")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@destination_option("The sheet to write: XLSX, CSV or TSV.")
def sheet(results: tuple[Path, ...], scale: str, items: int | None, seed: int, path: Path) -> None:
    """Write a blind, shuffled rating sheet for teachers, and its key beside it.

    Each of RESULTS holds one system's simplified lines, as JSON Lines.

    \b
    kwic arancel --simplify -o ours.jsonl
    kwic arancel --simplify --method degraeuwe -o theirs.jsonl
    kwic eval sheet ours.jsonl theirs.jsonl -o sheet.xlsx
    """
    from kwic.evaluation.rating_sheets import make_sheet, write_sheet

    rows, key = make_sheet(results, scale, items, seed)
    key_path = write_sheet(rows, key, path)
    note(f"Wrote {len(rows):,} items to {path}. Give each rater a copy, and keep {key_path}.")


@command.command()
@click.argument("key", type=FILE)
@click.argument("sheets", type=FILE, nargs=-1, required=True)
@output_options(limited=False)
def ratings(key: Path, sheets: tuple[Path, ...], output: Output) -> None:
    """Score filled rating sheets, one from each rater.

    \b
    kwic eval ratings sheet.key teacher1.xlsx teacher2.xlsx teacher3.xlsx
    """
    from kwic.evaluation.rating_answers import rating_scores
    from kwic.evaluation.rating_sheets import read_key

    if len({path.resolve() for path in sheets}) < len(sheets):
        raise InputError("A sheet is named twice, so its rater would count twice.")
    output.write(rating_scores(read_key(key), sheets), rounded, lambda rows, _: score_table(rows))
    note(f"{len(sheets)} rater{'s' * (len(sheets) > 1)}")


def _write_lines(lines: Iterable[str], path: Path) -> None:
    with writing(path) as file:
        file.write("".join(f"{line}\n" for line in lines).encode())


def _write_scores(scores: dict[str, float], output: Output) -> None:
    output.write(
        [scores],
        rounded,
        lambda *_: table(("measure", "score"), ((name, f"{x:.4f}") for name, x in scores.items())),
    )
