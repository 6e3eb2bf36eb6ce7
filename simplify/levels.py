"""The CEFR scale."""

from enum import IntEnum


class Level(IntEnum):
    A1 = 1
    A2 = 2
    B1 = 3
    B2 = 4
    C1 = 5
    C2 = 6
