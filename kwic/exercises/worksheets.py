"""An exercise in each format."""

from collections.abc import Callable

from kwic.exercises import gift
from kwic.exercises.exercise import Exercise
from kwic.exports.handout import About


def _page(exercise: Exercise, about: About) -> bytes:
    from kwic.exports.templating import fill

    return fill("exercise.html", about, exercise=exercise).encode()


def _document(exercise: Exercise, about: About) -> bytes:
    from kwic.exports.word import document

    return document("exercise.xml", about, exercise=exercise)


def _deck(exercise: Exercise, about: About) -> bytes:
    from kwic.exports.anki import deck, line_note

    notes = (
        line_note(item.example, about, " · ".join(item.options or exercise.bank), "exercise")
        for item in exercise.items
    )
    return deck(notes, about)


WORKSHEETS: dict[str, Callable[[Exercise, About], bytes]] = {
    "html": _page,
    "docx": _document,
    "apkg": _deck,
    "gift": gift.render,
}
