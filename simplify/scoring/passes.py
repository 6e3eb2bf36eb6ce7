"""One run of the masked model, in pieces."""

from typing import NamedTuple


class Pass(NamedTuple):
    pieces: list[int]
    position: int  # of the mask to predict
    wanted: list[int]  # the pieces whose probability is needed
    top: int = 0  # how many of the likeliest pieces are needed
    second: int = 0  # where the second text of a pair starts


class Prediction(NamedTuple):
    """Log probabilities by piece."""

    wanted: dict[int, float]
    top: dict[int, float]
