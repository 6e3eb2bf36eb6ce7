"""Word forms and their lemmas without context, from simplemma's dictionaries."""

from collections.abc import Iterable, Mapping
from functools import cache

from index.compiled import Table


@cache
def dictionary(lang: str) -> Mapping[str, str]:
    """Form to lemma."""

    def read() -> Iterable[tuple[str, str]]:
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        return DefaultDictionaryFactory().get_dictionary(lang).items()

    return Table("simplemma", lang, read)
