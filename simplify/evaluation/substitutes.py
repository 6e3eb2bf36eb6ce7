"""Ranks substitutes for given words, and scores them with the metrics of TSAR-2022."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from index.sentence import Sentence
from simplify.identifiers.classifier import Words
from simplify.passage import Passage
from simplify.stages.identify import given_target
from simplify.target import Target
from simplify.toolkit import Toolkit

MAX_CANDIDATES = 10


class Item(NamedTuple):
    sentence: str
    word: str
    votes: list[str]  # one for each time that someone proposed it

    @property
    def gold(self) -> Counter[str]:
        """As in TSAR's script, the word itself is no answer."""
        return Counter(v.lower() for v in self.votes if v and v.lower() != self.word.lower())


def item_target(item: Item, sentences: Sequence[Sentence], kit: Toolkit) -> Target | None:
    """The word's first occurrence; as whole tokens and in its own case if there is one."""
    best: tuple[tuple[bool, ...], Sentence, list[int]] | None = None
    for sentence in sentences:
        text = sentence.text
        for found in re.finditer(re.escape(item.word), text, re.IGNORECASE):
            tokens = Words(sentence, *found.span()).places
            whole = sentence.span(tokens[0], tokens[-1] + 1) == found.span()
            fit = (whole, found[0] == item.word)
            if not best or fit > best[0]:
                best = (fit, sentence, tokens)
    return given_target(Passage(best[1]), best[2], kit) if best else None


def predictions(target: Target | None, as_lemmas: bool = False) -> list[str]:
    if not target:
        return []
    texts = (c.text if as_lemmas else c.form for c in target.viable)
    others = {t.lower(): t for t in texts if t.lower() != target.word.lower()}
    return list(others.values())[:MAX_CANDIDATES]


def metrics(items: Sequence[Item], predicted: Sequence[Sequence[str]]) -> dict[str, float]:
    right, top = [], []
    for item, guesses in zip(items, predicted, strict=True):
        gold = item.gold
        most = max(gold.values(), default=0)
        right.append([guess.lower() in gold for guess in guesses])
        top.append([0 < most == gold[guess.lower()] for guess in guesses])
    return (
        {"ACC@1": fmean(any(row[:1]) for row in right)}
        | {f"Accuracy@{k}@top1": fmean(any(row[:k]) for row in top) for k in (1, 2, 3)}
        | {f"MAP@{k}": fmean(_average_precision(row, k) for row in right) for k in (3, 5, 10)}
        | {f"Potential@{k}": fmean(any(row[:k]) for row in right) for k in (3, 5, 10)}
    )


def _average_precision(right: Sequence[bool], k: int) -> float:
    """TSAR divides by k, however few answers there are."""
    return sum(sum(right[:n]) / n for n, hit in enumerate(right[:k], 1) if hit) / k
