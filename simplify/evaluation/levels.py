"""How well levels are guessed for lemmas that a guesser was never told about."""

import zlib
from collections.abc import Collection, Sequence
from statistics import fmean

from simplify.grading import Grader
from simplify.identifiers.classifier import Words
from simplify.levels import Level
from simplify.lexicon.lexicon import Lexicon, lexicon_files
from simplify.passage import Learner

_ONE_IN = 10


def is_held_out(lemma: str) -> bool:
    return zlib.crc32(lemma.lower().encode()) % _ONE_IN == 0


def estimated_levels(words: Sequence[Words], lang: str, unknown: Collection[str]) -> list[Level]:
    """Our own guess from word formation and frequency, with a lexicon that lacks `unknown`."""
    lines = (line for file in lexicon_files(lang) for line in file.read_text("utf-8").splitlines())
    grader = Grader(lang, Learner())
    grader.lexicon = Lexicon(x for x in lines if x.partition(" | ")[0].lower() not in unknown)
    return [grader.lookup(t.lemma, t.pos)[1].level for each in words for t in each.tokens]


def metrics(gold: Sequence[Level], guessed: Sequence[Level]) -> dict[str, float]:
    pairs = list(zip(gold, guessed, strict=True))
    return {
        "six levels": fmean(a == b for a, b in pairs),
        "within one": fmean(abs(a - b) <= 1 for a, b in pairs),
        "A, B1, B2, C": fmean(_band(a) == _band(b) for a, b in pairs),
        "above B2": fmean((a > Level.B2) == (b > Level.B2) for a, b in pairs),
    }


def _band(level: Level) -> Level:
    """The four classes of Degraeuwe and Saggion."""
    return max(Level.A2, min(level, Level.C1))
