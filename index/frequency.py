"""How common a word is in the language at large."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import log10

from index.compiled import Table


@lru_cache(200_000)
def zipf(word: str, lang: str) -> float:
    """log10 of its occurrences in a billion words: 7 for *de*, 3 for *arancel*, 0 if unseen."""
    parts = word.replace("-", " ").casefold().split()
    if not all(map(str.isalpha, parts)):
        from wordfreq import zipf_frequency

        return float(zipf_frequency(word, lang))
    found = [float(_table(lang).get(part, 0)) for part in parts]
    if not found or not all(found):
        return 0.0
    # As in wordfreq, a phrase is a little rarer than its rarest word.
    return max(0.0, round(-log10(sum(10**-each for each in found)), 2))


@cache
def _table(lang: str) -> Table:
    """Importing wordfreq and reading its list would take longer than the rest of `kwic level`."""

    def read() -> Iterator[tuple[str, str]]:
        from wordfreq import cB_to_zipf, get_frequency_list

        for centibels, words in enumerate(get_frequency_list(lang)):
            yield from ((word, f"{cB_to_zipf(-centibels):.2f}") for word in words)

    return Table("wordfreq", lang, read)
