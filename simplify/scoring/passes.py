"""One run of the masked model, in pieces, and several as arrays."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]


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


class Batch(NamedTuple):
    """The network's inputs."""

    pieces: Integers  # (passes, pieces)
    texts: Integers  # (passes, pieces): 1 in the first text, 2 in the second, 0 for padding
    positions: Integers  # (passes,)
    wanted: Integers  # (passes, wanted)
    ranks: Integers  # (top,): only its length counts, which an exported graph can vary

    @classmethod
    def of(cls, passes: Sequence[Pass], padding: int) -> Self:
        pieces = padded([p.pieces for p in passes], padding)
        places = np.arange(pieces.shape[1])
        lengths, seconds = np.array([(len(p.pieces), p.second) for p in passes]).T[..., None]
        return cls(
            pieces,
            (places < lengths) * (1 + ((seconds > 0) & (places >= seconds))),
            np.array([p.position for p in passes]),
            padded([p.wanted or [0] for p in passes], 0),
            np.arange(max(1, *(p.top for p in passes))),
        )


def padded(rows: Sequence[list[int]], value: int) -> Integers:
    width = max(map(len, rows))
    return np.array([row + [value] * (width - len(row)) for row in rows], np.int64)
