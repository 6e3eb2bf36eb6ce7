"""Takes a German substitute apart into the word that inflects and those that do not."""

from index.languages.de.lemmas import noun_lemma
from simplify.languages.de.formation import derive
from simplify.languages.de.prepositions import PREPOSITIONS
from simplify.lexicon.entry import Entry, of_gender
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Phrase

_ARTICLES = {"der": "m", "die": "f", "das": "n"}


def parse_phrase(text: str, pos: str, lexicon: Lexicon) -> Phrase:
    """The head stands last: *sich* *sehr* *ärgern* *über*."""
    words = text.split()
    preposition = words.pop() if len(words) > 1 and words[-1] in PREPOSITIONS else ""
    pronominal = pos == "VERB" and len(words) > 1 and words[0] == "sich"
    *before, head = words[pronominal:]
    if pos == "NOUN":
        gender = _ARTICLES[before.pop(0)] if before and before[0] in _ARTICLES else ""
        declinable = all(word.islower() and word.endswith(("e", "er", "es")) for word in before)
        entry = _noun_entry(head, gender, lexicon) if declinable else None
    elif pos in ("VERB", "ADJ"):
        entry = lexicon.find(head, pos) or derive(head, pos, lexicon)
        entry = entry or (lexicon.find(head, "ADV") if pos == "ADJ" else None)
    else:
        entry = lexicon.find(text)
    return Phrase(head, " ".join(before), "", preposition, pronominal, entry)


def _noun_entry(head: str, gender: str, lexicon: Lexicon) -> Entry | None:
    """`head` may be written in the plural."""
    entries = lexicon.entries(head, "NOUN") or lexicon.entries(noun_lemma(head), "NOUN")
    return of_gender(entries, gender) if entries else derive(head, "NOUN", lexicon)


def is_usable(phrase: Phrase, pos: str) -> bool:
    return bool(phrase.entry) or pos in ("ADV", "LINK")
