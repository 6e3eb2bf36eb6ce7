"""Words that a learner can recognise from their first language."""

import re
from collections import defaultdict
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from wordfreq import top_n_list

from index.spelling import without_accents
from simplify.languages.lookup import language_folder

# About the vocabulary, in word forms, that an adult recognises at once.
_FAMILIAR_WORDS = 25_000
# Shorter words look alike by chance too often.
_MIN_LETTERS = 5
# One edit in eight letters, after the regular differences in spelling and endings are taken out.
_MIN_SIMILARITY = 0.87
# Whatever the rules say, the words as written must still look alike; more so on a short stem.
_MIN_SHARED_LETTERS = (0.6, 0.8)
_SPELLINGS = (
    ("ph", "f"), ("th", "t"), ("qu|ch|[kq]", "c"), ("z", "c"), ("y", "i"), ("[jx]", "x"),
    ("^es(?=[cpt])", "s"), ("^h", ""), ("[cp](?=[ct])", ""), (r"(.)\1", r"\1"),
)  # fmt: skip
# Endings that correspond between the languages, each group reduced to one sign.
_ENDINGS = (
    ("(cion|tion|tie|cione|cao|sion|sie|sione|sao)$", "1"),
    ("[ie](dad|dade|ti|teit|tat|te|ta)$", "2"),
    ("(amente|mente|ement|ali|li)$", "3"),
    ("(ante|ant|ente|ent)$", "4"),
    ("(ancia|encia|ance|ence|anca|enca|anci|enci|anc|enc)$", "5"),
    ("(oso|ous|eux|eus|os)$", "6"),
    ("(ico|ical|ic|isc|ice)$", "7"),
    ("(ble|bile|vel|bel)$", "8"),
    ("(ivo|ive|ief|if|iv)$", "9"),
    ("(ieren|eren|ate|are|ere|ire|ar|er|ir|[aeio])$", ""),
)


def skeleton(word: str) -> str:
    letters = without_accents(word.casefold())
    for pattern, replacement in _SPELLINGS:
        letters = re.sub(pattern, replacement, letters)
    for pattern, sign in _ENDINGS:
        if (ending := re.search(pattern, letters)) and ending.start() > 3:
            return letters[: ending.start()] + sign
    return letters


def _sign(shape: str) -> str:
    """That of its ending, which a cognate must share."""
    return shape[-1] if shape[-1:].isdigit() else ""


@cache
def _familiar(l1: str) -> dict[str, dict[str, str]]:
    """By sign, from skeleton to word; the commoner word wins."""
    familiar: dict[str, dict[str, str]] = defaultdict(dict)
    for word in reversed(top_n_list(l1, _FAMILIAR_WORDS)):
        if len(word) >= _MIN_LETTERS and word.isalpha():
            shape = skeleton(word)
            familiar[_sign(shape)][shape] = word
    return familiar


@cache
def false_friends(lang: str, l1: str) -> frozenset[str]:
    path = language_folder(lang) / "false_friends" / f"{l1}.txt"
    return frozenset(path.read_text("utf-8").lower().split())


def lookalike(lemma: str, l1: str) -> str:
    """The familiar word of `l1` that `lemma` resembles, or ""."""
    if len(lemma) < _MIN_LETTERS or " " in lemma:
        return ""
    shape = skeleton(lemma)
    familiar = _familiar(l1).get(_sign(shape), {})
    near = process.extractOne(
        shape,
        familiar.keys(),
        scorer=Levenshtein.normalized_similarity,
        score_cutoff=_MIN_SIMILARITY,
    )
    word = familiar[near[0]] if near else ""
    shared = Levenshtein.normalized_similarity(
        without_accents(lemma.lower()), without_accents(word)
    )
    return word if shared >= _MIN_SHARED_LETTERS[len(shape) <= _MIN_LETTERS] else ""


@cache
def is_cognate(lemma: str, lang: str, l1: str) -> bool:
    return lemma.lower() not in false_friends(lang, l1) and bool(lookalike(lemma, l1))
