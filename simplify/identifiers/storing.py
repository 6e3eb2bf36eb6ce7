"""Classifiers as JSON, which unlike a pickle runs no code when it is read."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from index.errors import InputError
from simplify.identifiers.classifier import Classifier
from simplify.identifiers.features import GROUPS
from simplify.identifiers.levels import LevelClassifier
from simplify.identifiers.logistic import LogisticClassifier
from simplify.identifiers.names import FILE_NAME, LEXICON, SHIPPED, classifier_file
from simplify.levels import Level
from simplify.scoring.scorer import Scorer

# Raise it when a feature changes its meaning.
FORMAT = 1


def logistic_json(classifier: LogisticClassifier, lang: str) -> bytes:
    model = classifier.scorer.model
    model = str(Path(model).resolve()) if Path(model).is_dir() else model
    return _dumped(classifier, kind="cwi", lang=lang, model=model)


def save_levels(classifier: LevelClassifier, lang: str, folder: Path) -> None:
    from simplify.scoring.fine_tuning import TrainableScorer

    assert isinstance(classifier.scorer, TrainableScorer)
    classifier.scorer.encoder.network.save(folder)
    (folder / FILE_NAME).write_bytes(_dumped(classifier, kind="levels", lang=lang))


def _dumped(classifier: Classifier, **about: str) -> bytes:
    fields = {name: value for name, value in vars(classifier).items() if name != "scorer"}
    return json.dumps({"format": FORMAT, **about, **fields}).encode() + b"\n"


def load_classifier(name: str, lang: str, scorer: Scorer) -> Classifier:
    """It shares `scorer` if it was trained on that model."""
    path = classifier_file(name, lang)
    if not path.is_file():
        raise InputError(
            f"There is no classifier '{name}' for '{lang}'. Give --cwi one of "
            f"{', '.join((LEXICON, *SHIPPED))}, or a file or folder that `kwic train` wrote."
        )
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise InputError(f"{path} comes from another version of kwic. Train it again.")
        if stored["lang"] != lang:
            raise InputError(f"{path} was trained for '{stored['lang']}', not '{lang}'.")
        if stored["kind"] == "levels":
            return _levels(stored, Scorer(str(path.parent), scorer.device))
        model = str(stored["model"])
        return _logistic(stored, scorer if model == scorer.model else Scorer(model, scorer.device))
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged, or is nothing that `kwic train` wrote.") from error


def _levels(stored: Any, scorer: Scorer) -> LevelClassifier:
    weights = np.array(stored["weights"], float).reshape(len(Level), scorer.encoder.width)
    biases = np.array(stored["biases"], float).reshape(len(Level))
    return LevelClassifier(scorer, weights.tolist(), biases.tolist())


def _logistic(stored: Any, scorer: Scorer) -> LogisticClassifier:
    if not set(stored["groups"]) <= set(GROUPS):
        raise ValueError("unknown features")
    return LogisticClassifier(
        scorer,
        stored["groups"],
        {name: float(weight) for name, weight in dict(stored["weights"]).items()},
        np.array(stored["embedding"], float).reshape(scorer.encoder.width).tolist(),
        float(stored["bias"]),
    )
