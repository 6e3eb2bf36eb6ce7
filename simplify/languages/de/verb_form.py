"""Finds the place in the conjugation table of a German verb in its sentence."""

from index.languages.de.finiteness import has_subject
from index.languages.de.lemmas import ENDINGS
from index.languages.de.verbs import (
    INFINITIVE,
    PARTICIPLE,
    PRESENT_PARTICIPLE,
    ZU,
    Cell,
    Conjugation,
)
from index.sentence import Sentence
from simplify.languages.de.clause import VERBS, governor, is_finite, particle_of
from simplify.languages.tokens import token_at, word_at
from simplify.target import Refusal

_PERSONS = {"ich": (0,), "du": (1,), "wir": (3,), "ihr": (4,)}
_THIRD_PERSON = (2, 5)
_CLAUSE_SIGNS = ("SCONJ", "AUX", "PUNCT")


def form_of(sentence: Sentence, verb: int, forms: Conjugation) -> tuple[Cell, str]:
    token, word = sentence.tokens[verb], word_at(sentence, verb)
    for cell in (PARTICIPLE, PRESENT_PARTICIPLE) if token.pos not in VERBS else ():
        ending = word.removeprefix(forms.forms.get(cell, ""))
        if ending in ENDINGS:
            return cell, ending
    split = particle_of(sentence, verb)
    cells = forms.cells(forms.particle * bool(split) + word) if token.pos in VERBS else []
    if (
        INFINITIVE in cells
        and word_at(sentence, verb - 1) == "zu"
        and not split
        and token_at(sentence, verb - 1).pos != "ADP"
    ):
        return ZU, ""
    finite, others = ([c for c in cells if c.finite == wanted] for wanted in (True, False))
    if finite and (split or not others or _is_finite(sentence, verb)):
        return _finite_cell(sentence, verb, finite), ""
    if not others:
        raise Refusal("the verb's form is not known")
    return others[0] if len(others) == 1 else _infinitive_or_participle(sentence, verb), ""


def _is_finite(sentence: Sentence, verb: int) -> bool:
    """For a form that can be either: *kaufen*, *verkauft*."""
    token = sentence.tokens[verb]
    subject = has_subject(sentence, verb)
    joined = token.dep == "cj" and token_at(sentence, verb + 1).pos == "PUNCT"
    if joined and any(t.lemma in ("werden", "haben") for t in sentence.tokens[:verb]):
        raise Refusal("the verb may share an auxiliary")
    if is_finite(token) and (subject or token.dep in ("cj", "ROOT", "rc")):
        return True
    if not is_finite(token) and not subject and not _ends_bare_clause(sentence, verb):
        return False
    raise Refusal("the verb's form is not known")


def _ends_bare_clause(sentence: Sentence, verb: int) -> bool:
    """After *wenn* or *dass*, with no auxiliary, the last verb is the finite one."""
    earlier = (t.pos for t in reversed(sentence.tokens[:verb]) if t.pos in _CLAUSE_SIGNS)
    return next(earlier, "") == "SCONJ" and token_at(sentence, verb + 1).pos == "PUNCT"


def _finite_cell(sentence: Sentence, verb: int, cells: list[Cell]) -> Cell:
    """Of forms that are alike, the indicative."""
    subjects = [word_at(sentence, i) for i in sentence.children(verb, "nsubj")]
    tagged = sentence.tokens[verb].feature("Person") in ("1", "2") and not subjects
    slots = _PERSONS.get(subjects[0] if subjects else "", () if tagged else _THIRD_PERSON)
    fitting = [cell for cell in cells if cell.slot in slots and cell.tense != "imperative"]
    if not fitting:
        raise Refusal("the verb's person is not known")
    return fitting[0]


def _infinitive_or_participle(sentence: Sentence, verb: int) -> Cell:
    """*hat erhalten*, *soll erhalten*; after *werden* only an infinitive has an object."""
    above = governor(sentence, verb)
    lemma = "" if above is None else sentence.tokens[above].lemma
    has_object = bool(sentence.children(verb, "obj"))
    if lemma in ("haben", "sein"):
        return PARTICIPLE
    if lemma and (lemma != "werden" or has_object):
        return INFINITIVE
    if lemma and sentence.tokens[verb].feature("VerbForm") == "Part":
        return PARTICIPLE
    raise Refusal("the verb's form is not known")
