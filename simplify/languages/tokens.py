"""Small questions about a sentence's tokens, and small edits to them, in any language."""

from collections.abc import Callable, Container
from dataclasses import replace

from index.sentence import Sentence, Token
from simplify.target import Edits

QUOTES = frozenset("\"'„“”‚‘’«»‹›")
_OUTSIDE = Token("")


def token_at(sentence: Sentence, i: int) -> Token:
    return sentence.tokens[i] if 0 <= i < len(sentence.tokens) else _OUTSIDE


def word_at(sentence: Sentence, i: int) -> str:
    return token_at(sentence, i).word.lower()


def conjuncts(sentence: Sentence, i: int) -> list[int]:
    token = sentence.tokens[i]
    return sentence.children(i, "conj") + ([token.head] if token.dep == "conj" else [])


def is_repeated(
    sentence: Sentence,
    i: int,
    joiners: Container[str],
    read: Callable[[Sentence, int], str] = word_at,
) -> bool:
    """Whether the preposition at `i` returns after a joiner: *to the law and to custom*."""
    return any(
        read(sentence, later) == read(sentence, i) and word_at(sentence, later - 1) in joiners
        for later in range(i + 2, len(sentence.tokens))
    )


def reword(sentence: Sentence, i: int, word: str, morph: str = "") -> Edits:
    token = sentence.tokens[i]
    return {i: replace(token, word=word, morph=morph or token.morph)}


def put(sentence: Sentence, tokens: list[int], text: str, morph: str = "") -> Edits:
    """`text` in place of the first of `tokens`, and nothing in place of the others."""
    edits = reword(sentence, tokens[0], text, morph)
    for i in tokens[1:]:
        edits |= reword(sentence, i, "")
    return edits


def join(*parts: str) -> str:
    return " ".join(part for part in parts if part)
