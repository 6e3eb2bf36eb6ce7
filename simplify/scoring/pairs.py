"""LSBert's input: a sentence, then the same again with the word masked.

Seeing the word in the first copy, the model proposes words like it.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from simplify.scoring.passes import Pass
from simplify.scoring.scorer import Scorer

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
    passes = [_paired(slot, scorer, top, masked) for slot in slots]
    return [_words(predicted.top, scorer) for predicted in scorer.encoder.predict(passes)]


def _paired(slot: Slot, scorer: Scorer, top: int, masked: float) -> Pass:
    tokenizer = scorer.encoder.tokenizer
    mask = tokenizer.mask_token_id
    left, word, right = scorer.pieces([slot.left.rstrip(), f" {slot.word}", slot.right])
    left, right = left[-_SIDE:], scorer.attached(right, slot.right)[:_SIDE]
    context = [*left, *right]
    drawn = random.Random("".join(slot).encode(errors="replace"))
    for i in drawn.sample(range(len(context)), round(masked * len(context))):
        context[i] = mask
    # An example shows which special pieces this model has around and between two texts.
    example = tokenizer(tokenizer.mask_token, tokenizer.mask_token)["input_ids"]
    one, two = (i for i, piece in enumerate(example) if piece == mask)
    first = [*example[:one], *context[: len(left)], *word[:_WORD], *context[len(left) :]]
    first += example[one + 1 : two]
    pieces = [*first, *left, mask, *right, *example[two + 1 :]]
    return Pass(pieces, len(first) + len(left), [], top, second=len(first))


def _words(scores: dict[int, float], scorer: Scorer) -> dict[str, float]:
    """Leaves out punctuation, and the pieces that only continue a word."""
    texts = [scorer.encoder.tokenizer.decode([piece]).strip() for piece in scores]
    spelt = scorer.pieces([f" {text}" for text in texts])
    return {
        text: score
        for text, pieces, (piece, score) in zip(texts, spelt, scores.items(), strict=True)
        if text.isalpha() and pieces == [piece]
    }
