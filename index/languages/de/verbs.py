"""German verb forms, with a separable particle kept apart."""

from functools import lru_cache
from typing import NamedTuple

import ablaut

FINITE_TENSES = ("present", "preterite", "konjunktiv1", "konjunktiv2")


class Cell(NamedTuple):
    """A place in the conjugation table."""

    tense: str
    slot: int = 0  # the person, 0 to 5

    @property
    def finite(self) -> bool:
        return self.tense in (*FINITE_TENSES, "imperative")


INFINITIVE, ZU, PARTICIPLE = Cell("infinitive"), Cell("zu"), Cell("participle")
PRESENT_PARTICIPLE = Cell("present_participle")


class Conjugation(NamedTuple):
    particle: str
    forms: dict[Cell, str]  # finite ones lack the particle

    def joined(self, cell: Cell) -> str:
        """As at the end of a clause: *anbietet*."""
        return self.particle * cell.finite + self.forms[cell]

    def cells(self, word: str) -> list[Cell]:
        return [cell for cell in self.forms if self.joined(cell) == word]


@lru_cache(50_000)
def conjugation(infinitive: str, particle: str | None = None) -> Conjugation:
    """No forms if this is no infinitive. A `particle`, even "", overrules the library's."""
    try:
        table = ablaut.conjugate(infinitive, lang="de")
    except ValueError:
        return Conjugation("", {})
    forms = {
        Cell(tense, slot): form.partition(" ")[0]
        for tense in (*FINITE_TENSES, "imperative")
        for slot, form in enumerate(getattr(table, tense) or ())
        if form
    }
    forms |= {
        INFINITIVE: infinitive,
        ZU: table.zu_infinitive,
        PARTICIPLE: table.past_participle,
        PRESENT_PARTICIPLE: table.present_participle,
    }
    found = Conjugation("".join(table.present[2].split()[1:]), forms)
    if particle is None or particle == found.particle:
        return found
    return _separable(infinitive, particle) if particle else _inseparable(found)


def _separable(infinitive: str, particle: str) -> Conjugation:
    base = conjugation(infinitive.removeprefix(particle), "")
    forms = {
        cell: form if cell.finite else particle + form.replace(" ", "")
        for cell, form in base.forms.items()
    }
    return Conjugation(particle, forms)


def _inseparable(verb: Conjugation) -> Conjugation:
    """*umfahren* with the stress on *fahren*."""
    forms = {cell: verb.joined(cell) for cell in verb.forms}
    forms[ZU] = f"zu {forms[INFINITIVE]}"
    forms[PARTICIPLE] = forms[PARTICIPLE].replace(f"{verb.particle}ge", verb.particle, 1)
    return Conjugation("", forms)
