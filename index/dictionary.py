"""Word forms and their lemmas without context, from simplemma's dictionaries."""

from collections.abc import Mapping
from functools import cache


@cache
def dictionary(lang: str) -> Mapping[str, str]:
    """Form to lemma. Loading takes about half a second, so a plain search avoids it."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary(lang)
