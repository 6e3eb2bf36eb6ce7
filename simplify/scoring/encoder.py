"""Runs passes in batches, on whichever engine a subclass has."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from numpy.typing import NDArray

from index.errors import ModelError
from simplify.scoring.passes import Batch, Floats, Pass, Prediction
from simplify.scoring.tokenizer import Tokenizer

Result = TypeVar("Result")

# What `Network.forward` returns
OUTPUTS = ("states", "wanted_scores", "top_scores", "top_pieces")
_OUT_OF_MEMORY = "There is too little free memory for the model. On a GPU, try --device cpu."


class OutOfMemory(ModelError):
    def __init__(self, message: str = _OUT_OF_MEMORY) -> None:
        super().__init__(message)


class Encoder(ABC):
    tokenizer: Tokenizer
    width: int  # of a piece's state
    batch_pieces: int

    @abstractmethod
    def run(self, batch: Batch, outputs: Sequence[str]) -> list[NDArray[Any]]:
        """Raises OutOfMemory if the batch is too large."""

    def predict(self, passes: Sequence[Pass]) -> list[Prediction]:
        return self._in_batches(passes, self._predictions)

    def states(self, rows: Sequence[list[int]]) -> list[Floats]:
        """The last layer for each row of pieces: (pieces, hidden)."""
        return self._in_batches([Pass(row, 0, []) for row in rows], self._states)

    def _in_batches(
        self, passes: Sequence[Pass], run: Callable[[Sequence[Pass]], list[Result]]
    ) -> list[Result]:
        """In the order given. Batches hold passes of like length, to waste little on padding."""
        order = sorted(range(len(passes)), key=lambda i: -len(passes[i].pieces))
        done: dict[int, Result] = {}
        while len(done) < len(order):
            # A pass's scores for the whole vocabulary take the memory of many pieces.
            length = max(16, len(passes[order[len(done)]].pieces))
            batch = order[len(done) : len(done) + max(1, self.batch_pieces // length)]
            try:
                done.update(zip(batch, run([passes[i] for i in batch]), strict=True))
            except OutOfMemory:
                if len(batch) == 1:
                    raise
                self.batch_pieces = len(batch) // 2 * length
        return [done[i] for i in range(len(passes))]

    def _predictions(self, passes: Sequence[Pass]) -> list[Prediction]:
        arrays = self.run(Batch.of(passes, self.tokenizer.padding), OUTPUTS[1:])
        return [
            Prediction(
                dict(zip(p.wanted, wanted, strict=False)),
                dict(zip(pieces[: p.top], scores, strict=False)),
            )
            for p, wanted, scores, pieces in zip(passes, *(a.tolist() for a in arrays), strict=True)
        ]

    def _states(self, passes: Sequence[Pass]) -> list[Floats]:
        (states,) = self.run(Batch.of(passes, self.tokenizer.padding), OUTPUTS[:1])
        return [rows[: len(p.pieces)] for p, rows in zip(passes, states, strict=True)]
