"""Options that several commands share."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from index.languages.lookup import language_codes
from kwic.corpora import choose_corpus
from kwic.selection import Selection
from simplify.identifiers.names import LEXICON, SHIPPED
from simplify.levels import Level
from simplify.passage import Learner
from simplify.scoring.model_files import DEFAULT_MODEL

Command = Callable[..., None]

FIRST_LANGUAGES = ("nl", "en", "de", "fr", "it", "pt", "es")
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
    type=click.Choice(["auto", "cpu", "cpu-bf16", "cuda", "mps"]),
    default="auto",
    show_default=True,
    help="cpu-bf16 is faster on a processor with bfloat16 instructions, and slower on any other.",
)
starred_option = click.option(
    "--starred", is_flag=True, help="Only the lines that you starred in `kwic browse`."
)


def destination_option(text: str, folder: bool = False) -> Callable[[Command], Command]:
    """A required -o, passed on as `path`."""
    kind = click.Path(file_okay=not folder, dir_okay=folder, path_type=Path)
    return click.option("-o", "--output", "path", type=kind, required=True, help=text)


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


def level_was_given() -> bool:
    return click.get_current_context().params["level"] is not None


def learner_options(command: Command) -> Command:
    """Adds the options that describe the learner, and passes them on as one `learner`."""

    @click.option(
        "--level",
        type=LEVEL,
        metavar="A1…C2",
        help="The learner's level: words above it are hard.  [default: B2]",
    )
    @click.option(
        "--l1",
        type=click.Choice(FIRST_LANGUAGES, case_sensitive=False),
        help="The learner's first language, whose cognates are not hard.",
    )
    @click.option("--keep", type=FILE, help="A list of words never to replace.")
    @click.option("--known", type=FILE, help="A list of words that the learner knows.")
    @click.option("--graded-list", type=FILE, help="Words with their levels, used before our own.")
    @wraps(command)
    def wrapper(
        level: str | None,
        l1: str | None,
        keep: Path | None,
        known: Path | None,
        graded_list: Path | None,
        **others: Any,
    ) -> None:
        lists: dict[str, Any] = {}
        if keep or known or graded_list:
            from kwic.word_lists import read_graded_list, read_words

            lists = {
                name: frozenset(read_words(path))
                for name, path in (("keep", keep), ("known", known))
                if path
            }
            lists |= {"graded": read_graded_list(graded_list)} if graded_list else {}
        command(learner=Learner(Level[level or "B2"], l1 or "", **lists), **others)

    return wrapper


def simplifier_options(command: Command) -> Command:
    """Adds a `Simplifier`'s options, and passes them on as `learner` and `settings`."""

    @method_option
    @model_option
    @cwi_option()
    @device_option
    @click.option("--no-cache", is_flag=True, help="Neither use nor keep earlier results.")
    @click.option("--no-decisions", is_flag=True, help="Ignore stored decisions and known words.")
    @click.option(
        "--explain",
        is_flag=True,
        help="Say why each word is hard, and why a candidate won or none did.",
    )
    @wraps(command)
    def wrapper(no_cache: bool, explain: bool, **others: Any) -> None:
        settings = {
            **{name: others.pop(name) for name in ("method", "model", "cwi", "device")},
            "cache": not no_cache,
            "explain": explain,
            "decisions": not others.pop("no_decisions"),
        }
        command(settings=settings, **others)

    return learner_options(wrapper)
