"""Builds tables from text that came as tokens, supplying the spaces and sentence ends it lacks."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from index.sentence import TokenTable

# A longer text is stored as several documents, which bounds memory.
MAX_DOCUMENT = 5_000_000
# Where a file marks no sentences and has no full stops either
_MAX_SENTENCE = 500

_ENDS = {".", "!", "?", "…", "..."}
_CLOSING = (
    _ENDS | set(",;:)]}”’") | {"''", "'s", "’s", "n't", "n’t", "'re", "'ve", "'ll", "'d", "'m"}
)
_OPENING = set("([{¿¡„‚") | {"``"}
# Which way a quotation mark faces depends on the language, so the first of a pair opens.
_QUOTES = {'"': '"', "'": "'", "«": "»", "»": "«", "“": "”", "„": "“", "‘": "’", "‚": "‘"}
_MARKS = _CLOSING | _OPENING | set(_QUOTES)


def token_table(
    strings: dict[str, list[str]], starts: Iterable[int], glued: Sequence[int], has_sentences: bool
) -> TokenTable:
    """`glued` lists the tokens that no space follows, if the file says so."""
    words = strings["word"]
    bounds = sorted({0, *starts, len(words)})
    if not has_sentences:
        bounds = [*(i for span in pairwise(bounds) for i in _sentences(words, *span)), len(words)]
    spaces = [True] * len(words)
    for i in glued or (i for span in pairwise(bounds) for i in _glued(words, *span)):
        spaces[i] = False
    return TokenTable(strings, bounds[:-1], spaces)


def _sentences(words: list[str], start: int, end: int) -> Iterator[int]:
    yield start
    for i in range(start + 1, end):
        if i - start >= _MAX_SENTENCE or (words[i - 1] in _ENDS and _opens_sentence(words, i)):
            yield (start := i)


def _opens_sentence(words: list[str], i: int) -> bool:
    before = words[i - 2]
    abbreviated = words[i - 1] == "." and len(before) < 3 and (before.istitle() or before.isdigit())
    return not abbreviated and (words[i][0].isupper() or words[i] in _OPENING)


def _glued(words: list[str], start: int, end: int) -> Iterator[int]:
    """Those from `start` up to `end` that no space follows, by pairing the quotation marks."""
    awaited: list[str] = []
    for i in [i for i in range(start, end) if words[i] in _MARKS]:
        word = words[i]
        if awaited and word == awaited[-1]:
            awaited.pop()
        elif word in _OPENING or (word in _QUOTES and _may_open(words, i, end)):
            awaited += _QUOTES.get(word, "")
            if i + 1 < end:
                yield i
            continue
        if i > start:
            yield i - 1


def _may_open(words: list[str], i: int, end: int) -> bool:
    if i + 1 == end or words[i + 1] in _CLOSING:
        return False
    return words[i] != "'" or "'" in words[i + 1 : i + 50]  # else a possessive
