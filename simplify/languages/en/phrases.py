"""Takes an English substitute apart into the word that inflects and those that do not."""

from index.languages.en.forms import listed_lemmas
from index.languages.en.spelling import american
from index.languages.en.words import ADVERB_PARTICLES, OBJECT_PRONOUNS
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Phrase

PREPOSITIONS = frozenset(
    """about above across after against among around as at before below beneath beside between
    beyond by during for from in into like near of on onto over past than through throughout to
    toward towards under upon with within without""".split()
)
DEGREE_WORDS = frozenset(
    """very more most less least so too as quite rather fairly pretty extremely really highly how
    increasingly somewhat slightly relatively particularly especially deeply incredibly""".split()
)
REFLEXIVES = frozenset(w for w in (*OBJECT_PRONOUNS, "oneself") if w.endswith(("self", "selves")))
NEGATIONS = frozenset({"not", "never"})
_BEFORE_ADJECTIVE = (
    DEGREE_WORDS | NEGATIONS | {"well", "much", "almost", "no", "longer", "a", "bit"}
)
# Prepositions that are particles after these verbs: take it over, but get over it.
_SEPARABLE = {
    "on": "take put turn switch try pass bring hand",
    "in": "take put bring hand let fill send turn give rein phase cash lock usher pull",
    "over": "take hand turn think win knock talk pull",
    "about": "bring",
    "around": "turn pass move push",
    "through": "carry think push",
    "across": "get put",
}


def is_particle(verb: str, word: str) -> bool:
    return word in ADVERB_PARTICLES or verb in _SEPARABLE.get(word, "").split()


def parse_phrase(text: str, pos: str, lexicon: Lexicon) -> Phrase:
    words = text.split()
    if pos not in ("VERB", "NOUN", "ADJ"):
        return Phrase(text, entry=lexicon.find(text, pos) or lexicon.find(text))
    governs = len(words) > 1 and words[-1] in PREPOSITIONS
    separable = pos == "VERB" and len(words) == 2 and is_particle(*words)
    preposition = words.pop() if governs and not separable else ""
    i = _head(words, pos, lexicon)
    entry = _noun_entry(words[i], lexicon) if pos == "NOUN" else lexicon.find(words[i], pos)
    return Phrase(words[i], " ".join(words[:i]), " ".join(words[i + 1 :]), preposition, entry=entry)


def _head(words: list[str], pos: str, lexicon: Lexicon) -> int:
    last = len(words) - 1
    if pos == "NOUN":
        ends = PREPOSITIONS | ADVERB_PARTICLES | {"who", "that"}
        return next((i for i, word in enumerate(words[1:]) if word in ends), last)
    leading = NEGATIONS if pos == "VERB" else _BEFORE_ADJECTIVE
    for i, word in enumerate(words):
        if word not in leading and (not word.endswith("ly") or lexicon.find(word, pos)):
            return i
    return last


def _noun_entry(head: str, lexicon: Lexicon) -> Entry | None:
    """`head` may be written in the plural."""
    lemmas = (head, american(head), *listed_lemmas(head, "NOUN"))
    return next(filter(None, (lexicon.find(lemma, "NOUN") for lemma in lemmas)), None)


def is_usable(phrase: Phrase, pos: str) -> bool:
    """Only a noun needs its entry, which says whether it is countable."""
    return bool(phrase.entry) or pos != "NOUN"
