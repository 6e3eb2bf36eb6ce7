"""Entries for German words outside the lexicon, from the words they are formed on."""

import re
from dataclasses import replace
from typing import NamedTuple

from index.languages.de.lemmas import capitalised, participle_of
from index.languages.de.verbs import conjugation
from simplify.languages.de.compounds import UNDO_UMLAUT, compound_entry, on_head
from simplify.languages.de.declension import feminine
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense, parse_substitute
from simplify.lexicon.lexicon import Lexicon


class _Rule(NamedTuple):
    pattern: str
    pos: str
    base_pos: str
    gloss: str
    endings: tuple[str, ...] = ("",)  # of the base
    gender: str = ""
    plural: str = ""
    substitute: str = ""


_RULES = (
    _Rule("un(.{4,})", "ADJ", "ADJ", "nicht {}", substitute="~nicht {}"),
    _Rule("(?:hoch|super|ultra)(.{4,})", "ADJ", "ADJ", "sehr {}", substitute="sehr {}"),
    _Rule("(.{3,})bar", "ADJ", "VERB", "was man {} kann", endings=("en", "n")),
    _Rule("(.{3,}?)(?:s|n)?(?:los|frei)", "ADJ", "NOUN", "ohne {}", endings=("", "e")),
    _Rule("(.{3,}?)s?(?:reich|voll)", "ADJ", "NOUN", "mit viel {}", endings=("", "e")),
    _Rule("(.{4,}?)s?(?:lich|isch|ig|haft|mäßig)", "ADJ", "NOUN", "zu: {}", endings=("", "e")),
    _Rule(
        "(.{3,})(?:chen|lein)",
        "NOUN",
        "NOUN",
        "{} in klein",
        endings=("", "e", "en"),
        gender="n",
        plural="{}",
    ),
    _Rule(
        "(.{3,})ung", "NOUN", "VERB", "Nomen zu: {}", endings=("en", "n"), gender="f", plural="{}en"
    ),
    _Rule(
        "(.{3,}?)(?:igkeit|keit|heit|ität)",
        "NOUN",
        "ADJ",
        "Nomen zu: {}",
        endings=("", "ig", "e"),
        gender="f",
        plural="{}en",
    ),
    _Rule("(.{4,}n)", "NOUN", "VERB", "Nomen zu: {}", gender="n"),
    _Rule(
        "(.{4,})er",
        "NOUN",
        "VERB",
        "Person oder Gerät zu: {}",
        endings=("en", "n"),
        gender="m",
        plural="{}",
    ),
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


def _feminine(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    stem = lemma.removesuffix("in")
    for guess in (stem, stem + "e", stem.translate(UNDO_UMLAUT)) if stem != lemma else ():
        base = lexicon.find(guess, pos) or (guess == stem and compound_entry(guess, pos, lexicon))
        if base and base.gender == "m" and ("f" in base.forms or guess.endswith("er")):
            return feminine(replace(base, forms={"f": lemma}))
    return None


def _participle(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    verb = lexicon.find(participle_of(lemma), "VERB")
    return verb and Entry(lemma, pos, "", verb.level, {}, (Sense(gloss=f"von: {verb.lemma}"),))


def _by_affix(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    for rule in _RULES:
        if rule.pos != pos or not (match := re.fullmatch(rule.pattern, lemma.lower())):
            continue
        stems = dict.fromkeys((match[1], match[1].translate(UNDO_UMLAUT)))
        guesses = [stem + ending for stem in stems for ending in rule.endings]
        guesses = list(map(capitalised, guesses)) if rule.base_pos == "NOUN" else guesses
        bases = [lexicon.find(guess, rule.base_pos) for guess in guesses]
        if rule.base_pos == pos == "ADJ":
            bases.append(_participle(guesses[0], pos, lexicon))
        if base := next(filter(None, bases), None):
            text = rule.substitute.format(base.lemma)
            substitutes = (parse_substitute(text),) if text else ()
            sense = Sense(substitutes=substitutes, gloss=rule.gloss.format(base.lemma))
            forms = {"pl": rule.plural.format(lemma)} if rule.plural else {}
            same = base.lemma == lemma.lower()
            level = base.level if same else base.level.harder(at_least=Level.B1)
            return Entry(lemma, pos, rule.gender, level, forms, (sense,))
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
    level = base.level.harder(at_least=Level.B1)
    return Entry(lemma, "VERB", "", level, base.forms | {"sep": particle}, (sense,))
