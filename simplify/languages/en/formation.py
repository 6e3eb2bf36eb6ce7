"""Entries for English words outside the lexicon, from the words they are formed on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from index.frequency import zipf
from simplify.languages.en.inflection import verb_form
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense, Substitute, parse_substitute
from simplify.lexicon.lexicon import Lexicon

# A word with a prefix that is commoner than this has often drifted from its base: restore, resign.
_OWN_MEANING = 3.0


class _Rule(NamedTuple):
    pattern: str
    pos: str  # "" for any
    base_pos: str  # "" for the word's own
    substitute: str = ""
    gloss: str = ""


_RULES = (
    _Rule(
        "(?:un|non|in|im(?=[mp])|ir(?=r)|il(?=l))(.{4,})",
        "ADJ",
        "ADJ",
        substitute="not {}",
        gloss="not {}",
    ),
    _Rule("(?:super|hyper|ultra)(.{4,})", "ADJ", "ADJ", substitute="very {}"),
    _Rule("re(.{4,})", "VERB", "VERB", substitute="{} again", gloss="{} again"),
    _Rule("mis(.{4,})", "VERB", "VERB", gloss="{} wrongly"),
    _Rule("over(.{3,})", "VERB", "VERB", gloss="{} too much"),
    _Rule("under(.{3,})", "VERB", "VERB", gloss="{} too little"),
    _Rule("over(.{4,})", "ADJ", "ADJ", substitute="~too {}", gloss="too {}"),
    _Rule("(?:un|dis|de)(.{4,})", "VERB", "VERB", gloss="the opposite of: {}"),
    _Rule("anti(.{3,})", "", "NOUN", gloss="against {}"),
    _Rule("(?:pre|post|co|sub|semi|multi|inter|micro|mini|mega|eco)(.{4,})", "", ""),
    _Rule("(.{3,})ness", "NOUN", "ADJ", gloss="being {}"),
    _Rule("(.{3,})less", "ADJ", "NOUN", gloss="without {}"),
    _Rule("(.{3,})like", "ADJ", "NOUN", gloss="like: {}"),
    _Rule("(.{3,})ish", "ADJ", "ADJ", substitute="rather {}"),
    _Rule("(.{3,})able", "ADJ", "VERB", gloss="that you can {}"),
    _Rule("(.{3,})[eo]r", "NOUN", "VERB", gloss="person or thing that can {}"),
    _Rule("(.{3,})(?:ment|ing)", "NOUN", "VERB", gloss="the act of {ing}"),
)


def derive(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    if lemma.endswith("ly") and pos in ("ADV", ""):
        return _adverb(lemma, lexicon)
    for pattern, own_pos, base_pos, substitute, gloss in _RULES:
        match = re.fullmatch(pattern, lemma)
        if not match or (own_pos and pos not in (own_pos, "")):
            continue
        stems = _stems(match[1]) if match.end(1) < len(lemma) else [match[1]]
        if base := next(filter(None, (lexicon.find(s, base_pos or pos) for s in stems)), None):
            if zipf(lemma, "en") > _OWN_MEANING and match.start(1):
                return None
            text = substitute.format(base.lemma)
            substitutes = (parse_substitute(text),) if text else ()
            ing = verb_form(base.lemma, "ing") if "{ing}" in gloss else ""
            frame = frozenset({"obj"} if own_pos == "VERB" else ())
            sense = Sense(frame, substitutes, gloss=gloss.format(base.lemma, ing=ing))
            level = base.level.harder(at_least=Level.B1)
            return Entry(lemma, pos or own_pos or base.pos, "", level, {}, (sense,))
    return None


def _stems(stem: str) -> list[str]:
    """Undoes the spelling before a suffix: *happi*, *us*, *runn*."""
    return [re.sub("i$", "y", stem), stem + "e", re.sub(r"(.)\1$", r"\1", stem)]


def _adverb(lemma: str, lexicon: Lexicon) -> Entry | None:
    stem = lemma.removesuffix("ly")
    guesses = (*_stems(stem), stem + "le", stem + "l", stem.removesuffix("al"))
    base = next(filter(None, (lexicon.find(guess, "ADJ") for guess in guesses)), None)
    if not base:
        return None
    senses = tuple(
        Sense(substitutes=tuple(_adverbs(sense, lexicon)), cues=sense.cues, gloss=_manner(sense))
        for sense in base.senses
    )
    return Entry(lemma, "ADV", "", max(base.level, Level.B1), {}, senses)


def _manner(sense: Sense) -> str:
    meaning = sense.substitutes[0].text if sense.substitutes else sense.gloss
    return f"in a way that is {meaning}"


def _adverbs(sense: Sense, lexicon: Lexicon) -> Iterator[Substitute]:
    """Only listed ones, and none whose meaning has left its adjective's: *hard*, *hardly*."""
    for substitute in sense.substitutes:
        word = substitute.text
        forms = (re.sub("y$", "i", word) + "ly", re.sub("le$", "ly", word), word + "ally")
        listed = next((f for f in forms if f != word and lexicon.find(f, "ADV")), "")
        if listed and word not in (
            "hard",
            "late",
            "near",
            "short",
            "large",
            "high",
            "bare",
            "real",
        ):
            yield replace(substitute, text=listed)
