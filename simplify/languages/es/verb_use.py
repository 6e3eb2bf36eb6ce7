"""How a verb is used in its sentence: its form, its pronouns and its complements."""

import re
from dataclasses import dataclass
from functools import cached_property

from index.languages.es.verbs import Cell, analyse
from index.languages.es.words import (
    AUXILIARIES,
    AUXILIARY_LINKS,
    CLITICS,
    OBJECT_CLITICS,
    REFLEXIVES,
)
from index.sentence import Sentence, Token
from simplify.languages.es.words import is_infinitive, preposition_at
from simplify.languages.tokens import conjuncts, token_at, word_at

_NEGATIONS = frozenset(
    "no ni nunca jamás sin tampoco nadie nada ningún ninguna ninguno apenas".split()
)
_TENSES = {"Pres": "present", "Past": "preterite", "Imp": "imperfect", "Fut": "future"}
_PAST = re.compile(r"ayer|anoche|entonces|pasad[oa]s?|aquel(l[oa]s?)?|(19|20)\d\d")
_SEMI_AUXILIARIES = frozenset({"ser", *AUXILIARIES})


def choose_cell(token: Token, cells: list[Cell]) -> Cell:
    """The tagger decides only between cells that are spelt alike."""
    tense = "imperative" if token.feature("Mood") == "Imp" else _TENSES.get(token.feature("Tense"))
    first_person = token.feature("Person") == "1"
    return max(cells, key=lambda cell: (cell.tense == tense, (cell.slot in (0, 3)) == first_person))


@dataclass
class VerbUse:
    sentence: Sentence
    i: int
    last: int  # of an expression; otherwise `i`
    cell: Cell
    attached: tuple[str, ...]

    @classmethod
    def of(cls, sentence: Sentence, i: int, last: int, lemma: str) -> "VerbUse | None":
        cells, attached = analyse(word_at(sentence, i), lemma)
        if not cells:
            return None
        return cls(sentence, i, last, choose_cell(sentence.tokens[i], cells), attached)

    @cached_property
    def first(self) -> int:
        """Where its chain of auxiliaries starts."""
        i = self.i
        if self.cell.finite:
            return i
        while True:
            before = i - 2 if word_at(self.sentence, i - 1) in AUXILIARY_LINKS else i - 1
            token = token_at(self.sentence, before)
            if token.lemma not in _SEMI_AUXILIARIES or token.pos not in ("AUX", "VERB"):
                return i
            i = before
            if token.feature("VerbForm") == "Fin":
                return i

    @cached_property
    def finite(self) -> Cell | None:
        """The cell of the verb in its chain that shows the person."""
        token = self.sentence.tokens[self.first]
        cells = [self.cell] if self.first == self.i else analyse(token.word.lower(), token.lemma)[0]
        cell = choose_cell(token, cells) if cells else None
        return cell if cell and cell.finite else None

    @cached_property
    def preceding(self) -> list[int]:
        """The pronouns in front of the chain."""
        i = self.first
        while self.finite and word_at(self.sentence, i - 1) in CLITICS:
            i -= 1
        return list(range(i, self.first))

    @cached_property
    def clitics(self) -> list[str]:
        chain = (self.sentence.tokens[i] for i in range(self.first, self.i))
        carried = [c for token in chain for c in analyse(token.word.lower(), token.lemma)[1]]
        return [*(word_at(self.sentence, i) for i in self.preceding), *carried, *self.attached]

    @property
    def has_object_clitic(self) -> bool:
        return any(clitic in OBJECT_CLITICS for clitic in self.clitics)

    @cached_property
    def reflexive(self) -> str:
        """Its reflexive pronoun, if it has or may have one."""
        if not self.clitics or self.clitics[0] not in REFLEXIVES:
            return ""
        pronoun = self.clitics[0]
        if pronoun == "se" and self.has_object_clitic:
            return ""  # se lo dio
        return pronoun if not self.finite or REFLEXIVES[self.finite.slot] == pronoun else ""

    @cached_property
    def passive(self) -> bool:
        auxiliary = token_at(self.sentence, self.i - 1)
        return (
            self.cell.tense == "participle"
            and (auxiliary.lemma != "haber" or self.cell.slot > 0)
            and not self._shares_haber()
        )

    def _shares_haber(self) -> bool:
        """*ha subido y desbordado*, *ha casi duplicado*"""
        token = self.sentence.tokens[self.i]
        owner = token.head if token.dep == "conj" else self.i
        auxiliaries = [self.sentence.tokens[i].lemma for i in self.sentence.children(owner)]
        return (
            self.cell.slot == 0
            and "haber" in auxiliaries
            and not {"ser", "estar"} & set(auxiliaries)
        )

    @cached_property
    def negated(self) -> bool:
        before = range(max(0, self.first - 4), self.first)
        return any(word_at(self.sentence, i) in _NEGATIONS for i in before)

    @cached_property
    def next(self) -> int:
        """The token after it, past an adverb."""
        i = self.last + 1
        return i + 1 if token_at(self.sentence, i).pos == "ADV" else i

    def find_preposition(self, preposition: str) -> int | None:
        if preposition_at(self.sentence, self.next) == preposition:
            after = self.next + 1
            # instar al Gobierno a actuar: the verb's own preposition is the second
            later = self._governed(preposition, after)
            return (
                later
                if later and preposition == "a" and not self._opens_clause(after)
                else self.next
            )
        return self._governed(preposition, 0)

    def _governed(self, preposition: str, start: int) -> int | None:
        for child in self.sentence.children(self.i):
            for i in self.sentence.children(child):
                if start <= i < child and preposition_at(self.sentence, i) == preposition:
                    return i
        return None

    def _shares_object(self) -> bool:
        """*leer y firmar el acta*: the parser gives the object to the first verb."""
        partners = conjuncts(self.sentence, self.i)
        return any(j > self.i for i in partners for j in self.sentence.children(i, "obj"))

    @cached_property
    def may_be_past(self) -> bool:
        """*Firmamos* is both tenses, and the tagger seldom takes it for the past."""
        tokens = self.sentence.tokens
        cells = analyse(word_at(self.sentence, self.i), tokens[self.i].lemma)[0]
        return (
            self.cell == Cell("present", 3)
            and Cell("preterite", 3) in cells
            and any(
                _PAST.fullmatch(token.word.lower())
                or (token.feature("Tense"), token.feature("VerbForm")) == ("Past", "Fin")
                for token in tokens
            )
        )

    def _opens_clause(self, i: int) -> bool:
        return complement_kind(self.sentence, i) in ("que", "inf")

    @cached_property
    def complement(self) -> str:
        """`obj`, `que` or `inf` for what it takes without a preposition, else ""."""
        kind = complement_kind(self.sentence, self.next)
        if kind in ("que", "inf"):
            return kind
        if self.passive or self.has_object_clitic or (kind == "obj" and self._shares_object()):
            return "obj"
        for child in self.sentence.children(self.i):
            token = self.sentence.tokens[child]
            cases = {
                preposition_at(self.sentence, i) for i in self.sentence.children(child) if i < child
            }
            if (
                token.dep == "obj"
                and token.word.lower() not in CLITICS
                and cases <= {"", "a"}
                and not self.i < child <= self.last
            ):
                return "obj"
            if token.dep == "ccomp" and cases <= {""}:
                return "que"
        return ""


def complement_kind(sentence: Sentence, i: int) -> str:
    """What starts at `i`: `que`, `inf`, `obj` for a noun phrase, or ""."""
    token = token_at(sentence, i)
    if token.word.lower() == "que":
        return "que"
    if is_infinitive(token) or (token.word == "no" and is_infinitive(token_at(sentence, i + 1))):
        return "inf"
    return "obj" if token.pos in ("DET", "NOUN", "PROPN", "NUM", "PRON", "ADJ") else ""
