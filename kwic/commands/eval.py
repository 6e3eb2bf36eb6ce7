"""`kwic eval`"""

from pathlib import Path

import click

from kwic.commands.options import FILE, device_option, lang_option, method_option, model_option
from kwic.commands.output import Output, output_options
from kwic.corpora import DEFAULT_LANG
from kwic.exports.files import replacing
from kwic.exports.tables import rounded
from kwic.views.tables import table
from kwic.views.terminal import note

predictions_option = click.option(
    "--predictions",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="OUT",
    help="Write a line of answers for each item.",
)


@click.group()
def command() -> None:
    """Measure a method against people's answers.

    \b
    kwic eval substitutes tsar.tsv --lang es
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
    from kwic.evaluating import ranked_targets, read_items, substitutes_toolkit
    from simplify.evaluation import substitutes as scoring

    items = read_items(file)
    targets = ranked_targets(items, method, substitutes_toolkit(lang, method, model, device))
    if predictions:
        rows = (
            "\t".join([item.sentence, item.word, *scoring.predictions(target)]) + "\n"
            for item, target in zip(items, targets, strict=True)
        )
        with replacing(predictions) as draft:
            draft.write_text("".join(rows), "utf-8", newline="")
    if any(item.gold for item in items):
        write_scores(
            scoring.metrics(items, [scoring.predictions(t, lemmas) for t in targets]), output
        )
    note(f"{len(items):,} items")


def write_scores(scores: dict[str, float], output: Output) -> None:
    output.write(
        [scores],
        rounded,
        lambda *_: table(("measure", "score"), ((name, f"{x:.4f}") for name, x in scores.items())),
    )
