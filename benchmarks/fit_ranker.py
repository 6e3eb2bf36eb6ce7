"""Refits the ranker of a corpus's language, and reports it cross-validated by lemma.

python -m benchmarks.fit_ranker --corpus parl --test es-tsar.tsv --train es-easier.csv

The corpus must hold the sentences of benchmarks/labels/CODE.tsv. Those labels say whether a change
is good, and set the probability's scale; people's substitutes only help to order the candidates.
"""

import csv
import json
import zlib
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.labelling import labelled
from benchmarks.margins import margin
from index.readers.paragraphs import clean
from index.store.catalogue import open_corpus
from index.store.corpus import Corpus
from kwic.evaluation.substitute_sets import ranked_targets, read_items, substitutes_toolkit
from simplify.evaluation.substitutes import Item
from simplify.languages.lookup import language_folder
from simplify.stages.rank import Ranker
from simplify.target import Target

_FOLDS = 5
# How far people's weights may stray from those of the labels, and a training set's share in them
_STRAY, _TRAINING_WEIGHT = 0.6, 0.3


class Choice(NamedTuple):
    """One word in one sentence."""

    source: str  # "labels", "test" or a training file's name
    lemma: str
    candidates: list[tuple[dict[str, float], bool]]


def from_labels(corpus: Corpus) -> list[Choice]:
    choices: dict[Target, Choice] = {}
    for target, candidate, good in labelled(corpus):
        choice = choices.setdefault(target, Choice("labels", target.entry.lemma, []))
        choice.candidates.append((candidate.features, good))
    return list(choices.values())


def from_people(source: str, items: list[Item], lang: str, as_lemmas: bool) -> list[Choice]:
    kit = substitutes_toolkit(lang, "default", None, "auto")
    return [
        Choice(
            source,
            target.entry.lemma if target else item.word,
            [
                (
                    c.features,
                    c.form.lower() in item.gold or (as_lemmas and c.text.lower() in item.gold),
                )
                for c in (target.viable if target else ())
                if c.form.lower() != item.word.lower()
            ],
        )
        for item, target in zip(items, ranked_targets(items, "default", kit), strict=True)
    ]


def read_training(path: Path) -> list[Item]:
    """EASIER, BenchLS, or TSAR's columns."""
    if path.suffix == ".csv":
        rows = list(csv.reader(path.read_text("utf-8", "replace").splitlines(), delimiter=";"))
        items = [
            Item(clean(r[3]), clean(r[2]), list(map(clean, r[4].split(","))))
            for r in rows[1:]
            if r[4:]
        ]
        return list({item.word: item for item in items if item.word}.values())
    items = read_items(path)
    return [item._replace(votes=[v.rpartition(":")[2] for v in item.votes]) for item in items]


def _rows(choice: Choice, without: str) -> Iterator[tuple[dict[str, float], bool, float]]:
    """Features, label and weight. Some labels are seen without the corpus, as plain text is."""
    for features, good in choice.candidates:
        row = {n: float(x) for n, x in features.items() if n.partition(".")[0] != without}
        if choice.source == "labels":
            yield row, good, 0.7
            yield {n: x for n, x in row.items() if not n.startswith("corpus.")}, good, 0.3
        else:
            own = {f"people:{name}": _STRAY * x for name, x in row.items()}
            offset = {f"{choice.source}:": 1.0}
            yield row | own | offset, good, 1 if choice.source == "test" else _TRAINING_WEIGHT


def fit(choices: Sequence[Choice], without: str = "") -> Ranker:
    rows, labels, weights = zip(*(row for c in choices for row in _rows(c, without)), strict=True)
    vectoriser = DictVectorizer()
    model = LogisticRegression(C=0.3, solver="newton-cholesky")
    model.fit(vectoriser.fit_transform(rows), labels, weights)
    fitted = dict(zip(vectoriser.feature_names_, model.coef_[0].tolist(), strict=True))
    shared = {name: round(weight, 3) for name, weight in fitted.items() if ":" not in name}
    preferences = {name: round(_STRAY * fitted.get(f"people:{name}", 0), 3) for name in shared}
    return Ranker(shared, round(model.intercept_[0], 3), 0, preferences)


def held_out(choices: Sequence[Choice], without: str = "") -> list[tuple[Choice, float, bool]]:
    """Each choice's best candidate, by a ranker that never saw its lemma: confidence and label."""
    tops = []
    for fold in range(_FOLDS):
        inside = [zlib.crc32(choice.lemma.encode()) % _FOLDS == fold for choice in choices]
        ranker = fit([c for c, held in zip(choices, inside, strict=True) if not held], without)
        for choice in compress(choices, inside):
            score = ranker.confidence if choice.source == "labels" else ranker.merit
            scored = [(score(features), good) for features, good in choice.candidates]
            best, good = max(scored, key=lambda pair: pair[0], default=(0, False))
            tops.append((choice, best, good))
    return tops


def _summary(tops: list[tuple[Choice, float, bool]]) -> str:
    """`changed` is the most words that can be replaced while nine changes in ten are good."""
    judged = sorted(((p, good) for c, p, good in tops if c.source == "labels"), reverse=True)
    shares = np.cumsum([good for _, good in judged]) / np.arange(1, len(judged) + 1)
    kept = int(np.flatnonzero(shares >= 0.9).max(initial=-1)) + 1
    loss = -np.mean([np.log(p if good else 1 - p) for p, good in judged])
    right = [good for choice, _, good in tops if choice.source == "test"]
    accuracy = sum(right) / len(right)
    return (
        f"ACC@1 {accuracy:.3f} ±{margin(accuracy, len(right)):.3f}  "
        f"changed {kept / len(judged):.1%}  log loss {loss:.4f}"
    )


def _report(tops: list[tuple[Choice, float, bool]]) -> None:
    for low in np.arange(0, 1, 0.1):
        band = [(p, good) for c, p, good in tops if c.source == "labels" and low <= p < low + 0.1]
        if band:
            confidence, share = np.mean(band, axis=0)
            print(f"  confidence {confidence:.2f}: {share:.2f} good, of {len(band)}")
    for listed in (True, False):
        right = [
            good
            for choice, _, good in tops
            if choice.source == "test"
            and listed == any("lexicon.place" in f for f, _ in choice.candidates)
        ]
        print(
            f"  {'with' if listed else 'without'} listed substitutes: {sum(right)} of {len(right)}"
        )


@click.command(help=__doc__)
@click.option("--corpus", "name", required=True)
@click.option("--test", type=Path, required=True, help="The set whose ACC@1 is reported.")
@click.option("--train", type=Path, multiple=True, help="Further sets of people's substitutes.")
@click.option("--lemmas", is_flag=True, help="The test set's answers are lemmas.")
@click.option("--threshold", default=0.82, help="The confidence below which a word is to stay.")
@click.option("--ablate", is_flag=True, help="Also fit without each group of signals.")
def main(
    name: str,
    test: Path,
    train: tuple[Path, ...],
    lemmas: bool,
    threshold: float,
    ablate: bool,
) -> None:
    corpus = open_corpus(name)
    lang = corpus.lang
    choices = from_labels(corpus) + from_people("test", read_items(test), lang, lemmas)
    for path in train:
        choices += from_people(path.name, read_training(path), lang, True)
    tops = held_out(choices)
    print(f"{'all signals':<20}{_summary(tops)}")
    _report(tops)
    groups = {name.partition(".")[0] for c in choices for f, _ in c.candidates for name in f}
    for group in sorted(groups) if ablate else ():
        print(f"without {group:<12}{_summary(held_out(choices, group))}")
    ranker = fit(choices)._replace(threshold=threshold)
    path = language_folder(lang) / "ranker.json"
    path.write_text(json.dumps(ranker._asdict(), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
