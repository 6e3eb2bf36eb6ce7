"""The level of a word: from the learner's own list, the lexicon, or an estimate."""

from dataclasses import dataclass, replace

from index.errors import InputError
from index.frequency import zipf
from simplify.languages.lookup import first_languages, vocabulary
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense
from simplify.lexicon.lexicon import load_lexicon
from simplify.passage import Learner

# The Zipf frequency from which a word outside the lexicon gets each level. Each is about the median
# of the Spanish entries at that level, so that a doubtful word is taken for the harder level.
_LEVEL_FROM_ZIPF = (
    (4.8, Level.A1),
    (4.35, Level.A2),
    (4.0, Level.B1),
    (3.5, Level.B2),
    (2.8, Level.C1),
)
# One level weighs as much as this many Zipf units: a regression on LexComSpaL2, rounded.
_ZIPF_PER_LEVEL = 1.4
_HIGHEST_ZIPF = 7


@dataclass(frozen=True)
class Grade:
    level: Level
    source: str  # "graded list", "lexicon" or "estimated"

    @property
    def estimated(self) -> bool:
        return self.source == "estimated"


def _check_first_language(lang: str, l1: str) -> None:
    if l1 == lang:
        raise InputError(f"--l1 is the learner's first language, and the text is in '{lang}' too.")
    if l1 and l1 not in (known := first_languages(lang)):
        raise InputError(f"No cognates are known for '{l1}'. --l1 can be {', '.join(known)}.")


class Grader:
    def __init__(self, lang: str, learner: Learner) -> None:
        _check_first_language(lang, learner.l1)
        self.lang = lang
        self.learner = learner
        self.lexicon = load_lexicon(lang)
        self._vocabulary = vocabulary(lang)
        self._known = self._with_lemmas(learner.known)
        self._keep = self._with_lemmas(learner.keep)

    def _with_lemmas(self, words: frozenset[str]) -> set[str]:
        """Lists name words in any form."""
        return {w.lower() for w in words} | {self.lemma_of(w).lower() for w in words}

    def lemma_of(self, word: str) -> str:
        return next(iter(self._vocabulary.lemmas_of(word, self.lexicon)), word)

    def lookup(self, lemma: str, pos: str = "") -> tuple[Entry, Grade]:
        """Always gives an entry: the lexicon's, a derived one, or one with only a level."""
        if entry := self.lexicon.find(lemma, pos):
            return entry, self.grade(entry)
        if other := self.lexicon.find(lemma):
            # The tag is probably wrong, so the word can be glossed but not replaced.
            glosses = tuple(Sense(gloss=sense.meaning) for sense in other.senses)
            return replace(Entry.bare(lemma, pos, other.level), senses=glosses), self.grade(other)
        entry = self._vocabulary.derive(lemma, pos, self.lexicon)
        entry = entry or Entry.bare(lemma, pos, self._estimate(lemma))
        return entry, self.grade(entry, "estimated")

    def lookup_word(self, word: str) -> tuple[Entry, Grade]:
        """For a word in any form, without context."""
        return self.lookup(self.lemma_of(word))

    def grade(self, entry: Entry, source: str = "lexicon") -> Grade:
        listed = self.learner.graded.get(entry.lemma.lower())
        return Grade(listed, "graded list") if listed else Grade(entry.level, source)

    def difficulty(self, lemma: str, grade: Grade) -> float:
        """From 0 to 1: the level, refined by frequency."""
        rarity = max(0, _HIGHEST_ZIPF - zipf(lemma, self.lang))
        hardest = _ZIPF_PER_LEVEL * (Level.C2 - 1) + _HIGHEST_ZIPF
        return (_ZIPF_PER_LEVEL * (grade.level - 1) + rarity) / hardest

    def is_known(self, lemma: str) -> bool:
        return lemma.lower() in self._known

    def is_kept(self, lemma: str) -> bool:
        return lemma.lower() in self._keep

    def is_hard(self, lemma: str, grade: Grade) -> bool:
        return grade.level > self.learner.level and not self.is_familiar(lemma)

    def is_familiar(self, lemma: str) -> bool:
        """At any level: the learner knows it, or its cognate."""
        if self.is_known(lemma):
            return True
        if not self.learner.l1:
            return False
        from simplify.cognates import is_cognate

        return is_cognate(lemma, self.lang, self.learner.l1)

    def _estimate(self, lemma: str) -> Level:
        frequency = zipf(lemma, self.lang)
        return next((level for floor, level in _LEVEL_FROM_ZIPF if frequency >= floor), Level.C2)
