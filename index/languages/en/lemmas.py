"""English lemmas by part of speech: the tagger's guess is kept only if a dictionary agrees."""

import re
from functools import lru_cache

from index.dictionary import dictionary
from index.frequency import zipf
from index.languages.en.forms import listed_lemmas

_CACHED_WORDS = 200_000
# Comparatives that are words in their own right.
_NOT_COMPARED = frozenset(
    "more most less least further lesser latter former upper inner outer elder eldest".split()
)
_SUPPLETIVE = {"ADJ": "good", "ADV": "well"}
_FAR_COMMONER = 1.3  # Zipf units: twenty times
_IN_USE = 1.5  # Zipf


@lru_cache(_CACHED_WORDS)
def lemma_of(word: str, pos: str, guess: str, inflected: bool) -> str:
    """`inflected` is whether the tagger saw a plural, a tense or a degree."""
    if word in _NOT_COMPARED:
        return word
    if word in ("better", "best") and pos in _SUPPLETIVE:
        return _SUPPLETIVE[pos]
    if pos == "ADV" and word.endswith(("er", "est")) and listed_lemmas(word, "ADJ"):
        pos = "ADJ"
    listed = listed_lemmas(word, pos)
    if not listed:
        return _unlisted(word, pos, guess)
    others = [lemma for lemma in listed if lemma != word]
    if word in listed and not (inflected and others):
        return word
    known, floor = dictionary("en").get(word), max(zipf(x, "en") for x in others) - _FAR_COMMONER
    lemma = max(others, key=lambda x: (zipf(x, "en") > floor, x == known, x == guess))
    return word if pos == "NOUN" and _is_own_word(word, lemma, word in listed) else lemma


def _is_own_word(plural: str, singular: str, is_listed: bool) -> bool:
    """*trousers*, *physics*"""
    agreed = is_listed and dictionary("en").get(plural) == plural
    return agreed or (is_listed and zipf(plural, "en") > zipf(singular, "en") + _FAR_COMMONER)


def _unlisted(word: str, pos: str, guess: str) -> str:
    if pos in ("ADJ", "ADV"):
        return guess if listed_lemmas(guess, "ADJ") else word
    known = dictionary("en").get(word, "").lower()
    if pos == "NOUN" and not word.endswith(("s", "men")):
        return word
    if pos == "NOUN" and verb_of(word) and not listed_lemmas(verb_of(word), "NOUN"):
        return word  # it has no singular noun
    return known if known and (known != word or guess not in dictionary("en")) else guess


@lru_cache(_CACHED_WORDS)
def common_singular(word: str) -> str:
    """The singular if it is in real use, else "": *Tariffs* has one, *Wales* has not."""
    guesses = [dictionary("en").get(word, "").lower()] if word.endswith("s") else []
    singulars = (lemma for lemma in listed_lemmas(word, "NOUN") or guesses if lemma != word)
    return next((s for s in singulars if s and zipf(s, "en") > zipf(word, "en") - 0.7), "")


@lru_cache(_CACHED_WORDS)
def verb_of(word: str) -> str:
    """The verb that `word` is an inflected form of, or ""."""
    return next((lemma for lemma in listed_lemmas(word, "VERB") if lemma != word), "")


def is_lexicalised(participle: str, pos: str) -> bool:
    """A word of its own is listed, forms an adverb (*boringly*) or outnumbers its verb."""
    if listed_lemmas(participle, pos) or (pos == "NOUN" and participle.endswith("ing")):
        return True
    lead = zipf(participle, "en") - zipf(verb_of(participle), "en")
    return zipf(f"{participle}ly", "en") > _IN_USE or lead > _FAR_COMMONER / 2


def without_clitic(word: str) -> str:
    """For text that was split into tokens by others: *firm's*, *doesn't*."""
    return re.sub(r"(?<=\w)(?:n't|'(?:s|re|ve|ll|d|m)?)$", "", word)
