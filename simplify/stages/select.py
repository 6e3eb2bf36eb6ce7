"""Filters. Each gives its reason for rejecting a candidate, or "" to let it pass."""

from collections.abc import Callable

from index.frequency import zipf
from simplify.grading import Grade
from simplify.stages.realise import edits_for
from simplify.target import Candidate, Refusal, Target
from simplify.toolkit import Toolkit

Filter = Callable[[Target, Candidate, Toolkit], str]

# Words at least this frequent (de, muy, hacer) say too little to count as repeated.
_FUNCTION_WORD_ZIPF = 5.9
# Twice as frequent. Below that, judges found one change in ten no easier.
_MIN_ZIPF_GAIN = 0.3
_STEM = 6


def content_lemmas(candidate: Candidate, kit: Toolkit) -> list[str]:
    phrase = candidate.phrase
    others = f"{phrase.before} {phrase.after}".split()
    head = [phrase.entry.lemma] if phrase.entry else []
    words = others if phrase.entry else phrase.head.split() + others
    return head + [kit.grader.lemma_of(w) for w in words if zipf(w, kit.lang) < _FUNCTION_WORD_ZIPF]


def grade_of(candidate: Candidate, pos: str, kit: Toolkit) -> Grade:
    """That of the whole phrase if it is listed, else that of its hardest word."""
    if whole := kit.lexicon.find(candidate.text, pos):
        return kit.grader.grade(whole)
    head = candidate.phrase.entry
    grades = [
        kit.grader.grade(head) if head and lemma == head.lemma else kit.grader.lookup(lemma)[1]
        for lemma in content_lemmas(candidate, kit)
    ]
    return max(
        grades,
        key=lambda grade: grade.level,
        default=kit.grader.lookup(candidate.text.split()[0])[1],
    )


def only_suggested(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    return "is only a suggestion" if candidate.is_suggestion else ""


def wrong_frame(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    return (
        "" if kit.grammar.frame_fit(target, candidate.sense) else "belongs to another construction"
    )


def above_level(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    level = grade_of(candidate, target.entry.pos, kit).level
    fits = level <= kit.learner.level or kit.grader.is_known(candidate.text)
    return "" if fits else f"is {level.name}"


def no_easier(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    """A word one level down must also be commoner, and a phrase must not repeat the word's stem."""
    if target.entry.is_expression or kit.grader.is_known(candidate.text):
        return ""
    lemma, grade = target.entry.lemma, grade_of(candidate, target.entry.pos, kit)
    if target.grade.level - grade.level > 1 or "graded list" in (grade.source, target.grade.source):
        return ""
    if " " in candidate.text:
        same = any(word[:_STEM] == lemma[:_STEM] for word in candidate.text.split())
    else:
        same = zipf(candidate.text, kit.lang) - zipf(lemma, kit.lang) < _MIN_ZIPF_GAIN
    return "is hardly easier" if same else ""


def already_present(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    present = {
        text.lower() for token in target.sentence.tokens for text in (token.lemma, token.word)
    }
    own = {target.sentence.tokens[i].lemma for i in target.tokens if target.entry.is_expression}
    repeated = any(lemma.lower() in present - own for lemma in content_lemmas(candidate, kit))
    return "is already in the sentence" if repeated or candidate.form.lower() in present else ""


def ungrammatical(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    try:
        candidate.edits = edits_for(target.sentence, target, candidate, kit)
    except Refusal as refusal:
        return str(refusal)
    return ""
