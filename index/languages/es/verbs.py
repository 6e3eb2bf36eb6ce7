"""Spanish verb forms and the pronouns attached to them."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import ablaut

from index.languages.es.accents import UNACCENT
from index.languages.es.words import CLITICS

PARTICIPLE_ENDINGS = ("o", "a", "os", "as")

_TENSES = (
    "present",
    "preterite",
    "imperfect",
    "future",
    "conditional",
    "subjunctive_present",
    "subjunctive_imperfect",
)


class Cell(NamedTuple):
    """A place in the conjugation table."""

    tense: str
    slot: int = 0  # the person, 0 to 5; for a participle, its place in PARTICIPLE_ENDINGS

    @property
    def finite(self) -> bool:
        return self.tense not in ("infinitive", "gerund", "participle")


@cache
def conjugation(infinitive: str) -> dict[Cell, str]:
    """Every simple form. Empty if this is no infinitive."""
    if not infinitive.endswith(("ar", "er", "ir", "ír")):
        return {}
    try:
        table = ablaut.conjugate(infinitive, lang="es")
    except ValueError:
        return {}
    forms = {Cell("infinitive"): infinitive, Cell("gerund"): table.gerund}
    for slot, ending in enumerate(PARTICIPLE_ENDINGS):
        forms[Cell("participle", slot)] = table.past_participle[:-1] + ending
    for tense in _TENSES:
        forms |= {Cell(tense, slot): form for slot, form in enumerate(getattr(table, tense))}
    for slot, form in enumerate(table.subjunctive_imperfect):
        forms[Cell("subjunctive_se", slot)] = re.sub(r"ra(s|mos|is|n)?$", r"se\1", form or "")
    forms |= {Cell("imperative", slot): form for slot, form in enumerate(table.imperative, 1)}
    return {cell: form for cell, form in forms.items() if form}  # defective verbs have gaps


def split_clitics(word: str, depth: int = 2) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each way to read `word` as a stem and attached pronouns, be the stem a verb or not."""
    for clitic in CLITICS:
        stem = word.removesuffix(clitic)
        if stem != word and len(stem) > 1:
            yield stem.translate(UNACCENT), (clitic,)
            if depth > 1:
                yield from ((inner, (*more, clitic)) for inner, more in split_clitics(stem, 1))
            if clitic == "nos" and stem.endswith("mo"):  # vamos + nos
                yield stem.translate(UNACCENT) + "s", (clitic,)


def analyse(word: str, infinitive: str) -> tuple[list[Cell], tuple[str, ...]]:
    """The cells of `infinitive` that `word` can be, and the pronouns attached to it."""
    forms = conjugation(infinitive)
    if cells := [cell for cell, form in forms.items() if form == word]:
        return cells, ()
    for stem, clitics in split_clitics(word):
        cells = [
            cell
            for cell, form in forms.items()
            if cell.tense in ("infinitive", "gerund", "imperative")
            and form.translate(UNACCENT) == stem
        ]
        if cells:
            return cells, clitics
    return [], ()
