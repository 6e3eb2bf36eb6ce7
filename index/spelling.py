"""Spelling without accents, for matching and for dictionary order."""

import re
import unicodedata

_ACCENTS = re.compile("[\u0300-\u036f]+")


def without_accents(text: str, letters: str = "") -> str:
    """Each of `letters`, such as ñ, is a letter of its own and keeps its accent."""
    parts = re.split(f"([{letters}])", text) if letters else [text]
    parts[::2] = [_ACCENTS.sub("", unicodedata.normalize("NFD", part)) for part in parts[::2]]
    return "".join(parts)


def dictionary_keys(words: list[str], letters: str = "") -> list[str]:
    """Keys that sort the same under any locale: *ángulo, anual, año, árbol*."""
    text = "\n".join(words).casefold()
    for letter in letters:
        text = text.replace(letter, without_accents(letter) + "\U0010ffff")
    return without_accents(text).split("\n")
