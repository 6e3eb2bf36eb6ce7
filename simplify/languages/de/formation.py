"""Entries for German words outside the lexicon, from the words they are formed on."""

import re
from dataclasses import replace

from index.languages.de.lemmas import capitalised, participle_of
from index.languages.de.verbs import conjugation
from simplify.languages.de.compounds import compound_entry, on_head
from simplify.languages.de.declension import feminine
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense, Substitute
from simplify.lexicon.lexicon import Lexicon

_UNDO_UMLAUT = str.maketrans("äöüÄÖÜ", "aouAOU")
# Pattern, part of speech, endings of the base, its part of speech, gender, plural, gloss
_RULES = (
    ("un(.{4,})", "ADJ", ("",), "ADJ", "", "", "nicht {}"),
    ("(?:hoch|super|ultra)(.{4,})", "ADJ", ("",), "ADJ", "", "", "sehr {}"),
    ("(.{3,})bar", "ADJ", ("en", "n"), "VERB", "", "", "was man {} kann"),
    ("(.{3,}?)(?:s|n)?(?:los|frei)", "ADJ", ("", "e"), "NOUN", "", "", "ohne {}"),
    ("(.{3,}?)s?(?:reich|voll)", "ADJ", ("", "e"), "NOUN", "", "", "mit viel {}"),
    ("(.{4,}?)s?(?:lich|isch|ig|haft|mäßig)", "ADJ", ("", "e"), "NOUN", "", "", "zu: {}"),
    ("(.{3,})(?:chen|lein)", "NOUN", ("", "e", "en"), "NOUN", "n", "{}", "{} in klein"),
    ("(.{3,})ung", "NOUN", ("en", "n"), "VERB", "f", "{}en", "Nomen zu: {}"),
    (
        "(.{3,}?)(?:igkeit|keit|heit|ität)",
        "NOUN",
        ("", "ig", "e"),
        "ADJ",
        "f",
        "{}en",
        "Nomen zu: {}",
    ),
    ("(.{4,}n)", "NOUN", ("",), "VERB", "n", "", "Nomen zu: {}"),
    ("(.{4,})er", "NOUN", ("en", "n"), "VERB", "m", "{}", "Person oder Gerät zu: {}"),
)


def derive(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    """Without `pos`, whichever gives an entry."""
    if " " in lemma:
        return None
    if not pos:
        order = ("NOUN", "ADJ", "VERB") if lemma[:1].isupper() else ("ADJ", "VERB", "NOUN")
        return next(filter(None, (derive(lemma, guess, lexicon) for guess in order)), None)
    if pos == "VERB":
        return _particle_verb(lemma, lexicon)
    lemma, pos = (capitalised(lemma), pos) if pos == "NOUN" else (lemma, "ADJ")
    makers = (_feminine if pos == "NOUN" else _participle, _by_affix, compound_entry, _hyphenated)
    return next(filter(None, (make(lemma, pos, lexicon) for make in makers)), None)


def _one_above(base: Entry) -> Level:
    return Level(min(max(base.level + 1, Level.B1), Level.C2))


def _feminine(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    stem = lemma.removesuffix("in")
    for guess in (stem, stem + "e", stem.translate(_UNDO_UMLAUT)) if stem != lemma else ():
        base = lexicon.find(guess, pos) or (guess == stem and compound_entry(guess, pos, lexicon))
        if base and base.gender == "m" and ("f" in base.forms or guess.endswith("er")):
            return feminine(replace(base, forms={"f": lemma}))
    return None


def _participle(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    verb = lexicon.find(participle_of(lemma), "VERB")
    return verb and Entry(lemma, pos, "", verb.level, {}, (Sense(gloss=f"von: {verb.lemma}"),))


def _by_affix(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    for pattern, own_pos, endings, base_pos, gender, plural, gloss in _RULES:
        if own_pos != pos or not (match := re.fullmatch(pattern, lemma.lower())):
            continue
        stems = dict.fromkeys((match[1], match[1].translate(_UNDO_UMLAUT)))
        guesses = [stem + ending for stem in stems for ending in endings]
        guesses = list(map(capitalised, guesses)) if base_pos == "NOUN" else guesses
        bases = [lexicon.find(guess, base_pos) for guess in guesses]
        bases.append(_participle(guesses[0], pos, lexicon) if base_pos == pos == "ADJ" else None)
        if base := next(filter(None, bases), None):
            text = gloss.format(base.lemma)
            graded = gloss in ("nicht {}", "sehr {}")
            sense = Sense(substitutes=(Substitute(text, gloss[0] == "n"),) * graded, gloss=text)
            forms = {"pl": plural.format(lemma)} if plural else {}
            level = base.level if base.lemma == lemma.lower() else _one_above(base)
            return Entry(lemma, pos, gender, level, forms, (sense,))
    return None


def _hyphenated(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    """After a name or an abbreviation, the last part decides: *EU-Kommission*."""
    last = lemma.rpartition("-")[2]
    last = capitalised(last) if pos == "NOUN" else last
    base = (
        (lexicon.find(last, pos) or derive(last, pos, lexicon))
        if 2 < len(last) < len(lemma)
        else None
    )
    if not base:
        return None
    entry = on_head(lemma[: -len(last)] + last, base, max(base.level, Level.B1), "")
    glosses = (s.gloss or s.substitutes[0].text for s in base.senses)
    senses = (replace(s, gloss=f"{last}: {g}") for s, g in zip(entry.senses, glosses, strict=False))
    return replace(entry, senses=tuple(senses))


def _particle_verb(lemma: str, lexicon: Lexicon) -> Entry | None:
    """Only a long particle keeps its own meaning: *zurückzahlen*, but not *aufhören*."""
    particle = conjugation(lemma).particle
    base = (
        lexicon.find(lemma.removeprefix(particle), "VERB")
        if len(particle) > 4 or particle in ("mit", "weg")
        else None
    )
    if not base:
        return None
    sense = Sense(gloss=f"{particle} + {base.lemma}")
    return Entry(lemma, "VERB", "", _one_above(base), base.forms | {"sep": particle}, (sense,))
