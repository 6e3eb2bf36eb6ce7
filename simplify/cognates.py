"""Words that a learner can recognise from their first language."""

import re
import unicodedata
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from wordfreq import top_n_list

from simplify.languages.lookup import language_folder

# About the vocabulary, in word forms, that an adult recognises at once.
_FAMILIAR_WORDS = 25_000
# Shorter words look alike by chance too often.
_MIN_LETTERS = 5
# One edit in eight letters, after the regular differences in spelling and endings are taken out.
_MIN_SIMILARITY = 0.87
_SPELLINGS = (
    ("ph", "f"), ("th", "t"), ("qu|ch|[kq]", "c"), ("z", "c"), ("y", "i"), ("[jx]", "x"),
    ("^es(?=[cpt])", "s"), ("^h", ""), ("[cp]t", "t"), (r"(.)\1", r"\1"),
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
    letters = unicodedata.normalize("NFD", word.lower()).encode("ascii", "ignore").decode()
    for pattern, replacement in _SPELLINGS:
        letters = re.sub(pattern, replacement, letters)
    for pattern, sign in _ENDINGS:
        if (ending := re.search(pattern, letters)) and ending.start() > 3:
            return letters[: ending.start()] + sign
    return letters


@cache
def _familiar(l1: str) -> dict[str, str]:
    """Skeleton to word; the commoner word wins."""
    words = reversed(top_n_list(l1, _FAMILIAR_WORDS))
    return {skeleton(word): word for word in words if len(word) >= _MIN_LETTERS and word.isalpha()}


@cache
def false_friends(lang: str, l1: str) -> frozenset[str]:
    path = language_folder(lang) / "false_friends" / f"{l1}.txt"
    return frozenset(path.read_text("utf-8").split())


def lookalike(lemma: str, l1: str) -> str:
    """The familiar word of `l1` that `lemma` resembles, or ""."""
    if len(lemma) < _MIN_LETTERS or " " in lemma:
        return ""
    familiar, shape = _familiar(l1), skeleton(lemma)
    if shape in familiar:
        return familiar[shape]
    near = process.extractOne(
        shape,
        familiar.keys(),
        scorer=Levenshtein.normalized_similarity,
        score_cutoff=_MIN_SIMILARITY,
    )
    return familiar[near[0]] if near else ""


@cache
def is_cognate(lemma: str, lang: str, l1: str) -> bool:
    return lemma not in false_friends(lang, l1) and bool(lookalike(lemma, l1))
