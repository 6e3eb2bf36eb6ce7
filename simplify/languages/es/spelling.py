"""Where a Spanish word is stressed, and when that takes a written accent."""

import re

from index.languages.es.accents import ACCENT, UNACCENT

# A syllable's vowels: a strong one with its glides, or weak ones. The u of que and gui is mute.
_NUCLEUS = re.compile("(?!(?<=[qg])u[eéií])(?:[iuü]?[aeoáéó](?:[iu](?![aeoáéó]))?|[iuü]?[iuíú])")


def stress(word: str) -> int:
    """The index of the stressed vowel."""
    if accent := re.search("[áéíóú]", word):
        return accent.start()
    nuclei = list(_NUCLEUS.finditer(word))
    if not nuclei:
        return 0
    nucleus = nuclei[-2] if len(nuclei) > 1 and word[-1] in "aeiouns" else nuclei[-1]
    strong = re.search("[aeo]", nucleus[0])
    return nucleus.start() + strong.start() if strong else nucleus.end() - 1


def extend(word: str, ending: str) -> str:
    """Adds an ending without moving the stress: *joven*, *jóvenes*; *razón*, *razones*."""
    i = stress(word)
    plain = word.translate(UNACCENT) + ending
    return plain if stress(plain) == i else plain[:i] + plain[i].translate(ACCENT) + plain[i + 1 :]


def starts_with_stressed_a(word: str) -> bool:
    return bool(re.match("h?[aá]", word)) and stress(word) == word.startswith("h")
