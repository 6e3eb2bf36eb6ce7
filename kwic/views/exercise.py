"""An exercise, and below it the key."""

from collections.abc import Iterator

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from kwic.exercises.exercise import Exercise
from kwic.exports import pieces
from kwic.exports.handout import About
from kwic.exports.headings import wording
from kwic.views.marking import HARD_STYLE, SUBSTITUTE_STYLE
from kwic.views.terminal import plain

# As in the side-by-side view, the marks read without colour.
_LOOKS = {"substitute": ("[{}]", SUBSTITUTE_STYLE), "hard": ("{}*", HARD_STYLE)}


def worksheet(exercise: Exercise, about: About) -> Iterator[RenderableType]:
    say = wording(about.lang)
    yield plain(about.title, "bold")
    yield plain(exercise.instruction(say))
    if exercise.bank:
        yield plain("\n" + "  ·  ".join(exercise.bank), "bold")
    for number, item in enumerate(exercise.items, 1):
        options = [Columns(map(plain, item.lettered), padding=(0, 3))] * bool(item.options)
        glosses = [plain(item.glosses, "dim")] * bool(item.glosses)
        yield Text()
        yield _numbered(number, _marked(item.question), *options, *glosses)
    yield plain(f"\n{say['key']}", "bold")
    for number, item in enumerate(exercise.items, 1):
        notes = (plain(note, "dim") for note in item.provenance(say))
        yield _numbered(number, plain(item.solution, "bold"), *notes)


def _marked(question: list[pieces.Piece]) -> Text:
    looks = (_LOOKS.get(piece.kind, ("{}", "")) for piece in question)
    return Text().join(
        plain(shape.format(piece.text), style)
        for piece, (shape, style) in zip(question, looks, strict=True)
    )


def _numbered(number: int, *lines: RenderableType) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column(justify="right", width=3)
    grid.add_column(overflow="fold")
    grid.add_row(f"{number}.", Group(*lines))
    return grid
