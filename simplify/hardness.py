"""A quick verdict on a lemma, for choosing among thousands of lines before any is simplified."""

from collections.abc import Callable

from simplify.levels import Level
from simplify.lexicon.lexicon import load_lexicon
from simplify.passage import Learner

_SAFE_RATING = 7


def lemma_is_hard(lang: str, learner: Learner) -> Callable[[str], bool]:
    """Takes a word outside the lexicon for a hard one."""
    lexicon = load_lexicon(lang)
    is_familiar = _familiarity(lang, learner)

    def is_hard(lemma: str) -> bool:
        level = learner.graded.get(lemma.lower()) or lexicon.level(lemma) or Level.C2
        return level > learner.level and not is_familiar(lemma)

    return is_hard


def _familiarity(lang: str, learner: Learner) -> Callable[[str], bool]:
    """A grader loads the language's grammar, so none is made for a learner with only a level."""
    if not (learner.known or learner.keep or learner.l1):
        return lambda lemma: False
    from simplify.grading import Grader

    grader = Grader(lang, learner)
    return lambda lemma: grader.is_kept(lemma) or grader.is_familiar(lemma)


def lemma_is_replaceable(lang: str) -> Callable[[str], bool]:
    """Whether its commonest sense has a close substitute that no low rating speaks against."""
    lexicon = load_lexicon(lang)

    def is_replaceable(lemma: str) -> bool:
        entry = lexicon.find(lemma)
        substitutes = entry.senses[0].substitutes if entry and entry.senses else ()
        return any(
            not s.loose if s.rating is None else s.rating >= _SAFE_RATING for s in substitutes
        )

    return is_replaceable
