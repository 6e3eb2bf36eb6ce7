"""What every stage may use."""

from simplify.grading import Grader
from simplify.languages.lookup import grammar, vocabulary
from simplify.passage import Counts, Learner
from simplify.scoring.scorer import Scorer


class Toolkit:
    def __init__(
        self,
        lang: str,
        learner: Learner,
        scorer: Scorer,
        counts: Counts | None = None,
        explain: bool = False,
    ) -> None:
        self.lang = lang
        self.learner = learner
        self.scorer = scorer
        self.counts = counts
        self.explain = explain  # also gather suggestions from beyond a word's own entry
        self.vocabulary = vocabulary(lang)
        self.grammar = grammar(lang)
        self.grader = Grader(lang, learner)
        self.lexicon = self.grader.lexicon
