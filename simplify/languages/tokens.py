"""Small questions about a sentence's tokens, and small edits to them, in any language."""

from dataclasses import replace

from index.sentence import Sentence, Token
from simplify.target import Edits

_OUTSIDE = Token("")


def token_at(sentence: Sentence, i: int) -> Token:
    return sentence.tokens[i] if 0 <= i < len(sentence.tokens) else _OUTSIDE


def word_at(sentence: Sentence, i: int) -> str:
    return token_at(sentence, i).word.lower()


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
