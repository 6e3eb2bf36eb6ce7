"""Written accents: putting them on, taking them off, and where one may have been left out."""

from collections.abc import Iterator

ACCENT = str.maketrans("aeiou", "áéíóú")
UNACCENT = {accented: plain for plain, accented in ACCENT.items()}


def accented_spellings(word: str) -> Iterator[str]:
    for i, letter in enumerate(word):
        if ord(letter) in ACCENT:
            yield word[:i] + letter.translate(ACCENT) + word[i + 1 :]
