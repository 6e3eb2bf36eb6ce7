"""Degraeuwe's token classifier: a fine-tuned model that gives a word in context its level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from index.sentence import CONTENT, Sentence, Token
from simplify.identifiers.classifier import Verdict, Words
from simplify.levels import Level
from simplify.scoring.embeddings import MOST_PIECES, embed, pieces_within
from simplify.scoring.scorer import Scorer
from simplify.toolkit import Toolkit


class Training(NamedTuple):
    epochs: int
    rate: float
    seed: int


@dataclass(frozen=True)
class LevelClassifier:
    scorer: Scorer  # of the fine-tuned model
    weights: Sequence[Sequence[float]]  # (levels, hidden)
    biases: Sequence[float]

    def levels(self, words: Sequence[Words]) -> list[Level]:
        if not words:
            return []
        vectors = embed([each.span for each in words], self.scorer)
        scores = vectors @ np.array(self.weights).T + self.biases
        return [Level(best + 1) for best in scores.argmax(1).tolist()]

    def judge(self, words: Sequence[Words], kit: Toolkit) -> list[Verdict]:
        return [Verdict(level > kit.learner.level, level) for level in self.levels(words)]


def train_levels(
    sentences: Sequence[Sentence], levels: Mapping[str, Level], scorer: Scorer, training: Training
) -> LevelClassifier:
    """Fine-tunes a copy of the model. A content word that `levels` lacks teaches it nothing."""
    from simplify.scoring.fine_tuning import UNLABELLED, Example, TrainableScorer, fine_tune

    scorer = TrainableScorer(scorer.model, scorer.device)
    encoded = scorer.tokenizer.encode([sentence.text for sentence in sentences])
    examples = []
    for sentence, encoding in zip(sentences, encoded, strict=True):
        pieces, offsets = encoding.ids, encoding.offsets
        labels = [UNLABELLED] * len(pieces)
        for i, token in enumerate(sentence.tokens):
            level = _label(token, levels)
            for piece in pieces_within(offsets, *sentence.span(i, i + 1)):
                labels[piece] = level - 1 if level else UNLABELLED
        framed = [UNLABELLED, *labels[:MOST_PIECES], UNLABELLED]
        examples.append(Example(scorer.tokenizer.framed(pieces[:MOST_PIECES]), framed))
    return LevelClassifier(scorer, *fine_tune(scorer.encoder, examples, len(Level), *training))


def _label(token: Token, levels: Mapping[str, Level]) -> Level | None:
    """As in the paper, any other word has the lowest level."""
    return levels.get(token.lemma.lower()) if token.pos in CONTENT else Level.A1
