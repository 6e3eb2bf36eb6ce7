"""The options that describe the learner and the simplifier."""

from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from kwic.commands.shared.options import (
    FILE,
    LEVEL,
    Command,
    cwi_option,
    device_option,
    method_option,
    model_option,
)
from simplify.levels import DEFAULT_LEVEL, Level
from simplify.passage import Learner

FIRST_LANGUAGES = ("nl", "en", "de", "fr", "it", "pt", "es")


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
