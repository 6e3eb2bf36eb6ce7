"""Logistic regressions that say whether a word is hard: Pimienta's, and ours."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from simplify.identifiers.classifier import Verdict, Words
from simplify.identifiers.features import GROUPS, Features
from simplify.scoring.embeddings import embed
from simplify.scoring.model_files import DEFAULT_MODEL, monolingual_model
from simplify.scoring.passes import Floats
from simplify.scoring.scorer import Scorer
from simplify.toolkit import Toolkit

_DIGITS = 5


class Recipe(NamedTuple):
    groups: tuple[str, ...]  # of features
    embedded: bool = True
    inverse_penalty: float = 1  # scikit-learn's C. Pimienta keeps its default.
    spread: float = 0  # the standard deviation that the embedding is scaled to, if any
    model: Callable[[str], str] = monolingual_model


RECIPES = {
    "combined": Recipe(("knowledge",), True, 0.1, 0.1, lambda lang: DEFAULT_MODEL),
    "pimienta": Recipe(("length", "frequency")),
}
# The columns of Pimienta's Table 5
ABLATION = {
    "length": Recipe(("length",), embedded=False),
    "length + frequency": Recipe(("length", "frequency"), embedded=False),
    "length + embedding": Recipe(("length",)),
    "length + frequency + embedding": RECIPES["pimienta"],
}


@dataclass(frozen=True)
class LogisticClassifier:
    scorer: Scorer
    groups: Sequence[str]
    weights: Mapping[str, float]
    embedding: Sequence[float]  # its weights; none if it is not used
    bias: float

    def judge(self, words: Sequence[Words], kit: Toolkit) -> list[Verdict]:
        if not words:
            return []
        vectors = embed([each.span for each in words], self.scorer)
        return [Verdict(hard) for hard in self.decide(words, vectors, kit)]

    def decide(self, words: Sequence[Words], vectors: Floats, kit: Toolkit) -> list[bool]:
        embedded = vectors[:, : len(self.embedding)] @ np.array(self.embedding) + self.bias
        return [
            score + sum(self.weights.get(name, 0) * x for name, x in features.items()) > 0
            for score, features in zip(
                embedded.tolist(), _described(words, self.groups, kit), strict=True
            )
        ]


def _described(words: Sequence[Words], groups: Sequence[str], kit: Toolkit) -> list[Features]:
    return [
        {name: float(x) for group in groups for name, x in GROUPS[group](each, kit).items()}
        for each in words
    ]


def fit(
    words: Sequence[Words], vectors: Floats, hard: Sequence[bool], recipe: Recipe, kit: Toolkit
) -> LogisticClassifier:
    """`vectors` are the words' embeddings by the toolkit's scorer."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    vectoriser = DictVectorizer(sparse=False)
    table = vectoriser.fit_transform(_described(words, recipe.groups, kit))
    vectors = vectors if recipe.embedded else vectors[:, :0]
    # Centring only moves the bias, and lets the solver finish far sooner.
    mean = vectors.mean(0)
    scale = recipe.spread / (vectors.std(0) + 1e-6) if recipe.spread else np.ones_like(mean)
    model = LogisticRegression(C=recipe.inverse_penalty, max_iter=1000)
    model.fit(np.hstack([table, (vectors - mean) * scale]), hard)
    weights, embedding = np.split(model.coef_[0], [table.shape[1]])
    embedding = (embedding * scale).round(_DIGITS)
    return LogisticClassifier(
        kit.scorer,
        recipe.groups,
        dict(zip(vectoriser.feature_names_, weights.round(_DIGITS).tolist(), strict=True)),
        embedding.tolist(),
        float(model.intercept_[0] - embedding @ mean),
    )
