"""The forms of German determiners, adjective endings and nouns."""

import re
from typing import NamedTuple

from index.frequency import zipf
from simplify.lexicon.entry import Entry

CASES = ("Nom", "Acc", "Dat", "Gen")


class Slot(NamedTuple):
    case: str
    gender: str  # m, f, n, or p for the plural


def _table(**rows: str) -> dict[Slot, str]:
    return {
        Slot(case, gender): form.strip("-")
        for gender, row in rows.items()
        for case, form in zip(CASES, row.split(), strict=True)
    }


_STRONG = _table(m="er en em es", f="e e er er", n="es es em es", p="e e en er")
_WEAK = _table(m="e en en en", f="e e en en", n="e e en en", p="en en en en")
_AFTER_EIN = _table(m="- en em es", f="e e er er", n="- - em es", p="e e en er")
ARTICLE = _table(m="der den dem des", f="die die der der", n="das das dem des", p="die die den der")
RELATIVE = _table(
    m="der den dem dessen", f="die die der deren", n="das das dem dessen", p="die die denen deren"
)


def _with_stem(stem: str, endings: dict[Slot, str]) -> dict[Slot, str]:
    forms = {slot: stem + ending for slot, ending in endings.items()}
    return {
        slot: "euer" if form == "eur" else form
        for slot, form in forms.items()
        if slot.gender != "p" or stem not in ("ein", "irgendein", "jed")
    }


_PARADIGMS = [
    ARTICLE,
    *(_with_stem(s, _STRONG) for s in "dies jen jed jeglich welch manch all".split()),
    *(_with_stem(s, _AFTER_EIN) for s in "ein irgendein kein mein dein sein ihr unser eur".split()),
]
DETERMINERS = {form: paradigm for paradigm in _PARADIGMS for form in paradigm.values()}


def adjective_ending(slot: Slot, determiner: str) -> str:
    """Weak where the determiner, in its form for this slot, shows the case."""
    paradigm = DETERMINERS.get(determiner)
    if paradigm is ARTICLE or (paradigm and paradigm[slot] != paradigm[Slot("Nom", "f")][:-1]):
        return _WEAK[slot] if determiner != "euer" else _STRONG[slot]
    return "en" if slot.case == "Gen" and slot.gender in "mn" else _STRONG[slot]


def genders(entry: Entry) -> str:
    """Those it can have in a sentence, where the plural counts as one."""
    if entry.forms.get("decl"):
        return entry.gender + "fp" if entry.gender == "m" else entry.gender + "p"
    return entry.gender + "p" * ("pl" in entry.forms)


def feminine(entry: Entry) -> Entry | None:
    """The entry of a person noun's feminine form."""
    if not (lemma := entry.forms.get("f")) or entry.forms.get("decl"):
        return None
    plural = lemma + "nen" if lemma.endswith("in") else re.sub("e?$", "en", lemma, count=1)
    return Entry(lemma, "NOUN", "f", entry.level, {"pl": plural}, entry.senses)


def noun_forms(entry: Entry, slot: Slot, determiner: str = "") -> list[str]:
    """The usual form first. None if the noun lacks that number."""
    lemma = entry.lemma.rpartition(" ")[2]
    if slot.gender not in genders(entry):
        return []
    if entry.forms.get("decl"):
        return [re.sub("e[rs]?$", "", lemma) + adjective_ending(slot, determiner)]
    if slot.gender == "p":
        plural = entry.forms.get("pl", lemma)
        return [plural + "n" * (slot.case == "Dat" and plural.endswith(("e", "er", "el")))]
    if slot.gender == "f" or slot.case == "Nom":
        return [lemma]
    weak = entry.forms.get("gen", "")
    if slot.case == "Gen":
        return [weak] if weak.endswith(("n", "ns")) else _genitives(lemma)
    if weak.endswith(("n", "ns")) and (slot.gender, slot.case) != ("n", "Acc"):
        return [weak.removesuffix("s"), lemma]
    return [lemma]


def _genitives(lemma: str) -> list[str]:
    if lemma.endswith(("nis", "bus")):
        return [lemma + "ses"]
    if re.search("[^ae]us$|[^o]os$", lemma) and len(lemma) > 4:  # des Rhythmus, des Chaos
        return [lemma]
    if lemma.endswith(("s", "ß", "x", "z")):
        return [lemma + "es", lemma]
    if re.search("(e|e[lmnr]|[^aeiou][aioy])$", lemma):
        return [lemma + "s", lemma]
    return [*sorted((lemma + "s", lemma + "es"), key=lambda form: -zipf(form, "de")), lemma]
