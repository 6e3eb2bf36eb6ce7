"""What the lexicon says a search word means."""

from functools import cache

from simplify.lexicon.lexicon import load_lexicon

_SENSES = 3


@cache
def meaning(lang: str, lemma: str, pos: str) -> str:
    """Its commonest senses, or "" for a word that the lexicon does not explain."""
    entry = load_lexicon(lang).find(lemma, pos)
    senses = entry.senses[:_SENSES] if entry else ()
    return " / ".join(dict.fromkeys(sense.meaning for sense in senses if sense.meaning))
