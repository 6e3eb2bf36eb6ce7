"""Options that several commands share."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from index.errors import InputError
from index.languages.lookup import language_codes
from kwic.corpora import DEFAULT_LANG, choose_corpus
from kwic.selection import Selection
from kwic.views.terminal import note
from simplify.identifiers.names import LEXICON, SHIPPED
from simplify.levels import Level
from simplify.scoring.devices import DEVICES
from simplify.scoring.model_files import DEFAULT_MODEL

Command = Callable[..., None]

METHOD_NAMES = ("default", "degraeuwe", "pimienta", "lsbert")
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
LEVEL = click.Choice([level.name for level in Level], case_sensitive=False)

corpus_option = click.option(
    "-c",
    "--corpus",
    metavar="NAME",
    help="[default: the one last added to or chosen, else the sample]",
)
lang_option = partial(
    click.option,
    "--lang",
    type=click.Choice(language_codes(), case_sensitive=False),
    help="The language of the text.",
)
detected_lang_option = lang_option(
    help=f"[default: {DEFAULT_LANG}, unless the text is clearly in another language]"
)
method_option = click.option(
    "--method",
    type=click.Choice(METHOD_NAMES),
    default="default",
    help="Whose way of simplifying to use.",
)
model_option = click.option(
    "--model",
    metavar="NAME",
    help=f"A masked model's hub name or folder.  [default: {DEFAULT_MODEL}, or the method's own]",
)
cwi_option = partial(
    click.option,
    "--cwi",
    metavar="NAME",
    help=f"What finds the hard words: {LEXICON}, {', '.join(SHIPPED)}, or what `kwic train` wrote.",
)
device_option = click.option(
    "--device",
    type=click.Choice(DEVICES),
    default="auto",
    show_default=True,
    help="cpu runs the masked model in 8 bits; cpu-fp32 and the like run it unrounded, and slowly.",
)
starred_option = click.option(
    "--starred", is_flag=True, help="Only the lines that you starred in `kwic browse`."
)


def language_of(texts: Sequence[str]) -> str:
    from index.readers.language import other_language

    other = other_language(" ".join(texts), DEFAULT_LANG)
    if other and other not in language_codes():
        codes = ", ".join(language_codes())
        raise InputError(f"The text seems to be in '{other}'. If it is in {codes}, give --lang.")
    if other:
        note(f"The text is in '{other}'. If it is not, give --lang.")
    return other or DEFAULT_LANG


def min_count_option(default: int) -> Callable[[Command], Command]:
    text = "Leave out words that occur less often."
    return click.option(
        "--min-count", type=click.IntRange(1), default=default, show_default=True, help=text
    )


def _conditions(
    _: click.Context, __: click.Parameter, given: tuple[str, ...]
) -> dict[str, list[str]]:
    conditions: dict[str, list[str]] = {}
    for condition in given:
        key, equals, value = condition.partition("=")
        if not equals:
            raise click.BadParameter(f"write key=value, not '{condition}'.")
        conditions.setdefault(key.strip(), []).append(value)
    return conditions


def query_options(command: Command) -> Command:
    """Adds the corpus and what narrows a query, and passes on `corpus`, opened, and `selection`."""

    @corpus_option
    @lang_option()
    @click.option(
        "--pos", default="", metavar="TAG", help="Only as this part of speech: NOUN, VERB…"
    )
    @click.option(
        "--where",
        multiple=True,
        callback=_conditions,
        metavar="KEY=VALUE",
        help="Only in documents with this metadata. May be repeated.",
    )
    @wraps(command)
    def wrapper(
        corpus: str | None, lang: str | None, pos: str, where: dict[str, list[str]], **others: Any
    ) -> None:
        command(corpus=choose_corpus(corpus, lang), selection=Selection(pos, where), **others)

    return wrapper
