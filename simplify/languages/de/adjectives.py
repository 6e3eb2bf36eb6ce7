"""The forms of German adjectives: degree, then ending."""

import re
from typing import NamedTuple

from index.frequency import zipf
from index.languages.de.lemmas import ENDINGS
from simplify.lexicon.entry import Entry


class Form(NamedTuple):
    degree: str  # "", "cmp" or "sup"
    ending: str


def stem(lemma: str) -> str:
    """What an ending is added to: *teur-*, *dunkl-*, *hoh-*, *leis-*."""
    if lemma.endswith("hoch"):
        return lemma[:-2] + "h"
    if re.search("[ae]uer$|[^aeioul]el$", lemma):
        return lemma[:-2] + lemma[-1]
    return lemma.removesuffix("e")


def adjective_form(lemma: str, entry: Entry | None, form: Form) -> str:
    if form.degree and entry and form.degree in entry.forms:
        return re.sub("(?<=t)en$", "", entry.forms[form.degree]) + form.ending
    if form.degree == "cmp":
        return f"{stem(lemma)}er{form.ending}"
    if form.degree == "sup":
        needs_e = re.search("([sßxz]|[^i]sch|[^n]d|[^e]nd|t)$", lemma)
        spellings = [lemma + "est", lemma + "st"] if needs_e else [lemma + "st", lemma + "est"]
        return max(spellings, key=lambda spelling: zipf(spelling + "en", "de")) + form.ending
    return stem(lemma) + form.ending if form.ending else lemma


def forms_of(word: str, lemma: str, entry: Entry | None) -> list[Form]:
    forms = (Form(degree, ending) for degree in ("", "cmp", "sup") for ending in ENDINGS)
    return [f for f in forms if word.endswith(f.ending) and adjective_form(lemma, entry, f) == word]
