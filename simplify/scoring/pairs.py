"""LSBert's input: a sentence, then the same again with the word masked.

Seeing the word in the first copy, the model proposes words like it.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from simplify.scoring.passes import Pass
from simplify.scoring.scorer import Scorer
from simplify.scoring.tokenizer import Tokenizer

# Two copies of a word and both its sides stay within BERT's 512 pieces.
_SIDE, _WORD = 115, 20


class Slot(NamedTuple):
    """A word in its text."""

    left: str
    word: str
    right: str


def suggest(
    slots: Sequence[Slot], scorer: Scorer, top: int, masked: float = 0.0
) -> list[dict[str, float]]:
    """The words among the `top` pieces, best first, with their log probabilities.

    That share of the first copy's other pieces is `masked`, the same ones every time.
    """
    if not slots:
        return []
    passes = [_paired(slot, scorer.tokenizer, top, masked) for slot in slots]
    return [_words(each.top, scorer.tokenizer) for each in scorer.encoder.predict(passes)]


def _paired(slot: Slot, tokenizer: Tokenizer, top: int, masked: float) -> Pass:
    mask = tokenizer.mask
    left, word, right = tokenizer.pieces([slot.left.rstrip(), f" {slot.word}", slot.right])
    left, right = left[-_SIDE:], tokenizer.attached(right, slot.right)[:_SIDE]
    context = [*left, *right]
    drawn = random.Random("".join(slot).encode(errors="replace"))
    for i in drawn.sample(range(len(context)), round(masked * len(context))):
        context[i] = mask
    first = [*tokenizer.opening, *context[: len(left)], *word[:_WORD], *context[len(left) :]]
    first += tokenizer.between
    pieces = [*first, *left, mask, *right, *tokenizer.closing]
    return Pass(pieces, len(first) + len(left), [], top, second=len(first))


def _words(scores: dict[int, float], tokenizer: Tokenizer) -> dict[str, float]:
    """Leaves out punctuation, and the pieces that only continue a word."""
    texts = [tokenizer.text(piece) for piece in scores]
    spelt = tokenizer.pieces([f" {text}" for text in texts])
    return {
        text: score
        for text, pieces, (piece, score) in zip(texts, spelt, scores.items(), strict=True)
        if text.isalpha() and pieces == [piece]
    }
