"""The article before a word in a list, as against one that opens an expression."""

import re
from typing import Protocol, cast

from index.frequency import zipf
from index.languages.lookup import language_codes, language_module
from simplify.lexicon.lexicon import load_lexicon


class Articles(Protocol):
    """What `simplify/languages/CODE/articles.py` provides."""

    ARTICLES: frozenset[str]
    EXPRESSIONS: frozenset[str]  # besides those of the lexicon


_LANGUAGES = {
    lang: cast(Articles, language_module(lang, "articles", "simplify")) for lang in language_codes()
}
ALL_ARTICLES = frozenset(article for each in _LANGUAGES.values() for article in each.ARTICLES)
_ANY = "|".join(sorted(ALL_ARTICLES))
_OPENING = re.compile(rf"({_ANY})(?: ?/ ?(?:{_ANY}))* (?=\w)", re.I)


def opening_article(entry: str) -> str:
    """In any language, with its alternatives and the space after it: *el/la *."""
    match = _OPENING.match(entry)
    return match[0] if match else ""


def without_article(entry: str, lang: str | None) -> str:
    """Without `lang`, in the language that the entry seems to be in."""
    if not (match := _OPENING.match(entry)):
        return entry
    lang = lang or _likeliest_language(entry)
    if match[1].lower() not in _LANGUAGES[lang].ARTICLES or _is_expression(entry, lang):
        return entry
    return entry[match.end() :]


def _is_expression(entry: str, lang: str) -> bool:
    phrase = entry[0].lower() + entry[1:]
    return phrase in _LANGUAGES[lang].EXPRESSIONS or bool(load_lexicon(lang).find(phrase))


def _likeliest_language(entry: str) -> str:
    def fit(lang: str) -> tuple[bool, float]:
        return _is_expression(entry, lang), sum(zipf(word, lang) for word in entry.split())

    return max(_LANGUAGES, key=fit)
