"""Fits classifiers of hard words on the sets of CWI 2018."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from index import progress
from index.errors import InputError
from kwic.evaluation.cwi_sets import tagged_words
from kwic.simplifier import Simplifier
from simplify.evaluation.cwi import Item, metrics
from simplify.identifiers.logistic import LogisticClassifier, Recipe, fit
from simplify.scoring.embeddings import embed


class Fitted(NamedTuple):
    classifier: LogisticClassifier
    scores: dict[str, float]  # on the test items, if there are any


def train_cwi(
    items: Sequence[Item],
    tests: Sequence[Item],
    recipes: Mapping[str, Recipe],
    lang: str,
    model: str,
    device: str,
) -> dict[str, Fitted]:
    """The words are tagged and embedded once for all recipes."""
    hard, gold = ([bool(item.hard) for item in part] for part in (items, tests))
    if len(set(hard)) < 2:
        raise InputError("Training needs both words that are hard and words that are not.")
    kit = Simplifier(lang, model=model, device=device, cache=False).toolkit
    words, size = tagged_words([*items, *tests], lang), len(items)
    fitted: dict[Recipe, Fitted] = {}
    with progress.task("Embedding and fitting"):
        vectors = embed([each.span for each in words], kit.scorer)
        for recipe in dict.fromkeys(recipes.values()):
            classifier = fit(words[:size], vectors[:size], hard, recipe, kit)
            guesses = classifier.decide(words[size:], vectors[size:], kit)
            fitted[recipe] = Fitted(classifier, metrics(gold, guesses) if tests else {})
    return {name: fitted[recipe] for name, recipe in recipes.items()}
