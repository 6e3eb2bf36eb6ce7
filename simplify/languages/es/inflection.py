"""Gender and number of Spanish nouns, adjectives and determiners."""

import re
from typing import NamedTuple

from simplify.languages.es.spelling import extend, stress
from simplify.lexicon.entry import Entry

SHORT_FORMS = {"bueno": "buen", "malo": "mal", "primero": "primer", "tercero": "tercer"}
_COMPARATIVES = re.compile("mejor|peor|mayor|menor|.*erior")
_COMMON_GENDER = re.compile(
    "(.{2,}(?<!v)ista|.+(ícola|crata|ígena|icida)|belga|hipócrita|idiota|extra)s?"
    "|cada|cero|dos|(veinti|dieci)?(cuatro|cinco|ocho)|(trei|cuare|cincue|sese|sete|oche|nove)nta"
)
_REGULAR_DETERMINERS = """nuestr vuestr otr tod much poc tant cuant cuánt mism dich ciert vari amb
    cuy demasiad send propi suy mí tuy doscient trescient cuatrocient quinient seiscient setecient
    ochocient novecient"""
# Masculine and feminine singular, then plural
_DETERMINERS = [
    ("el", "la", "los", "las"),
    ("un", "una", "unos", "unas"),
    ("este", "esta", "estos", "estas"),
    ("ese", "esa", "esos", "esas"),
    ("aquel", "aquella", "aquellos", "aquellas"),
    ("algún", "alguna", "algunos", "algunas"),
    ("ningún", "ninguna", "ningunos", "ningunas"),
    ("del", "de la", "de los", "de las"),
    ("al", "a la", "a los", "a las"),
    *((f"{s}o", f"{s}a", f"{s}os", f"{s}as") for s in _REGULAR_DETERMINERS.split()),
]
# These keep their masculine form right before a stressed a: el agua, un área.
MASCULINE_BEFORE_STRESSED_A = ("el", "un", "del", "al", "algún", "ningún")
DETERMINER_FORMS = {form: forms for forms in _DETERMINERS for form in forms}


class Agreement(NamedTuple):
    feminine: bool
    plural: bool

    @property
    def slot(self) -> int:
        """Its place among the endings o, a, os, as."""
        return self.feminine + 2 * self.plural

    @classmethod
    def of_slot(cls, slot: int) -> "Agreement":
        return cls(bool(slot % 2), slot > 1)

    @property
    def morph(self) -> str:
        gender, number = "Fem" if self.feminine else "Masc", "Plur" if self.plural else "Sing"
        return f"Gender={gender}|Number={number}"


def plural(word: str) -> str:
    if word.endswith("z"):
        return word[:-1] + "ces"
    if word[-1] in "sx":
        stressed_last = not re.search("[aeiou]", word[stress(word) + 1 :])
        return extend(word, "es") if stressed_last else word
    if word[-1] in "íú":
        return word + "es"
    return extend(word, "es") if re.search("[aeiouáéíóú][lrndjy]$", word) else word + "s"


def feminine(adjective: str) -> str:
    if adjective.endswith("o"):
        return adjective[:-1] + "a"
    takes_a = adjective.endswith(("or", "án", "ín", "ón", "és")) and not adjective.endswith(
        "cortés"
    )
    return (
        extend(adjective, "a") if takes_a and not _COMPARATIVES.fullmatch(adjective) else adjective
    )


def adjective_form(lemma: str, entry: Entry | None, agreement: Agreement) -> str:
    forms = entry.forms if entry else {}
    if agreement.feminine:
        form = forms.get("f") or feminine(lemma)
        if form != lemma:
            return plural(form) if agreement.plural else form
    return (forms.get("pl") or plural(lemma)) if agreement.plural else lemma


def names_person(noun: Entry) -> bool:
    return "f" in noun.forms or noun.gender == "mf"


def noun_form(lemma: str, entry: Entry | None, agreement: Agreement) -> str:
    forms = entry.forms if entry else {}
    if agreement.feminine and "f" in forms:
        return plural(forms["f"]) if agreement.plural else forms["f"]
    return (forms.get("pl") or plural(lemma)) if agreement.plural else lemma


def short_form(adjective: str, agreement: Agreement) -> str:
    """*buen*, *gran*: the form that an inflected adjective has in front of its noun."""
    if adjective == "grande":
        return "gran"
    return SHORT_FORMS.get(adjective, adjective) if agreement.slot == 0 else adjective


def marked_agreement(word: str) -> Agreement | None:
    """What the ending of a determiner, adjective or participle shows, if it shows the gender."""
    if word in DETERMINER_FORMS:
        return Agreement.of_slot(DETERMINER_FORMS[word].index(word))
    if word in SHORT_FORMS.values():
        return Agreement(False, False)
    if _COMMON_GENDER.fullmatch(word):
        return None
    if ending := re.search("[oa]s?$", word):
        return Agreement(ending[0][0] == "a", word[-1] == "s")
    if re.search("[dts]or(es)?$", word):
        return Agreement(False, word[-1] == "s")
    return None
