"""What a gap's context leads a reader to expect, from the masked model and word vectors."""

from dataclasses import dataclass
from functools import cache
from math import log

import numpy as np
from numpy.typing import NDArray

from index.annotate.tagger import load_pipeline
from index.frequency import zipf
from simplify.scoring.scorer import Filling, Gap, Scorer

Vector = NDArray[np.float32]

_ZIPF_OF_CERTAINTY = 9


@dataclass(frozen=True)
class Expectation:
    words: Vector  # (words, dimensions): those that the model would put in the gap
    weights: Vector  # (words,): their probabilities

    def support(self, vector: Vector) -> float:
        """How much of the probability goes to words like this one, from 0 to 1."""
        return float(self.weights @ np.maximum(self.words @ vector, 0) ** 2)


def expectation(filling: Filling, lang: str) -> Expectation:
    return Expectation(
        np.stack([vector(word, lang) for word in filling.suggestions]),
        np.exp(np.array(list(filling.suggestions.values()), np.float32)),
    )


def lifts(gap: Gap, scorer: Scorer, lang: str) -> dict[str, float]:
    """For each filler, the log of how much likelier it is in the gap than in the language."""
    return {
        filler: score - log(10) * (zipf(filler, lang) - _ZIPF_OF_CERTAINTY)
        for filler, score in scorer.whole_words(gap).items()
    }


@cache
def vector(text: str, lang: str) -> Vector:
    """Of length 1, or 0 for a word that has none."""
    found = np.asarray(load_pipeline(lang).make_doc(text).vector, np.float32)
    return found / (float(np.linalg.norm(found)) or 1)
