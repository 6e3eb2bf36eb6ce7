"""Tells what language a text is in."""

import re
from functools import cache
from statistics import fmean
from typing import Any

from index.frequency import zipf
from index.languages.lookup import language_codes

# The languages that a corpus is likely to be mixed with, and that wordfreq can vouch for
_CANDIDATES = (
    "ar bg ca cs da de el en es fi fr hu id it ja ko nl pl pt ro ru sv tr uk vi zh".split()
)
_WORD = re.compile(r"[^\W\d_]+")
_NOT_LATIN = re.compile("[\u0370-\u1dff\u3000-\ud7ff]")
_SAMPLE = 1500  # characters
_MIN_WORDS = 5
# The words of running text average 5 to 6 on the Zipf scale in their own language.
_RUNNING_TEXT = 4.5
_CLEAR_LEAD = 0.6


def likeliest_language(text: str) -> str:
    """Among those that kwic can tag, however slight the evidence."""
    return next(lang for lang in _ranked(_sample(text)) if lang in language_codes())


def detect_language(text: str) -> str:
    """Any language, or "" if the text is too short or too odd to tell."""
    likeliest = likeliest_language(text)
    return other_language(text, likeliest) or likeliest * (_fit(_sample(text), likeliest) > 4)


def other_language(text: str, expected: str) -> str:
    """The text's language, if both its letters and its words show that it is another one."""
    sample = _sample(text)
    best = _ranked(sample)[0]
    if best == expected:
        return ""
    if len(_NOT_LATIN.findall(sample)) > len(sample) / 2:
        return best
    if len(set(_WORD.findall(sample))) < _MIN_WORDS or best in ("ja", "ko", "zh"):
        return ""
    return best * (_fit(sample, best) > max(_RUNNING_TEXT, _fit(sample, expected) + _CLEAR_LEAD))


def _sample(text: str) -> str:
    """From several places, since a book may open with a licence in English."""
    if len(text) <= _SAMPLE:
        return text
    return " ".join(text[i : i + _SAMPLE // 5] for i in range(0, len(text), len(text) // 5 + 1))


def _ranked(sample: str) -> list[str]:
    return [lang for lang, _ in _identifier().rank(sample)]


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE)
    identifier.set_languages(sorted({*_CANDIDATES, *language_codes()}))
    return identifier


def _fit(sample: str, lang: str) -> float:
    return fmean([zipf(word, lang) for word in _WORD.findall(sample.lower())] or [0])
