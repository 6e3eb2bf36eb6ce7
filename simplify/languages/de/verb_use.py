"""How a German verb is used in its sentence: its form, its other parts and its complements."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from index.languages.de.lemmas import ENDINGS
from index.languages.de.searching import PARTICLE, REFLEXIVE
from index.languages.de.verbs import (
    INFINITIVE,
    PARTICIPLE,
    PRESENT_PARTICIPLE,
    ZU,
    Cell,
    Conjugation,
    conjugation,
)
from index.sentence import Sentence
from simplify.languages.de.clause import VERBS, governor, is_finite
from simplify.languages.de.prepositions import governed, preposition_in
from simplify.languages.tokens import token_at, word_at
from simplify.lexicon.entry import Entry, Sense
from simplify.target import Refusal

_PERSONS = {"ich": (0,), "du": (1,), "wir": (3,), "ihr": (4,)}
_THIRD_PERSON = (2, 5)


def conjugation_of(lemma: str, entry: Entry | None) -> Conjugation:
    """The lexicon says which prefixes separate, where it can be either way: *umfassen*."""
    guessed = conjugation(lemma)
    if not entry or entry.is_expression:
        return guessed
    doubtful = guessed.particle in ("um", "durch", "über", "unter", "wider", "voll")
    return conjugation(lemma, entry.forms.get("sep") or ("" if doubtful else guessed.particle))


def particle_of(sentence: Sentence, verb: int) -> list[int]:
    return [i for i in sentence.children(verb) if sentence.tokens[i].dep == PARTICLE]


@dataclass(frozen=True)
class VerbUse:
    sentence: Sentence
    verb: int
    parts: list[int]  # its particle, or the fixed words of its expression
    entry: Entry
    cell: Cell
    ending: str = ""  # of a participle before a noun

    @classmethod
    def of(cls, sentence: Sentence, tokens: list[int], entry: Entry) -> Self:
        lemma = entry.lemma.rpartition(" ")[2]
        verb = next((i for i in tokens if sentence.tokens[i].lemma == lemma), tokens[0])
        zu = [i for i in tokens if i == verb - 1 and word_at(sentence, i) == "zu"]
        parts = sorted({*tokens, *particle_of(sentence, verb)} - {verb, *zu})
        forms = conjugation_of(lemma, entry)
        return cls(sentence, verb, parts, entry, *_form(sentence, verb, forms))

    def child(self, *relations: str) -> int | None:
        """The parser may hang a complement on the auxiliary."""
        tokens = self.sentence.tokens
        heads = [self.verb, *(i for i in self.governors if tokens[i].pos == "AUX")]
        found = (i for head in heads for i in self.sentence.children(head))
        taken = (*self.parts, self.verb, *self.governors)
        return next((i for i in found if tokens[i].dep in relations and i not in taken), None)

    @cached_property
    def governors(self) -> list[int]:
        chain = [self.verb]
        while (
            not self.cell.finite
            and self.cell != ZU
            and (above := governor(self.sentence, chain[-1])) not in (None, *chain)
        ):
            chain.append(above or 0)
        return chain[1:]

    @property
    def auxiliary(self) -> str:
        return self.sentence.tokens[self.governors[0]].lemma if self.governors else ""

    @property
    def with_sein(self) -> bool:
        return self.entry.forms.get("aux") == "sein"

    @property
    def passive(self) -> bool:
        """Also *ist zu prüfen* and *lässt sich prüfen*, whose subject is the verb's object."""
        if self.cell == PARTICIPLE:
            return self.auxiliary != "haben" and not (self.with_sein and self.auxiliary != "werden")
        above = governor(self.sentence, self.verb)
        lemma = "" if above is None else self.sentence.tokens[above].lemma
        return (self.cell, lemma) in ((ZU, "sein"), (INFINITIVE, "lassen")) and (
            self.child("obj") is None
        )

    @property
    def reflexive(self) -> int | None:
        return None if self.auxiliary == "lassen" else self.child(REFLEXIVE)

    @cached_property
    def complements(self) -> set[str]:
        """In the words of a frame."""
        tokens, found = self.sentence.tokens, set()
        relations = {"obj": "obj", "iobj": "dat", "og": "gen"}
        found |= {name for dep, name in relations.items() if self.child(dep) is not None}
        if (clause := self.child("oc")) is not None and tokens[clause].pos in VERBS:
            found.add("dass" if is_finite(tokens[clause]) else "inf")
        if self.passive or (self.cell == PRESENT_PARTICIPLE and "obj" in found):
            found.add("obj")
        return found

    def preposition(self, wanted: str) -> int | None:
        """The token that brings in this complement, nearest to the end of the clause."""
        tokens, heads = self.sentence.tokens, (self.verb, *self.parts, *self.governors)
        found = [
            i
            for i, token in enumerate(tokens)
            if wanted and preposition_in(token.word) == wanted and i not in self.parts
            if token.pos in ("ADP", "ADV")
            and token.dep != PARTICLE
            and (token.head in heads or tokens[token.head].head in heads)
        ]
        return max(
            found, key=lambda i: (tokens[i].dep == "op", tokens[i].head in heads, i), default=None
        )

    def fit(self, sense: Sense) -> float:
        frame, has = sense.frame, self.complements
        if ("sich" in frame) != (self.reflexive is not None):
            return 0.3 if "dat" in frame or self.cell == PRESENT_PARTICIPLE else 0.0
        needs, brings = (words & {"obj", "dass", "inf"} for words in (frame, has))
        preposition = governed(frame)
        if "obj" in has and "obj" not in frame and not (self.passive and needs):
            return 0.3 if frame & {"dat", "gen"} else 0.0
        if brings and not needs & brings and not preposition:
            return 0.0 if needs or "inf" in has else 0.3
        doubts = [
            bool(needs) and not needs & brings,
            bool(preposition) and self.preposition(preposition) is None,
            ("dat" in frame) != ("dat" in has),
        ]
        return 0.4 ** sum(doubts)


def _form(sentence: Sentence, verb: int, forms: Conjugation) -> tuple[Cell, str]:
    token, word = sentence.tokens[verb], word_at(sentence, verb)
    for cell in (PARTICIPLE, PRESENT_PARTICIPLE) if token.pos not in VERBS else ():
        ending = word.removeprefix(forms.forms.get(cell, ""))
        if ending in ENDINGS:
            return cell, ending
    split = particle_of(sentence, verb)
    cells = forms.cells(forms.particle * bool(split) + word) if token.pos in VERBS else []
    if INFINITIVE in cells and word_at(sentence, verb - 1) == "zu" and not split:
        if token_at(sentence, verb - 1).pos != "ADP":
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
    subject = any(sentence.tokens[i].dep == "nsubj" for i in sentence.children(verb))
    if is_finite(token) and (subject or token.dep in ("cj", "ROOT", "rc")):
        return True
    if not is_finite(token) and not subject:
        return False
    raise Refusal("the verb's form is not known")


def _finite_cell(sentence: Sentence, verb: int, cells: list[Cell]) -> Cell:
    """Of forms that are alike, the indicative."""
    subjects = [
        word_at(sentence, i) for i in sentence.children(verb) if sentence.tokens[i].dep == "nsubj"
    ]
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
    has_object = any(sentence.tokens[i].dep == "obj" for i in sentence.children(verb))
    if lemma in ("haben", "sein"):
        return PARTICIPLE
    if lemma and (lemma != "werden" or has_object):
        return INFINITIVE
    if lemma and sentence.tokens[verb].feature("VerbForm") == "Part":
        return PARTICIPLE
    raise Refusal("the verb's form is not known")
