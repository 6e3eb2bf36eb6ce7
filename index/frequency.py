"""How common a word is in the language at large."""

from functools import lru_cache


@lru_cache(200_000)
def zipf(word: str, lang: str) -> float:
    """log10 of its occurrences in a billion words: 7 for *de*, 3 for *arancel*, 0 if unseen."""
    from wordfreq import zipf_frequency

    return float(zipf_frequency(word, lang))
