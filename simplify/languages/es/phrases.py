"""Takes a Spanish substitute apart into the word that inflects and those that do not."""

from simplify.lexicon.entry import Entry, of_gender
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Phrase

PREPOSITIONS = frozenset(
    "a ante bajo como con contra de desde en entre hacia hasta para por sin sobre tras".split()
)
CONTRACTIONS = {"al": "a", "del": "de"}
DEGREE_WORDS = frozenset("muy más menos tan poco bastante demasiado algo nada casi tanto".split())
_BEFORE_ADJECTIVE = DEGREE_WORDS | {"no", "bien", "mal", "recién", "medio", "ya", "mucho"}
_BEFORE_NOUN = {
    "gran",
    "buen",
    "mal",
    "primer",
    "buena",
    "mala",
    "pequeño",
    "pequeña",
    "nuevo",
    "nueva",
}
_ARTICLES = {"el": "m", "la": "f", "los": "m", "las": "f"}


def parse_phrase(text: str, pos: str, lexicon: Lexicon) -> Phrase:
    """A phrase whose `entry` is None has no word that can be inflected with certainty."""
    words = text.split()
    preposition = words.pop() if len(words) > 1 and words[-1] in PREPOSITIONS else ""
    if pos not in ("VERB", "NOUN", "ADJ"):
        head = " ".join(words)
        return Phrase(head, preposition=preposition, entry=lexicon.find(text))
    gender = (
        _ARTICLES[words.pop(0)] if pos == "NOUN" and words[0] in _ARTICLES and words[1:] else ""
    )
    leading = {"VERB": {"no"}, "NOUN": _BEFORE_NOUN, "ADJ": _BEFORE_ADJECTIVE}[pos]
    i = next(i for i, word in enumerate(words) if word not in leading or i == len(words) - 1)
    head = words[i].removesuffix("se") if pos == "VERB" else words[i]
    return Phrase(
        head,
        " ".join(words[:i]),
        " ".join(words[i + 1 :]),
        preposition,
        head != words[i],
        _noun_entry(head, gender, lexicon) if pos == "NOUN" else lexicon.find(head, pos),
    )


def is_fixed(phrase: Phrase) -> bool:
    """An adjective's substitute that does not inflect: *de agua*, *que dura poco*."""
    return bool(phrase.after) and phrase.head in PREPOSITIONS | {*CONTRACTIONS, "que", "fuera"}


def is_usable(phrase: Phrase, pos: str) -> bool:
    return bool(phrase.entry) or pos in ("ADV", "LINK") or (pos == "ADJ" and is_fixed(phrase))


def _noun_entry(head: str, gender: str, lexicon: Lexicon) -> Entry | None:
    """`head` may be written in the plural."""
    from index.languages.es.lemmas import singular

    entries = lexicon.entries(head, "NOUN") or lexicon.entries(singular(head), "NOUN")
    return of_gender(entries, gender)
