"""The forms of English verbs, nouns and adjectives."""

import re
from functools import cache

import ablaut

from index.frequency import zipf
from index.languages.en.forms import listed_forms
from index.languages.en.spelling import american
from simplify.lexicon.entry import Entry
from simplify.target import Refusal

VERB_FORMS = ("past", "participle", "ing", "s")
# Where the commonest of the listed forms belongs to another sense, or is out of date.
_VERBS = {
    "be": ("was", "been", "being", "is"),
    "bear": ("bore", "borne", "bearing", "bears"),
    "dive": ("dived", "dived", "diving", "dives"),
    "fit": ("fitted", "fitted", "fitting", "fits"),
    "forecast": ("forecast", "forecast", "forecasting", "forecasts"),
    "forbid": ("forbade", "forbidden", "forbidding", "forbids"),
    "lie": ("", "", "lying", "lies"),  # lay or lied
    "run": ("ran", "run", "running", "runs"),
    "spring": ("sprang", "sprung", "springing", "springs"),
}
_COMPARED = {"far": ("further", "furthest"), "badly": ("worse", "worst")}
_ONLY_WITH_MORE = frozenset(
    "real right wrong fun like just ill likely eager proper little drunk still".split()
)
_VOWEL_SOUND = re.compile(
    r"hour|honest|hono|heir|un(?!i|anim)|uni[mnd](?!ir)|u(?![bcfklmnrstv][aeiou]|kr)"
    r"|(?!eu|ewe|one\b|once)[aeio]|8|1[18]\b"
)


def _commonest(forms: list[str]) -> str:
    return max(forms, key=lambda form: zipf(form, "en"), default="")


@cache
def _conjugation(verb: str) -> tuple[str, ...]:
    if verb in _VERBS:
        return _VERBS[verb]
    if len(listed := listed_forms(verb, "VERB")) == len(VERB_FORMS):
        past, participle, ing, s = (american(_commonest(cell)) for cell in listed)
        regular = not participle or (
            past.endswith("ed") and not participle.endswith("wn")
        )  # learnt
        return past, past if regular else participle, ing, s
    rules = ablaut.conjugate(verb, lang="en")
    return rules.past, rules.past_participle, rules.present_participle, rules.third_singular


def verb_form(verb: str, form: str) -> str:
    if form not in VERB_FORMS:
        return verb
    if not verb.isalpha() or not (word := _conjugation(verb)[VERB_FORMS.index(form)]):
        raise Refusal("the substitute's form is not known")
    return word


def plural(noun: str, entry: Entry | None) -> str:
    if entry and (entry.gender == "p" or "pl" in entry.forms):
        return entry.forms.get("pl", noun)
    listed = [form for cell in listed_forms(noun, "NOUN") for form in cell if form != noun]
    if re.search("(s|x|z|ch|sh)$", noun):
        return _commonest(listed) or noun + "es"
    regular = re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"
    return regular if noun.endswith("um") else _commonest(listed) or regular


def compared(word: str, degree: str, pos: str) -> str:
    """*harder* or *hardest* for the degree "more" or "most"; "" if it takes that word instead."""
    forms = _COMPARED.get(word) or [_commonest(cell) for cell in listed_forms(word, pos)]
    syllables = len(re.findall("[aeiouy]+", word.removesuffix("e")))
    short = syllables == 1 or (syllables == 2 and word.endswith(("y", "ow", "er")))
    if len(forms) < 2 or not short or word in _ONLY_WITH_MORE:
        return ""
    if pos == "ADV" and word.endswith("ly") and word not in ("early", "badly"):
        return ""
    return forms[degree == "most"] if zipf(forms[0], "en") >= 2 else ""


def indefinite_article(following: str) -> str:
    return "an" if _VOWEL_SOUND.match(following.lower()) else "a"
