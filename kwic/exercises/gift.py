"""An exercise in GIFT, which Moodle imports as multiple-choice questions."""

import re

from kwic.exercises.exercise import BLANK, Exercise, Item
from kwic.exports.files import storable
from kwic.exports.handout import About
from kwic.exports.headings import wording
from kwic.exports.pieces import plain

_SPECIAL = re.compile(r"[~=#{}:\\]")


def render(exercise: Exercise, about: About) -> bytes:
    questions = (
        _question(number, item, exercise, about) for number, item in enumerate(exercise.items, 1)
    )
    return ("\n\n".join([f"// {_line(about.colophon)}", *questions]) + "\n").encode()


def _question(number: int, item: Item, exercise: Exercise, about: About) -> str:
    """[plain] keeps Moodle from reading the text as HTML."""
    left, _, right = map(plain, item.parts)
    options = " ".join(
        "~="[option == item.answer] + _answer(option) for option in item.options or exercise.bank
    )
    after = f"{right} ({item.glosses})" if item.glosses else right
    # Moodle draws the gap only if some text follows it.
    before = left if after.strip() else left + BLANK
    name = _escaped(f"{about.title} {number:0{len(str(len(exercise.items)))}}")
    feedback = _answer(_feedback(item, about))
    return f"::{name}::[plain]{_escaped(before)}{{{options} ####{feedback}}}{_escaped(after)}"


def _feedback(item: Item, about: About) -> str:
    """Shown once the question is answered."""
    return " · ".join([*item.provenance(wording(about.lang)), about.credit])


def _answer(text: str) -> str:
    """-> has no escape, and makes a matching question; a leading % gives a weight, [ a format."""
    return re.sub(r"^(?=[%\[])", "\u2060", _escaped(text).replace("->", "→"))


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", _line(text))


def _line(text: str) -> str:
    return re.sub(r"[\r\n]+", " ", storable(text))
