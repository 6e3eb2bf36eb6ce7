"""`kwic undo`"""

import click

from kwic.decisions.store import undo
from kwic.views.decisions import summary
from kwic.views.terminal import note


@click.command()
@click.argument("numbers", nargs=-1, required=True, type=int)
def command(numbers: tuple[int, ...]) -> None:
    """Take back decisions, known words or stars, by their numbers in `kwic decisions`.

    \b
    kwic undo 3 4
    """
    note(*(f"Undid {decision.number}: {summary(decision)}" for decision in undo(numbers)))
