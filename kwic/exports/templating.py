"""Fills the templates of pages and documents. Whatever goes into one is escaped."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from kwic.exports import pieces
from kwic.exports.explanations import explanation_lines
from kwic.exports.files import storable
from kwic.exports.handout import About
from kwic.exports.headings import wording
from kwic.exports.meanings import meaning

_ENVIRONMENT = Environment(
    loader=PackageLoader("kwic.exports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(pieces=pieces, meaning=meaning, explanation_lines=explanation_lines)


def fill(template: str, about: About, **values: Any) -> str:
    say = wording(about.lang)
    notices = [say["adapted_notice"].format(level=about.level_name)] * bool(about.level)
    notices += [say["model_notice"]] * about.model_written
    found = _ENVIRONMENT.get_template(template)
    return storable(found.render(about=about, say=say, notice=" ".join(notices), **values))
