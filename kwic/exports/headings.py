"""Headings and instructions, in the language that is being learnt."""

import tomllib
from functools import cache
from importlib.resources import files


@cache
def wording(lang: str) -> dict[str, str]:
    return tomllib.loads((files("kwic.exports") / "wording" / f"{lang}.toml").read_text("utf-8"))
