"""How a German verb is used in its sentence: its form, its other parts and its complements."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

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
from simplify.languages.de.clause import VERBS, governor, particle_of
from simplify.languages.de.prepositions import governed, preposition_in
from simplify.languages.de.verb_form import form_of
from simplify.languages.tokens import word_at
from simplify.lexicon.entry import Entry, Sense


def conjugation_of(lemma: str, entry: Entry | None) -> Conjugation:
    """The lexicon says which prefixes separate, where it can be either way: *umfassen*."""
    guessed = conjugation(lemma)
    if not entry or entry.is_expression:
        return guessed
    doubtful = guessed.particle in ("um", "durch", "über", "unter", "wider", "voll")
    return conjugation(lemma, entry.forms.get("sep") or ("" if doubtful else guessed.particle))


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
        return cls(sentence, verb, parts, entry, *form_of(sentence, verb, forms))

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
            below = [tokens[i] for i in self.sentence.children(clause)]
            has_zu = any(t.dep == "pm" for t in below) or "zu" in tokens[clause].word[1:]
            found.add("inf" if has_zu and all(t.dep != "nsubj" for t in below) else "dass")
        if self.passive:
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
        preposition = governed(sense)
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
