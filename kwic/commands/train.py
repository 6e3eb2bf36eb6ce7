"""`kwic train`"""

from pathlib import Path

import click

from kwic.commands.shared.destination import destination_option
from kwic.commands.shared.options import (
    FILE,
    corpus_option,
    device_option,
    lang_option,
    model_option,
)
from kwic.corpora import DEFAULT_LANG, choose_corpus
from kwic.exports.files import writing
from kwic.exports.tables import Record
from kwic.views.scores import score_table
from kwic.views.terminal import note, stdout
from simplify.identifiers.names import SHIPPED


@click.group()
def command() -> None:
    """Train a classifier of hard words, for use with --cwi.

    \b
    kwic train cwi Spanish_Train.tsv --lang es -o cwi.json
    kwic train levels --corpus news -o levels
    """


@command.command()
@click.argument("files", type=FILE, nargs=-1, required=True)
@lang_option(default=DEFAULT_LANG, show_default=True)
@click.option(
    "--variant",
    type=click.Choice(SHIPPED),
    default=SHIPPED[0],
    show_default=True,
    help="Ours, with the lexicon's features, or Pimienta's.",
)
@click.option("--dev", type=FILE, help="A set to score the classifier on.")
@click.option("--ablate", is_flag=True, help="Also score the columns of Pimienta's Table 5.")
@model_option
@device_option
@destination_option("The JSON file to write.")
def cwi(
    files: tuple[Path, ...],
    lang: str,
    variant: str,
    dev: Path | None,
    ablate: bool,
    model: str | None,
    device: str,
    path: Path,
) -> None:
    """Fit a logistic regression on words that people marked as hard.

    FILES have the columns of the CWI 2018 shared task.

    \b
    kwic train cwi Spanish_Train.tsv --dev Spanish_Dev.tsv --variant pimienta --ablate -o cwi.json
    """
    if ablate and not dev:
        raise click.UsageError("--ablate needs a set to score on: add --dev FILE.")
    from kwic.evaluation.cwi_sets import read_cwi
    from kwic.evaluation.cwi_training import train_cwi
    from simplify.identifiers.logistic import ABLATION, RECIPES
    from simplify.identifiers.storing import logistic_json

    items = [item for file in files for item in read_cwi(file, labelled=True)]
    tests = read_cwi(dev, labelled=True) if dev else []
    recipes = (ABLATION if ablate else {}) | {variant: RECIPES[variant]}
    with writing(path) as file:
        model = model or RECIPES[variant].model(lang)
        fitted = train_cwi(items, tests, recipes, lang, model, device)
        file.write(logistic_json(fitted[variant].classifier, lang))
    if dev:
        _print([{"features": name, **each.scores} for name, each in fitted.items()])
    note(f"Trained on {len(items):,} items. Use it with --cwi {path}")


@command.command()
@corpus_option
@click.option("--graded-list", type=FILE, help="Words with their levels.  [default: our lexicon]")
@click.option(
    "--sentences",
    type=click.IntRange(1),
    default=20_000,
    show_default=True,
    help="The most to train on.",
)
@click.option("--epochs", type=click.IntRange(1), default=3, show_default=True)
@click.option(
    "--learning-rate", type=click.FloatRange(0, 1, min_open=True), default=2e-5, show_default=True
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=0, show_default=True)
@model_option
@device_option
@destination_option("The folder to make.", folder=True)
def levels(
    corpus: str | None,
    graded_list: Path | None,
    sentences: int,
    epochs: int,
    learning_rate: float,
    seed: int,
    model: str | None,
    device: str,
    path: Path,
) -> None:
    """Fine-tune Degraeuwe's token classifier, which gives any word a level.

    It learns from the corpus's sentences whose content words are all in the graded list, and is
    scored on the tenth of the lemmas whose levels it was not told.

    \b
    kwic train levels --corpus news --sentences 2000 -o levels
    """
    from kwic.evaluation.level_training import lexicon_levels, new_folder, train_on_corpus
    from kwic.word_lists import read_graded_list
    from simplify.identifiers.levels import Training
    from simplify.identifiers.storing import save_levels
    from simplify.scoring.model_files import monolingual_model
    from simplify.scoring.scorer import Scorer

    opened = choose_corpus(corpus)
    lang = opened.lang
    graded = read_graded_list(graded_list, lang) if graded_list else lexicon_levels(lang)
    scorer = Scorer(model or monolingual_model(lang), device)
    with new_folder(path) as draft:
        training = Training(epochs, learning_rate, seed)
        outcome = train_on_corpus(opened, graded, scorer, sentences, training)
        save_levels(outcome.classifier, lang, draft)
    _print([{"accuracy of": name, **scores} for name, scores in outcome.scores.items()])
    note(
        f"Trained on {outcome.sentences:,} sentences, and scored on {outcome.held_out:,} lemmas. "
        f"Use it with --cwi {path}"
    )


def _print(rows: list[Record]) -> None:
    for line in score_table(rows):
        stdout().print(line)
