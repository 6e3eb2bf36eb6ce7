"""Entries for Spanish words outside the lexicon, from the words they are formed on."""

import re
from collections.abc import Iterator
from dataclasses import replace

from simplify.languages.es.inflection import feminine
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense, Substitute
from simplify.lexicon.lexicon import Lexicon

# Pattern, part of speech, endings of the base, its part of speech, substitute, gloss
_RULES = (
    ("(?:súper|super|hiper|ultra|archi)(.{4,})", "ADJ", ("",), "ADJ", "muy {}", ""),
    ("(?:in|im|ir(?=r)|i(?=l))(.{5,})", "ADJ", ("",), "ADJ", "~no {}", "no {}"),
    ("re(.{5,})", "VERB", ("",), "VERB", "~volver a {}", "{} otra vez"),
    ("des(.{5,})", "", ("",), "", "", "lo contrario de {}"),
    ("anti(.{4,})", "", ("",), "", "", "contrario a: {}"),
    ("ex(.{5,})", "NOUN", ("",), "NOUN", "", "que antes era {}"),
    ("(?:semi|cuasi)(.{4,})", "ADJ", ("",), "ADJ", "casi {}", ""),
    ("(?:mini|micro)(.{4,})", "NOUN", ("",), "NOUN", "", "{} de muy poco tamaño"),
    ("(?:macro|mega)(.{4,})", "NOUN", ("",), "NOUN", "", "{} de gran tamaño"),
    ("(?:pre|pos|post|auto|co|sub|sobre|neo|multi|inter|contra)(.{5,})", "", ("",), "", "", ""),
    ("(.{3,}?)(?:ec|c)?it[oa]", "", ("o", "a", "e", ""), "", "", "diminutivo de {}"),
    ("(.{3,})ísimo", "ADJ", ("o", "e", ""), "ADJ", "muy {}", ""),
    ("(.{3,}[ai])ble", "ADJ", ("r",), "VERB", "", "que se puede {}"),
    ("(.{3,}[ai])(?:ción|miento)", "NOUN", ("r",), "VERB", "", "acción de {}"),
    ("(.{3,}[aei])dor", "", ("r",), "VERB", "", "que sirve para {}, o lo hace"),
)


def derive(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    if lemma.endswith("mente") and pos in ("ADV", ""):
        return _adverb(lemma, lexicon)
    for pattern, own_pos, endings, base_pos, substitute, gloss in _RULES:
        match = re.fullmatch(pattern, lemma)
        if not match or (own_pos and pos not in (own_pos, "")):
            continue
        bases = (lexicon.find(match[1] + ending, base_pos or pos) for ending in endings)
        if base := next(filter(None, bases), None):
            text = substitute.format(base.lemma)
            substitutes = (Substitute(text.lstrip("~"), text[0] == "~"),) if text else ()
            frame = frozenset({"obj"} if base.pos == "VERB" else ())
            sense = Sense(frame, substitutes, gloss=gloss.format(base.lemma))
            level = Level(min(max(base.level + 1, Level.B2), Level.C2))
            if "diminutivo" in gloss:
                level = Level(min(base.level + 1, Level.C2))
            return Entry(lemma, pos or own_pos or base.pos, "", level, {}, (sense,))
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
