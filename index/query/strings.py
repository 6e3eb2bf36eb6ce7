"""Runs a regular expression over a vocabulary, never over the tokens."""

import re
import time
from math import prod

import numpy as np

from index.errors import QueryError
from index.store.segment import Integers
from index.store.vocabulary import Vocabulary, fold

MAX_SECONDS = 3
# The regex module unrolls counted repetitions, so nested ones could fill the memory.
_MAX_REPEATS = 20_000
# A word, or its start, end or middle: a plain search answers these.
_PLAIN = re.compile(r"(\.\*)?((?:[^\\.*+?|()\[\]{}^$\n]|\\\W)+)(\.\*)?")


def matching(
    vocabulary: Vocabulary, expression: str, case: bool = False, accents: bool = False
) -> Integers:
    """The ids of the strings that match as a whole, perhaps ignoring case or accents."""
    if plain := _PLAIN.fullmatch(expression):
        text = fold(re.sub(r"\\(.)", r"\1", plain[2]), case, accents)
        part = "\n" * (not plain[1]) + text + "\n" * (not plain[3])
        return vocabulary.folded(case, accents).containing(part)
    counts = re.findall(r"\{\s*(\d+)", expression)
    if prod(max(1, int(count)) for count in counts) > _MAX_REPEATS:
        raise QueryError("This regular expression repeats too much.")
    import regex  # unlike re, it can be stopped, and has CQP's \p{…} and [[:alpha:]]

    try:
        compiled = regex.compile(fold(expression, False, accents), regex.I if case else 0)
    except (regex.error, OverflowError, RecursionError) as error:
        raise QueryError(f"This is no regular expression ({error}).") from error
    deadline = time.monotonic() + MAX_SECONDS
    try:
        return np.flatnonzero(
            [
                bool(compiled.fullmatch(string, timeout=max(0, deadline - time.monotonic())))
                for string in vocabulary.folded(False, accents).strings
            ]
        )
    except TimeoutError as error:
        raise QueryError(f"This regular expression takes over {MAX_SECONDS} seconds.") from error
