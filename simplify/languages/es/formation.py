"""Entries for Spanish words outside the lexicon, from the words they are formed on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from simplify.languages.es.inflection import feminine
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense, Substitute, parse_substitute
from simplify.lexicon.lexicon import Lexicon


class _Rule(NamedTuple):
    pattern: str
    pos: str  # "" for any
    base_pos: str  # "" for the word's own
    endings: tuple[str, ...] = ("",)  # of the base
    substitute: str = ""
    gloss: str = ""
    at_least: Level = Level.B2


_RULES = (
    _Rule("(?:súper|super|hiper|ultra|archi)(.{4,})", "ADJ", "ADJ", substitute="muy {}"),
    _Rule("(?:in|im|ir(?=r)|i(?=l))(.{5,})", "ADJ", "ADJ", substitute="~no {}", gloss="no {}"),
    _Rule("re(.{5,})", "VERB", "VERB", substitute="~volver a {}", gloss="{} otra vez"),
    _Rule("des(.{5,})", "", "", gloss="lo contrario de {}"),
    _Rule("anti(.{4,})", "", "", gloss="contrario a: {}"),
    _Rule("ex(.{5,})", "NOUN", "NOUN", gloss="que antes era {}"),
    _Rule("(?:semi|cuasi)(.{4,})", "ADJ", "ADJ", substitute="casi {}"),
    _Rule("(?:mini|micro)(.{4,})", "NOUN", "NOUN", gloss="{} de muy poco tamaño"),
    _Rule("(?:macro|mega)(.{4,})", "NOUN", "NOUN", gloss="{} de gran tamaño"),
    _Rule("(?:pre|pos|post|auto|co|sub|sobre|neo|multi|inter|contra)(.{5,})", "", ""),
    _Rule(
        "(.{3,}?)(?:ec|c)?it[oa]",
        "",
        "",
        endings=("o", "a", "e", ""),
        gloss="diminutivo de {}",
        at_least=Level.A1,
    ),
    _Rule("(.{3,})ísimo", "ADJ", "ADJ", endings=("o", "e", ""), substitute="muy {}"),
    _Rule("(.{3,}[ai])ble", "ADJ", "VERB", endings=("r",), gloss="que se puede {}"),
    _Rule("(.{3,}[ai])(?:ción|miento)", "NOUN", "VERB", endings=("r",), gloss="acción de {}"),
    _Rule("(.{3,}[aei])dor", "", "VERB", endings=("r",), gloss="que sirve para {}, o lo hace"),
)


def derive(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    if lemma.endswith("mente") and pos in ("ADV", ""):
        return _adverb(lemma, lexicon)
    for rule in _RULES:
        match = re.fullmatch(rule.pattern, lemma)
        if not match or (rule.pos and pos not in (rule.pos, "")):
            continue
        bases = (lexicon.find(match[1] + ending, rule.base_pos or pos) for ending in rule.endings)
        if base := next(filter(None, bases), None):
            text = rule.substitute.format(base.lemma)
            substitutes = (parse_substitute(text),) if text else ()
            frame = frozenset({"obj"} if base.pos == "VERB" else ())
            sense = Sense(frame, substitutes, gloss=rule.gloss.format(base.lemma))
            level = base.level.harder(at_least=rule.at_least)
            return Entry(lemma, pos or rule.pos or base.pos, "", level, {}, (sense,))
    return None


def _adverb(lemma: str, lexicon: Lexicon) -> Entry | None:
    stem = lemma.removesuffix("mente")
    bases = (lexicon.find(guess, "ADJ") for guess in (stem[:-1] + "o", stem, stem[:-1]))
    base = next(filter(None, bases), None)
    if not base:
        return None
    senses = tuple(
        replace(
            sense,
            frame=frozenset(),
            substitutes=tuple(_adverbs(sense, lexicon)),
            gloss=sense.gloss and f"de modo {sense.gloss}",
        )
        for sense in base.senses
    )
    return Entry(lemma, "ADV", "", max(base.level, Level.B1), {}, senses)


def _adverbs(sense: Sense, lexicon: Lexicon) -> Iterator[Substitute]:
    for substitute in sense.substitutes:
        if " " not in substitute.text:
            form = feminine(substitute.text)
            listed = lexicon.find(f"{form}mente", "ADV")
            yield replace(substitute, text=f"{form}mente" if listed else f"de forma {form}")
