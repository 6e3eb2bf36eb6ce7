"""Options that several commands share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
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
from simplify.levels import DEFAULT_LEVEL, Level
from simplify.passage import Learner
from simplify.scoring.devices import DEVICES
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


def level_was_given() -> bool:
    return click.get_current_context().params["level"] is not None


def _language(options: dict[str, Any]) -> str | None:
    """None if the command has yet to detect it."""
    lang: str | None = options["corpus"].lang if "corpus" in options else options["lang"]
    return lang


def _words(path: Path | None, lang: str | None) -> frozenset[str]:
    if not path:
        return frozenset()
    from kwic.word_lists import read_words

    return frozenset(read_words(path, lang))


def learner_options(command: Command) -> Command:
    """Adds the options that describe the learner, and passes them on as one `learner`."""

    @click.option(
        "--level",
        type=LEVEL,
        metavar="A1…C2",
        help=f"The learner's level: words above it are hard.  [default: {DEFAULT_LEVEL.name}]",
    )
    @click.option(
        "--l1",
        type=click.Choice(FIRST_LANGUAGES, case_sensitive=False),
        help="The learner's first language, whose cognates are not hard.",
    )
    @click.option("--known", type=FILE, help="A list of words that the learner knows.")
    @click.option("--graded-list", type=FILE, help="Words with their levels, used before our own.")
    @wraps(command)
    def wrapper(
        level: str | None,
        l1: str | None,
        known: Path | None,
        graded_list: Path | None,
        **others: Any,
    ) -> None:
        lang = _language(others)
        learner = Learner(
            Level[level] if level else DEFAULT_LEVEL, l1 or "", known=_words(known, lang)
        )
        if graded_list:
            from kwic.word_lists import read_graded_list

            learner = replace(learner, graded=read_graded_list(graded_list, lang))
        command(learner=learner, **others)

    return wrapper


def simplifier_options(command: Command) -> Command:
    """Adds a `Simplifier`'s options, and passes them on as `learner` and `settings`."""

    @click.option("--keep", type=FILE, help="A list of words never to replace.")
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
    def wrapper(
        learner: Learner, keep: Path | None, no_cache: bool, explain: bool, **others: Any
    ) -> None:
        learner = replace(learner, keep=_words(keep, _language(others)))
        settings = {
            **{name: others.pop(name) for name in ("method", "model", "cwi", "device")},
            "cache": not no_cache,
            "explain": explain,
            "parallel": True,
            "decisions": not others.pop("no_decisions"),
        }
        command(learner=learner, settings=settings, **others)

    return learner_options(wrapper)
