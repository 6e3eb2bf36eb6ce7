"""The words that agree with a German noun, and the cases that they can be in."""

from dataclasses import dataclass
from typing import Self

from index.sentence import Sentence
from simplify.languages.de.declension import (
    CASES,
    DETERMINERS,
    Slot,
    adjective_ending,
    genders,
    noun_forms,
)
from simplify.languages.de.prepositions import CONTRACTIONS, GOVERNED, preposition_in
from simplify.languages.tokens import QUOTES, token_at, word_at
from simplify.lexicon.entry import Entry

ROLES = {"nsubj": "Nom", "pd": "Nom", "obj": "Acc", "iobj": "Dat", "ag": "Gen", "og": "Gen"}
_DECLINED = ("e", "en", "er", "es", "em")
_NEVER_DECLINED = frozenset("dessen deren weniger keinerlei lauter voller".split())


@dataclass(frozen=True)
class NounPhrase:
    sentence: Sentence
    noun: int
    determiner: int | None  # may be fused with a preposition
    adjectives: list[int]

    @classmethod
    def of(cls, sentence: Sentence, noun: int) -> Self:
        """Neighbours count whatever the parser says; it adds those beyond a long attribute."""
        tokens = sentence.tokens
        members = {*_neighbours(sentence, noun)}
        if not any(_determines(sentence, i) for i in members):
            members |= {i for i in sentence.children(noun, "nk") if i < noun}
            members |= {i for i in range(noun) if _is_conjunct(sentence, i, members)}
        determiners = [i for i in sorted(members) if _determines(sentence, i)]
        head = tokens[noun].head
        if not determiners and head < noun and word_at(sentence, head) in CONTRACTIONS:
            determiners = [head] if tokens[noun].dep == "nk" else []
        adjectives = [i for i in sorted(members) if _declines(sentence, i) and i not in determiners]
        return cls(sentence, noun, next(iter(determiners), None), adjectives + determiners[1:])

    @property
    def start(self) -> int:
        return min(
            self.noun, *self.adjectives, self.noun if self.determiner is None else self.determiner
        )

    @property
    def article(self) -> str:
        word = "" if self.determiner is None else word_at(self.sentence, self.determiner)
        return CONTRACTIONS[word][1] if word in CONTRACTIONS else word

    @property
    def preposition(self) -> str:
        tokens, first = self.sentence.tokens, first_conjunct(self.sentence, self.noun)
        if self.determiner is not None and word_at(self.sentence, self.determiner) in CONTRACTIONS:
            return preposition_in(tokens[self.determiner].word)
        head = tokens[tokens[first].head]
        return preposition_in(head.word) if head.pos == "ADP" and tokens[first].dep == "nk" else ""

    def slots(self, entry: Entry) -> list[Slot]:
        """All that fit the forms of its words."""
        cases = GOVERNED.get(self.preposition, CASES)
        slots = [Slot(case, gender) for gender in genders(entry) for case in CASES]
        fitting = [slot for slot in slots if self._fits(entry, slot)]
        return [slot for slot in fitting if slot.case in cases] or fitting

    def _fits(self, entry: Entry, slot: Slot) -> bool:
        article = self.article
        if article and DETERMINERS[article].get(slot) != article:
            return False
        if not article and not self.adjectives and slot.case == "Gen" and not self.preposition:
            return False
        ending = adjective_ending(slot, article)
        return self.sentence.tokens[self.noun].word.lower() in map(
            str.lower, noun_forms(entry, slot, article)
        ) and all(word_at(self.sentence, i).endswith(ending) for i in self.adjectives)

    def likely(self, slots: list[Slot]) -> list[Slot]:
        """Those on which the tagger and the parser agree."""
        token, role = self.sentence.tokens[self.noun], self._role()
        plural = token.feature("Number") == "Plur"
        if role and (role == token.feature("Case") or self.preposition):
            slots = [slot for slot in slots if slot.case == role] or slots
        if len({slot.case for slot in slots if slot.case != "Acc"}) > 1 and self.article:
            return slots  # der Auslöser: the number hangs on the case
        return [slot for slot in slots if (slot.gender == "p") == plural] or slots

    def _role(self) -> str:
        """The case that the parse gives it, unless the parse of its clause is unsound."""
        sentence, first = self.sentence, first_conjunct(self.sentence, self.noun)
        token = sentence.tokens[first]
        if "Gen" in GOVERNED.get(self.preposition, ()):
            return "Gen"
        if word_at(sentence, token.head) in ("als", "wie"):  # the case of whatever it is likened to
            return ""
        if self.preposition:
            return sentence.tokens[self.noun].feature("Case")
        if len(sentence.children(token.head, token.dep)) > 1:
            return ""
        lacking = {"obj": {"nsubj", "expl", "pm"}, "ag": {"pd", "oc"}}.get(token.dep)
        verbs = _verbs_above(sentence, first)
        if token.dep == "ag":
            verbs = [i for i in verbs[:1] if sentence.tokens[i].lemma == "sein"]
        found = {sentence.tokens[i].dep for verb in verbs for i in sentence.children(verb)}
        return "" if lacking and verbs and not lacking & found else ROLES.get(token.dep, "")


def _verbs_above(sentence: Sentence, i: int) -> list[int]:
    """Up to the first finite one that is no conjunct."""
    verbs = []
    while sentence.tokens[i].head != i:
        i = sentence.tokens[i].head
        token = sentence.tokens[i]
        verbs += [i] * (token.pos in ("VERB", "AUX"))
        if token.feature("VerbForm") == "Fin" and token.dep != "cj":
            break
    return verbs


def first_conjunct(sentence: Sentence, i: int) -> int:
    tokens = sentence.tokens
    while tokens[i].dep in ("cj", "cd") and tokens[i].head != i:
        i = tokens[i].head
    return i


def _is_conjunct(sentence: Sentence, i: int, members: set[int]) -> bool:
    return sentence.tokens[i].pos == "ADJ" and first_conjunct(sentence, i) in members


def _determines(sentence: Sentence, i: int) -> bool:
    word = word_at(sentence, i)
    return word in CONTRACTIONS or (word in DETERMINERS and sentence.tokens[i].pos == "DET")


def _declines(sentence: Sentence, i: int) -> bool:
    """Not the adjective of a place: *Wiener*."""
    token = token_at(sentence, i)
    if token.word.endswith("er") and token.word[0].isupper() and token.lemma.endswith("er"):
        return False
    declined = token.word.endswith(_DECLINED) and token.word.lower() not in _NEVER_DECLINED
    return declined and token.pos in ("ADJ", "DET")


def _neighbours(sentence: Sentence, noun: int) -> list[int]:
    found: list[int] = []
    for i in reversed(range(noun)):
        token = sentence.tokens[i]
        if _determines(sentence, i):
            return [*found, i]
        joins = token.word in (",", "und", "oder") and token_at(sentence, i - 1).pos == "ADJ"
        if token.pos in ("ADJ", "DET"):
            found.append(i)
        elif token.word not in QUOTES and not (found and (joins or token.pos == "ADV")):
            break
    return found
