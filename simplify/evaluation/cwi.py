"""Complex word identification, as the 2018 shared task scores it."""

from collections.abc import Sequence
from typing import NamedTuple

from index.sentence import Sentence
from simplify.identifiers.classifier import Words
from simplify.passage import Passage
from simplify.stages.identify import units
from simplify.toolkit import Toolkit


class Item(NamedTuple):
    text: str
    start: int  # characters
    end: int
    hard: bool | None  # None in a set without answers


def item_words(item: Item, sentences: Sequence[Sentence]) -> Words:
    """`sentences` are the item's text, tagged. A phrase ends with the sentence it starts in."""
    offset = 0
    for sentence in sentences[:-1]:
        length = len(sentence.text) + sentence.tokens[-1].space
        if item.start < offset + length:
            break
        offset += length
    else:
        sentence = sentences[-1]
    return Words(sentence, item.start - offset, min(item.end - offset, len(sentence.text)))


def predictions(words: Sequence[Words], kit: Toolkit) -> list[bool]:
    if kit.classifier:
        return [verdict.hard for verdict in kit.classifier.judge(words, kit)]
    return [_above_level(each, kit) for each in words]


def _above_level(words: Words, kit: Toolkit) -> bool:
    places = set(words.places)
    within = (t for t in units(Passage(words.sentence), kit) if places & set(t.tokens))
    return any(kit.grader.is_hard(target.entry.lemma, target.grade) for target in within)


def metrics(gold: Sequence[bool], predicted: Sequence[bool]) -> dict[str, float]:
    """Macro-F1 is the mean over both classes. F1, precision and recall are of the hard words."""
    from sklearn.metrics import accuracy_score, precision_recall_fscore_support

    precision, recall, f1, _ = precision_recall_fscore_support(
        gold, predicted, labels=[False, True], zero_division=0
    )
    return {
        "macro-F1": float(f1.mean()),
        "F1": float(f1[1]),
        "precision": float(precision[1]),
        "recall": float(recall[1]),
        "accuracy": float(accuracy_score(gold, predicted)),
    }
