"""How hard a text's vocabulary is, and which of its words to teach first."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from index.frequency import zipf
from simplify.levels import Level
from simplify.passage import Passage
from simplify.stages.identify import units
from simplify.stages.senses import gloss
from simplify.toolkit import Toolkit


class WordToTeach(NamedTuple):
    lemma: str
    level: str
    occurrences: int
    gloss: str


class Profile(NamedTuple):
    levels: dict[Level, int]  # content words and expressions at each
    to_teach: list[WordToTeach]  # the commonest in the text first, then in the language


def profile(passages: Iterable[Passage], kit: Toolkit) -> Profile:
    levels = dict.fromkeys(Level, 0)
    counts, described = Counter[str](), {}
    for passage in passages:
        for target in units(passage, kit):
            lemma = target.entry.lemma
            levels[target.grade.level] += 1
            if kit.grader.is_hard(lemma, target.grade):
                counts[lemma] += 1
                if lemma not in described:
                    described[lemma] = (target.grade.level.name, gloss(target, kit))
    order = sorted(counts, key=lambda lemma: (-counts[lemma], -zipf(lemma, kit.lang), lemma))
    return Profile(
        levels, [WordToTeach(w, described[w][0], counts[w], described[w][1]) for w in order]
    )
