"""Finds a language's modules by its code, so that a new language adds files and edits none."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from index.errors import InputError
from index.sentence import Sentence


class Tagging(Protocol):
    """What `index/languages/CODE/tagging.py` provides."""

    PIPELINE: str

    def repair(self, sentence: Sentence) -> None:
        """Correct the tagger's lemmas and tags in place."""


@cache
def language_codes() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/tagging.py"))


def language_module(lang: str, name: str, package: str = "index") -> object:
    if lang not in language_codes():
        raise InputError(f"Unknown language '{lang}'. Choose from {', '.join(language_codes())}.")
    return import_module(f"{package}.languages.{lang}.{name}")


def tagging(lang: str) -> Tagging:
    return cast(Tagging, language_module(lang, "tagging"))
