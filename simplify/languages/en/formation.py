"""Entries for English words outside the lexicon, from the words they are formed on."""

import re
from collections.abc import Iterator
from dataclasses import replace

from index.frequency import zipf
from simplify.languages.en.inflection import verb_form
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense, Substitute
from simplify.lexicon.lexicon import Lexicon

# A word with a prefix that is commoner than this has often drifted from its base: restore, resign.
_OWN_MEANING = 3.0
# Pattern, part of speech, that of the base, substitute, gloss
_RULES = (
    ("(?:un|non|in|im(?=[mp])|ir(?=r)|il(?=l))(.{4,})", "ADJ", "ADJ", "not {}", "not {}"),
    ("(?:super|hyper|ultra)(.{4,})", "ADJ", "ADJ", "very {}", ""),
    ("re(.{4,})", "VERB", "VERB", "{} again", "{} again"),
    ("mis(.{4,})", "VERB", "VERB", "", "{} wrongly"),
    ("over(.{3,})", "VERB", "VERB", "", "{} too much"),
    ("under(.{3,})", "VERB", "VERB", "", "{} too little"),
    ("over(.{4,})", "ADJ", "ADJ", "~too {}", "too {}"),
    ("(?:un|dis|de)(.{4,})", "VERB", "VERB", "", "the opposite of: {}"),
    ("anti(.{3,})", "", "NOUN", "", "against {}"),
    ("(?:pre|post|co|sub|semi|multi|inter|micro|mini|mega|eco)(.{4,})", "", "", "", ""),
    ("(.{3,})ness", "NOUN", "ADJ", "", "being {}"),
    ("(.{3,})less", "ADJ", "NOUN", "", "without {}"),
    ("(.{3,})like", "ADJ", "NOUN", "", "like: {}"),
    ("(.{3,})ish", "ADJ", "ADJ", "rather {}", ""),
    ("(.{3,})able", "ADJ", "VERB", "", "that you can {}"),
    ("(.{3,})[eo]r", "NOUN", "VERB", "", "person or thing that can {}"),
    ("(.{3,})(?:ment|ing)", "NOUN", "VERB", "", "the act of {ing}"),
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
            substitutes = (Substitute(text.lstrip("~"), text[0] == "~"),) if text else ()
            ing = verb_form(base.lemma, "ing") if "{ing}" in gloss else ""
            frame = frozenset({"obj"} if own_pos == "VERB" else ())
            sense = Sense(frame, substitutes, gloss=gloss.format(base.lemma, ing=ing))
            level = Level(min(max(base.level + 1, Level.B1), Level.C2))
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
