"""Scores words for gaps in text. All of a request's masked passes go through here."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from index import progress
from simplify.scoring.model_files import DEFAULT_MODEL, model_folder
from simplify.scoring.passes import Pass

if TYPE_CHECKING:
    from simplify.scoring.encoder import Encoder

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


@lru_cache(1)
def _encoder(folder: Path, device: str) -> "Encoder":
    """Kept, so that another learner or another call of the API does not load it again."""
    with progress.task("Loading the masked model"):
        from simplify.scoring.encoder import Encoder

        return Encoder(folder, device)


class Scorer:
    def __init__(self, model: str = DEFAULT_MODEL, device: str = "auto") -> None:
        self.model = model
        self.device = device

    @cached_property
    def encoder(self) -> "Encoder":
        return _encoder(model_folder(self.model), self.device)

    def fill(self, gaps: Sequence[Gap]) -> list[Filling]:
        if not gaps:
            return []
        tokenizer = self.encoder.tokenizer
        texts = list(
            {text for g in gaps for text in (g.left, g.right, *(f" {f}" for f in g.fillers))}
        )
        pieces = dict(zip(texts, self.pieces(texts), strict=True))
        passes = []
        for gap in gaps:
            left = [tokenizer.cls_token_id, *pieces[gap.left][-WINDOW:]]
            right = [*self.attached(pieces[gap.right], gap.right)[:WINDOW], tokenizer.sep_token_id]
            wanted = sorted({piece for filler in gap.fillers for piece in pieces[f" {filler}"]})
            passes.append(
                Pass([*left, tokenizer.mask_token_id, *right], len(left), wanted, gap.suggestions)
            )
        return [
            Filling(
                {f: [predicted.wanted[piece] for piece in pieces[f" {f}"]] for f in gap.fillers},
                {tokenizer.decode([piece]).strip(): p for piece, p in predicted.top.items()},
            )
            for gap, predicted in zip(gaps, self.encoder.predict(passes), strict=True)
        ]

    def encode(self, texts: Sequence[str]) -> Any:
        """Corpus text that spells a special token, such as <mask>, stays text."""
        return self.encoder.tokenizer(
            list(texts),
            add_special_tokens=False,
            split_special_tokens=True,
            return_offsets_mapping=True,
            verbose=False,
        )

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        return list(self.encode(texts)["input_ids"])

    def framed(self, pieces: Sequence[int]) -> list[int]:
        tokenizer = self.encoder.tokenizer
        return [tokenizer.cls_token_id, *pieces, tokenizer.sep_token_id]

    def attached(self, pieces: list[int], text: str) -> list[int]:
        """SentencePiece puts a space before any text; punctuation after the gap has none."""
        spurious = (
            pieces
            and not text.startswith(" ")
            and not self.encoder.tokenizer.decode(pieces[:1]).strip()
        )
        return pieces[1:] if spurious else pieces
