"""Scores words for gaps in text. All of a request's masked passes go through here."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self

from simplify.scoring.devices import load_encoder
from simplify.scoring.model_files import DEFAULT_MODEL
from simplify.scoring.passes import Pass

if TYPE_CHECKING:
    from simplify.scoring.encoder import Encoder
    from simplify.scoring.tokenizer import Tokenizer

# Pieces of context on each side of the gap
WINDOW = 16


class Gap(NamedTuple):
    left: str
    right: str
    fillers: Sequence[str]
    suggestions: int = 0


class Filling(NamedTuple):
    scores: dict[str, list[float]]  # for each filler, the log probability of each of its pieces
    suggestions: dict[str, float]  # the model's own words, best first


class Scorer:
    def __init__(self, model: str = DEFAULT_MODEL, device: str = "auto") -> None:
        self.model = model
        self.device = device

    @cached_property
    def encoder(self) -> "Encoder":
        return load_encoder(self.model, self.device)

    @property
    def tokenizer(self) -> "Tokenizer":
        return self.encoder.tokenizer

    def loaded(self) -> Self:
        """Otherwise the first gap loads the model."""
        _ = self.encoder
        return self

    def fill(self, gaps: Sequence[Gap]) -> list[Filling]:
        """One pass for each gap, with one mask."""
        if not gaps:
            return []
        pieces = self._pieces(gaps)
        passes = []
        for gap in gaps:
            left, right = self._sides(gap, pieces)
            wanted = sorted({piece for filler in gap.fillers for piece in pieces[f" {filler}"]})
            row = [*left, self.tokenizer.mask, *right]
            passes.append(Pass(row, len(left), wanted, gap.suggestions))
        return [
            Filling(
                {f: [predicted.wanted[piece] for piece in pieces[f" {f}"]] for f in gap.fillers},
                {self.tokenizer.text(piece): p for piece, p in predicted.top.items()},
            )
            for gap, predicted in zip(gaps, self.encoder.predict(passes), strict=True)
        ]

    def whole_words(self, gap: Gap) -> dict[str, float]:
        """Each filler's log probability, with one pass for each of its pieces."""
        pieces, mask = self._pieces([gap]), self.tokenizer.mask
        left, right = self._sides(gap, pieces)
        words = {filler: pieces[f" {filler}"] for filler in gap.fillers}
        passes = [
            Pass([*left, *word[:i], *[mask] * (len(word) - i), *right], len(left) + i, [piece])
            for word in words.values()
            for i, piece in enumerate(word)
        ]
        predicted = iter(self.encoder.predict(passes))
        return {f: sum(next(predicted).wanted[p] for p in word) for f, word in words.items()}

    def _pieces(self, gaps: Sequence[Gap]) -> dict[str, list[int]]:
        texts = list({t for g in gaps for t in (g.left, g.right, *(f" {f}" for f in g.fillers))})
        return dict(zip(texts, self.tokenizer.pieces(texts), strict=True))

    def _sides(self, gap: Gap, pieces: Mapping[str, list[int]]) -> tuple[list[int], list[int]]:
        tokenizer = self.tokenizer
        left, right = pieces[gap.left], tokenizer.attached(pieces[gap.right], gap.right)
        return [*tokenizer.opening, *left[-WINDOW:]], [*right[:WINDOW], *tokenizer.closing]
