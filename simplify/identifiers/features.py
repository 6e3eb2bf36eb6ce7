"""What the logistic classifiers know of a word or phrase, apart from its embedding."""

import re
from collections.abc import Callable
from math import log
from statistics import fmean

from index.frequency import zipf
from index.sentence import CONTENT, UNLISTED
from simplify.identifiers.classifier import Words
from simplify.passage import Passage
from simplify.stages.identify import word_target
from simplify.toolkit import Toolkit

Features = dict[str, float]

# About the mean length of a word, which the shared task's baseline divides by
_MEAN_LENGTH = 6
_VOWELS = re.compile("[aeiouyáéíóúäöü]+")


def length(words: Words, kit: Toolkit) -> Features:
    return {"characters": len(words.text) / _MEAN_LENGTH, "words": len(words.text.split())}


def frequency(words: Words, kit: Toolkit) -> Features:
    return {"zipf": zipf(words.text, kit.lang)}


def knowledge(words: Words, kit: Toolkit) -> Features:
    """Ours. A phrase is described by its rarest word above all, and has weights of its own."""
    tokens, places = words.sentence.tokens, words.places
    alphabetic = [i for i in places if tokens[i].word[0].isalpha()] or places
    i = min(alphabetic, key=lambda i: zipf(tokens[i].word, kit.lang))
    features = _lexicon(words, i, kit) | _form(words, i) | _company(words, i, kit.lang)
    kind = "phrase" if " " in words.text else "word"
    return {
        f"{kind}: {name}{band}": share
        for name, x in features.items()
        for band, share in _bands(x).items()
    }


def _bands(x: float) -> Features:
    """A number is also shared between the whole numbers beside it, which lets its line bend."""
    if isinstance(x, bool):
        return {"": 2 * x}
    whole = int(x)
    return {"": x / 2, f" {whole}": 2 * (whole + 1 - x), f" {whole + 1}": 2 * (x - whole)}


def _lexicon(words: Words, i: int, kit: Toolkit) -> Features:
    sentence, token = words.sentence, words.sentence.tokens[i]
    target = word_target(Passage(sentence), i, kit)
    entry = target.entry
    return {
        "level": entry.level,
        "estimated": target.grade.estimated,
        "senses": log(1 + len(entry.senses)),
        "substitutes": log(1 + sum(len(sense.substitutes) for sense in entry.senses)),
        "name": token.pos == "PROPN" or kit.vocabulary.is_name(sentence, i),
        "unlisted": UNLISTED in token.morph,
        "word zipf": zipf(token.word, kit.lang),
        "lemma zipf": zipf(entry.lemma, kit.lang),
        "English zipf": zipf(token.word, "en"),  # high for loans and for the world's names
        "lemma length": _size(entry.lemma),
    }


def _form(words: Words, i: int) -> Features:
    text, token, places = words.text, words.sentence.tokens[i], words.places
    return {
        "length": _size(text),
        "word length": _size(token.word),
        "syllables": len(_VOWELS.findall(token.word.lower())) / 2,
        "tokens": log(len(places)),
        "hyphen": "-" in text,
        "capital": text[0].isupper(),
        "capitals": text.isupper(),
        "digit": any(map(str.isdigit, text)),
        "fragment": (words.start, words.end) != words.sentence.span(places[0], places[-1] + 1),
        "participle": token.feature("VerbForm") == "Part",
        "plural": token.feature("Number") == "Plur",
        f"pos {token.pos}": True,
        f"dep {token.dep}": True,
    }


def _size(text: str) -> float:
    return min(len(text), 30) / 4


def _company(words: Words, i: int, lang: str) -> Features:
    """People mark the hardest few words of a sentence."""
    tokens = words.sentence.tokens
    own, frequencies = zipf(tokens[i].word, lang), [zipf(token.word, lang) for token in tokens]
    return {
        "commonest zipf": max(frequencies[j] for j in words.places),
        "mean zipf": fmean(frequencies[j] for j in words.places),
        "content words": sum(token.pos in CONTENT for token in words.tokens),
        "rarer words": log(1 + sum(0 < frequency < own for frequency in frequencies)),
        "longer words": log(1 + sum(len(token.word) > len(tokens[i].word) for token in tokens)),
        "repeated": any(token.word == tokens[i].word for token in tokens[:i]),
        "place": i / len(tokens),
        "sentence length": log(len(tokens)),
    }


GROUPS: dict[str, Callable[[Words, Toolkit], Features]] = {
    "length": length,
    "frequency": frequency,
    "knowledge": knowledge,
}
