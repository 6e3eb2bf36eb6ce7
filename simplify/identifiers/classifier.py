"""What a classifier is asked and answers, and how one finds the hard words of passages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self

from index.sentence import CONTENT, Sentence, Token
from simplify.grading import Grade
from simplify.levels import Level
from simplify.passage import Passage
from simplify.scoring.embeddings import Span
from simplify.stages.identify import unsearched, why_kept
from simplify.target import Target

if TYPE_CHECKING:
    from simplify.toolkit import Toolkit


class Words(NamedTuple):
    """One word or several, by their characters in a sentence."""

    sentence: Sentence
    start: int
    end: int

    @classmethod
    def of_token(cls, sentence: Sentence, i: int) -> Self:
        return cls(sentence, *sentence.span(i, i + 1))

    @property
    def span(self) -> Span:
        return Span(self.sentence.text, self.start, self.end)

    @property
    def text(self) -> str:
        return self.sentence.text[self.start : self.end]

    @property
    def places(self) -> list[int]:
        spans = (self.sentence.span(i, i + 1) for i in range(len(self.sentence.tokens)))
        return [i for i, (start, end) in enumerate(spans) if start < self.end and self.start < end]

    @property
    def tokens(self) -> list[Token]:
        return [self.sentence.tokens[i] for i in self.places]


class Verdict(NamedTuple):
    hard: bool
    level: Level | None = None  # from a classifier that knows levels


class Classifier(Protocol):
    def judge(self, words: Sequence[Words], kit: Toolkit) -> list[Verdict]: ...


def classified(
    passages: Sequence[Passage], classifier: Classifier, kit: Toolkit
) -> list[list[Target]]:
    """Each passage's hard words. It is never asked about names, numbers or the search word."""
    units = [list(unsearched(passage, kit)) for passage in passages]
    asked = {target: _words(target) for targets in units for target in targets}
    verdicts = iter(classifier.judge([w for words in asked.values() for w in words], kit))
    hard = set()
    for target, words in asked.items():
        if _settle(target, max([next(verdicts) for _ in words]), kit):
            target.kept = why_kept(target, kit)
            hard.add(target)
    return [[target for target in targets if target in hard] for targets in units]


def _words(target: Target) -> list[Words]:
    """An expression is as hard as its hardest word."""
    content = [i for i in target.tokens if target.sentence.tokens[i].pos in CONTENT]
    return [Words.of_token(target.sentence, i) for i in content or target.tokens[:1]]


def _settle(target: Target, verdict: Verdict, kit: Toolkit) -> bool:
    """What is known of this learner comes first: a graded list, known words and cognates."""
    lemma = target.entry.lemma
    if target.grade.source == "graded list":
        return kit.grader.is_hard(lemma, target.grade)
    if verdict.level:
        target.grade = Grade(verdict.level, "classifier")
    return verdict.hard and not kit.grader.is_familiar(lemma)
