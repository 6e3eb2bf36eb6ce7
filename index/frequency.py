"""How common a word is in the language at large."""

from collections.abc import Iterator
from functools import cache, lru_cache

from index.compiled import Table


@lru_cache(200_000)
def zipf(word: str, lang: str) -> float:
    """log10 of its occurrences in a billion words: 7 for *de*, 3 for *arancel*, 0 if unseen."""
    if word.isalpha() or not word:
        return float(_table(lang).get(word.casefold(), 0))
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, lang))


@cache
def _table(lang: str) -> Table:
    """Importing wordfreq and reading its list would take longer than the rest of `kwic level`."""

    def read() -> Iterator[tuple[str, str]]:
        from wordfreq import cB_to_zipf, get_frequency_list

        for centibels, words in enumerate(get_frequency_list(lang)):
            yield from ((word, f"{cB_to_zipf(-centibels):.2f}") for word in words)

    return Table("wordfreq", lang, read)
