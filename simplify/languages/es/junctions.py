"""Spelling where a changed word meets its neighbour: *de el* to *del*, *y* to *e*, *o* to *u*."""

import re
from itertools import pairwise

from index.sentence import Sentence
from simplify.languages.tokens import join, reword
from simplify.target import Edits

_CONTRACTED = {"de": "del", "a": "al"}


def smooth(sentence: Sentence, edits: Edits) -> Edits:
    edits = dict(edits)
    present = [i for i, token in enumerate(sentence.tokens) if edits.get(i, token).word]
    for left, right in pairwise(present):
        if not any(i in edits for i in range(left, right + 1)):
            continue
        start, _, last = edits.get(left, sentence.tokens[left]).word.rpartition(" ")
        first, _, end = edits.get(right, sentence.tokens[right]).word.partition(" ")
        last = last.lower()
        if last in _CONTRACTED and first == "el":
            edits |= reword(sentence, left, start, edits.get(left, sentence.tokens[left]).morph)
            edits |= reword(sentence, right, join(_CONTRACTED[last], end))
        elif last in ("y", "e") and not start:
            sounds_i = re.match("h?[ií](?![aeoáéó])", first.lower())
            edits |= reword(sentence, left, "e" if sounds_i else "y")
        elif last in ("o", "u") and not start:
            edits |= reword(sentence, left, "u" if re.match("h?[oó]", first.lower()) else "o")
    return edits
