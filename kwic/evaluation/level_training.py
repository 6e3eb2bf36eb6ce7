"""Trains a level classifier on a corpus, and measures it on lemmas whose levels it never saw."""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from index.errors import InputError
from index.sentence import CONTENT, Sentence
from index.store.corpus import Corpus
from simplify.evaluation.levels import estimated_levels, is_held_out, metrics
from simplify.identifiers.classifier import Words
from simplify.identifiers.levels import LevelClassifier, Training, train_levels
from simplify.levels import Level
from simplify.lexicon.lexicon import load_lexicon
from simplify.scoring.scorer import Scorer

_LONGEST = 40  # tokens, the paper's limit for an example


class Graded(NamedTuple):
    """A sentence whose content words all have a level."""

    start: int  # corpus positions
    end: int
    lemmas: frozenset[str]


class Outcome(NamedTuple):
    classifier: LevelClassifier
    sentences: int
    held_out: int  # lemmas
    scores: dict[str, dict[str, float]]  # by guesser; empty if no lemma could be held out


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yields one to fill, which becomes `folder` only if all goes well. Fails before the work."""
    folder = folder.resolve()
    if folder.exists():
        raise InputError(f"{folder} exists. Name a new folder, or remove that one.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=folder.parent) as temporary:
        (draft := Path(temporary) / "draft").mkdir()
        yield draft
        draft.rename(folder)


def lexicon_levels(lang: str) -> dict[str, Level]:
    """By lemma in lower case; the easiest of its entries."""
    hardest_first = sorted(load_lexicon(lang), key=lambda entry: -entry.level)
    return {entry.lemma.lower(): entry.level for entry in hardest_first}


def train_on_corpus(
    corpus: Corpus, levels: Mapping[str, Level], scorer: Scorer, size: int, training: Training
) -> Outcome:
    graded = list(_graded(corpus, levels))
    random.Random(training.seed).shuffle(graded)
    taught = {lemma: level for lemma, level in levels.items() if not is_held_out(lemma)}
    chosen = _varied([each for each in graded if each.lemmas & taught.keys()], taught)[:size]
    if not chosen:
        raise InputError(
            f"No sentence of '{corpus.name}' has all its content words in the graded list. "
            "Use a longer list, or a larger corpus with lemmas and parts of speech."
        )
    sentences = [corpus.sentence(each.start, each.end) for each in chosen]
    classifier = train_levels(sentences, taught, scorer, training)
    tests = _held_out(graded, corpus.sentence)
    words, gold = list(tests.values()), [levels[lemma] for lemma in tests]
    guesses = {
        "classifier": classifier.levels(words),
        "our estimator": estimated_levels(words, corpus.lang, levels.keys() - taught.keys()),
    }
    scores = {name: metrics(gold, guessed) for name, guessed in guesses.items() if gold}
    return Outcome(classifier, len(sentences), len(tests), scores)


def _graded(corpus: Corpus, levels: Mapping[str, Level]) -> Iterator[Graded]:
    lemmas, tags = (corpus.vocabulary[name] for name in ("lemma", "pos"))
    lowered = [lemma.lower() for lemma in lemmas.decode(np.arange(len(lemmas)))]
    listed = np.array([lemma in levels for lemma in lowered])
    is_content = np.isin(tags.decode(np.arange(len(tags))), CONTENT)
    for segment in corpus.segments:
        ids, content, bounds = segment["lemma"], is_content[segment["pos"]], segment["sentences"]
        unlisted = np.add.reduceat(content & ~listed[ids], bounds[:-1], dtype=int)
        for i in np.flatnonzero((unlisted == 0) & (np.diff(bounds) <= _LONGEST)):
            start, end = bounds[i : i + 2].tolist()
            words = frozenset(lowered[j] for j in ids[start:end][content[start:end]].tolist())
            yield Graded(segment.offset + start, segment.offset + end, words)


def _varied(graded: list[Graded], taught: Mapping[str, Level]) -> list[Graded]:
    """First those that bring a new lemma, so that a short training meets rare words too."""
    seen: set[str] = set()
    novel: list[Graded] = []
    others: list[Graded] = []
    for each in graded:
        new = {lemma for lemma in each.lemmas - seen if lemma in taught}
        (novel if new else others).append(each)
        seen |= new
    return novel + others


def _held_out(graded: list[Graded], read: Callable[[int, int], Sentence]) -> dict[str, Words]:
    """Each such lemma once, so that common ones weigh no more than rare ones."""
    found: dict[str, Words] = {}
    for each in graded:
        for lemma in sorted(x for x in each.lemmas if x not in found and is_held_out(x)):
            sentence = read(each.start, each.end)
            keys = [t.lemma.lower() if t.pos in CONTENT else "" for t in sentence.tokens]
            found[lemma] = Words.of_token(sentence, keys.index(lemma))
    return found
