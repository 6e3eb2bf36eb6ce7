"""Contextual embeddings: the model's last layer, averaged over a word's pieces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from index.batches import batched
from simplify.scoring.passes import Floats
from simplify.scoring.scorer import Scorer

# A longer text is read in parts of this many pieces.
MOST_PIECES = 254
_TEXTS_AT_ONCE = 256


class Span(NamedTuple):
    text: str
    start: int  # characters
    end: int


def embed(spans: Sequence[Span], scorer: Scorer) -> Floats:
    """(spans, hidden). Each text is read once, however many of the spans lie in it."""
    rows: dict[str, list[int]] = {}
    for row, span in enumerate(spans):
        rows.setdefault(span.text, []).append(row)
    vectors = np.zeros((len(spans), scorer.encoder.width), np.float32)
    for batch in batched(rows, _TEXTS_AT_ONCE):
        for text, (offsets, states) in zip(batch, _read(batch, scorer), strict=True):
            for row in rows[text]:
                if inside := pieces_within(offsets, spans[row].start, spans[row].end):
                    vectors[row] = states[inside].mean(0)
    return vectors


def pieces_within(offsets: Sequence[tuple[int, int]], start: int, end: int) -> list[int]:
    return [i for i, (opens, closes) in enumerate(offsets) if opens < end and start < closes]


def _read(texts: list[str], scorer: Scorer) -> list[tuple[list[tuple[int, int]], Floats]]:
    """For each text, its pieces' characters and their states, (pieces, hidden)."""
    encoded = scorer.tokenizer.encode(texts)
    parts = [
        [
            scorer.tokenizer.framed(pieces[i : i + MOST_PIECES])
            for i in range(0, len(pieces) or 1, MOST_PIECES)
        ]
        for pieces in (encoding.ids for encoding in encoded)
    ]
    states = iter(scorer.encoder.states([row for rows in parts for row in rows]))
    joined = [np.concatenate([next(states)[1:-1] for _ in rows]) for rows in parts]
    return [(encoding.offsets, rows) for encoding, rows in zip(encoded, joined, strict=True)]
