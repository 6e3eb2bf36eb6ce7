"""How unlikely a short text is, with each of its pieces masked in turn."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from simplify.scoring.passes import Pass
from simplify.scoring.scorer import Scorer

# Eleven words have about 15 pieces. The cost grows with the square, so a long address is cut.
_MOST_PIECES = 64


def losses(texts: Sequence[str], scorer: Scorer) -> list[float]:
    """The mean cross-entropy of each. Texts that differ in one piece share the pass masking it."""
    if not texts:
        return []
    tokenizer = scorer.tokenizer
    questions = []
    wanted: dict[tuple[tuple[int, ...], int], list[int]] = defaultdict(list)
    for pieces in tokenizer.pieces(texts):
        row = tokenizer.framed(pieces[:_MOST_PIECES])
        asked = [
            (((*row[:i], tokenizer.mask, *row[i + 1 :]), i), row[i]) for i in range(1, len(row) - 1)
        ]
        questions.append(asked)
        for gap, piece in asked:
            wanted[gap].append(piece)
    passes = [Pass(list(row), position, pieces) for (row, position), pieces in wanted.items()]
    answers = dict(zip(wanted, scorer.encoder.predict(passes), strict=True))
    return [-fmean(answers[gap].wanted[piece] for gap, piece in asked) for asked in questions]
