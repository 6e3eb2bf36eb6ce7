"""How an English verb is used in its sentence: its form, voice and complements."""

from dataclasses import dataclass
from functools import cached_property

from index.sentence import Sentence
from simplify.languages.en.syntax import subtree
from simplify.languages.tokens import conjuncts, token_at, word_at

_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
_QUESTION_WORDS = frozenset(
    """what which who whom whose when where why whether how if whatever whichever whoever whenever
    wherever""".split()
)


@dataclass(frozen=True)
class VerbUse:
    sentence: Sentence  # as written, without earlier changes
    tokens: list[int]  # the verb, and its particle or the rest of its expression

    @property
    def i(self) -> int:
        return self.tokens[0]

    @property
    def is_split(self) -> bool:
        return self.tokens[-1] - self.i >= len(self.tokens)

    @property
    def is_attributive(self) -> bool:
        token = self.sentence.tokens[self.i]
        return token.dep in ("amod", "compound") and token.head > self.i

    def dependents(self, *relations: str) -> list[int]:
        found = (j for i in self.tokens for j in self.sentence.children(i, *relations))
        return [j for j in found if j not in self.tokens]

    @cached_property
    def auxiliaries(self) -> list[str]:
        """Their lemmas. A verb after *and* may share those of the one before."""
        own = [self.sentence.tokens[j].lemma for j in self.dependents("aux", "auxpass")]
        if not own and (first := self._shares_with) and self._is_past == first._is_past:
            return first.auxiliaries
        return own

    @property
    def _shares_with(self) -> "VerbUse | None":
        token = self.sentence.tokens[self.i]
        shares = token.dep == "conj" and not self.dependents(*_SUBJECTS)
        return VerbUse(self.sentence, [token.head]) if shares else None

    @property
    def _is_past(self) -> bool:
        token = self.sentence.tokens[self.i]
        return token.feature("Tense") == "Past" or word_at(self.sentence, self.i).endswith("ed")

    @cached_property
    def forms(self) -> list[str]:
        """The likeliest first. There are two where the tag and the parse disagree."""
        token, word = self.sentence.tokens[self.i], word_at(self.sentence, self.i)
        if word == token.lemma and token.feature("Tense") != "Past" and token.pos != "ADJ":
            return ["base"]
        if word.endswith("ing"):
            return ["ing"]
        if word.endswith("s") and word != "was":
            return ["s"]
        if self.is_attributive or self.dependents("aux", "auxpass") or token.pos == "ADJ":
            return ["participle"]
        tagged = "past" if token.feature("VerbForm") == "Fin" else "participle"
        first = self._shares_with
        if first and word == token.lemma and not first._is_past:  # to report, cut and recycle
            parsed = "base"
        elif first and first._is_past:
            parsed = first.forms[0]
        else:
            after_comma = word_at(self.sentence, self.i - 1) == "," and not self.dependents("dobj")
            finite = self.dependents(*_SUBJECTS) and not (after_comma and not self.clause)
            parsed = "past" if finite else "participle"
        return list(dict.fromkeys([parsed, tagged]))

    @cached_property
    def is_passive(self) -> bool:
        if self.forms[0] != "participle" or (self.dependents("dobj") and not self.auxiliaries):
            return False
        return self.auxiliaries[-1:] != ["have"]

    @property
    def is_stranded(self) -> bool:
        """A passive whose subject is the preposition's object: *it was referred to*."""
        i = self.tokens[-1] + 1
        after = token_at(self.sentence, i)
        alone = after.dep == "prep" and not self.sentence.children(i, "pobj", "pcomp")
        return self.is_passive and after.pos == "ADP" and alone

    @cached_property
    def object(self) -> list[int]:
        """The tokens of the direct object, if it follows the verb."""
        found = [j for j in self.dependents("dobj", "pobj") if j > self.i]
        return subtree(self.sentence, found[0]) if found else []

    @cached_property
    def clause(self) -> str:
        """ "that", "inf", "ing", "wh" or "quote"; "as" for *find it hard*; or ""."""
        for j in self.dependents("xcomp", "ccomp", "oprd", "acomp"):
            token, words = self.sentence.tokens[j], subtree(self.sentence, j)
            opening = word_at(self.sentence, words[0])
            if j < self.i:
                return "quote" if token.dep == "ccomp" else ""
            if opening in _QUESTION_WORDS:
                return "wh"
            if token.pos not in ("VERB", "AUX"):
                return "as"
            if any(word_at(self.sentence, k) == "to" for k in self.sentence.children(j, "aux")):
                return "inf"
            return "ing" if token.dep == "xcomp" else "that"
        following = self.tokens[-1] + 1
        to = token_at(self.sentence, following)
        return "inf" if to.word == "to" and to.pos == "PART" else ""

    @cached_property
    def has_object(self) -> bool:
        """Also one that has moved to the front, or that the next verb shares."""
        if (self.is_passive and not self.is_stranded) or self.dependents("dobj"):
            return True
        if self.clause == "inf":
            return any(self.sentence.children(j, "nsubj") for j in self.dependents("ccomp"))
        token = self.sentence.tokens[self.i]
        subjects = [token_at(self.sentence, j) for j in self.dependents("nsubj")]
        own_subject = any(s.word.lower() not in ("who", "which", "that") for s in subjects)
        if token.dep == "relcl" and not self.clause and not self.dependents("advmod", "prep"):
            return own_subject or self.auxiliaries == ["to"]
        later = (j for j in self.dependents("conj") if j == self.i + 2)
        return any(self.sentence.children(j, "dobj") for j in later)

    @property
    def shares_complement(self) -> bool:
        return any(abs(j - self.i) <= 2 for j in conjuncts(self.sentence, self.i))

    def find(self, preposition: str) -> int | None:
        """Where it stands as the verb's own, or as its object's."""
        same = {"on": ("on", "upon"), "upon": ("on", "upon")}.get(preposition, (preposition,))
        near = [self.tokens[-1] + 1, *self.dependents("prep", "dative", "prt", "agent")]
        near += [j for k in self.dependents("dobj") for j in self.sentence.children(k, "prep")]
        found = (j for j in near if token_at(self.sentence, j).pos != "PART")
        return next((j for j in found if word_at(self.sentence, j) in same), None)
