"""Fills the templates of pages and documents. Whatever goes into one is escaped."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from kwic.exports import pieces
from kwic.exports.handout import About
from kwic.exports.meanings import meaning
from kwic.exports.tables import storable

_ENVIRONMENT = Environment(
    loader=PackageLoader("kwic.exports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(pieces=pieces, meaning=meaning)


@cache
def wording(lang: str) -> dict[str, str]:
    """Headings and instructions, in the language that is being learnt."""
    return tomllib.loads((files("kwic.exports") / "wording" / f"{lang}.toml").read_text("utf-8"))


def fill(template: str, about: About, **values: Any) -> str:
    say = wording(about.lang)
    notices = [say["adapted_notice"].format(level=about.level_name)] * bool(about.level)
    notices += [say["model_notice"]] * about.model_written
    found = _ENVIRONMENT.get_template(template)
    return storable(found.render(about=about, say=say, notice=" ".join(notices), **values))
