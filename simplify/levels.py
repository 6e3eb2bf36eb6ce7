"""The CEFR scale."""

from enum import IntEnum


class Level(IntEnum):
    A1 = 1
    A2 = 2
    B1 = 3
    B2 = 4
    C1 = 5
    C2 = 6

    def harder(self, steps: int = 1, at_least: "Level | None" = None) -> "Level":
        """That many levels up, and never past C2."""
        return Level(min(max(self + steps, at_least or self), Level.C2))


DEFAULT_LEVEL = Level.B2
