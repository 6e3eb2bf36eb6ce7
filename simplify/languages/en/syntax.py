"""Small questions about the parse of an English sentence."""

from index.languages.en.words import straight
from index.sentence import Sentence
from simplify.languages.tokens import token_at, word_at

_NEGATIVE = frozenset("not n't never no nor neither hardly nobody nothing none without".split())


def subtree(sentence: Sentence, i: int) -> list[int]:
    return sorted([i, *(k for j in sentence.children(i) for k in subtree(sentence, j))])


def is_negated(sentence: Sentence, verb: int) -> bool:
    return any(straight(word_at(sentence, j)) in _NEGATIVE for j in range(verb + 2))


def is_hyphen(sentence: Sentence, i: int) -> bool:
    """One that joins two words."""
    token = token_at(sentence, i)
    return token.word in ("-", "‐", "‑") and not token.space and not token_at(sentence, i - 1).space


def phrase_head(sentence: Sentence, tokens: list[int]) -> int:
    """The last of the tokens that depends on none of the others."""
    heads = [i for i in tokens if sentence.tokens[i].head not in set(tokens) - {i}]
    return max((i for i in heads if not is_hyphen(sentence, i)), default=tokens[-1])
