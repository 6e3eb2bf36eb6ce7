"""Where a written accent may have been left out."""

from collections.abc import Iterator

_ACCENTED = dict(zip("aeiou", "áéíóú", strict=True))


def accented_spellings(word: str) -> Iterator[str]:
    for i, letter in enumerate(word):
        if letter in _ACCENTED:
            yield word[:i] + _ACCENTED[letter] + word[i + 1 :]
