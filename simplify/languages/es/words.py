"""Small questions about the tokens of a Spanish sentence, and small edits to them."""

from dataclasses import replace

from index.sentence import Sentence, Token
from simplify.languages.es.phrases import CONTRACTIONS, PREPOSITIONS, join
from simplify.target import Edits

_OUTSIDE = Token("")


def token_at(sentence: Sentence, i: int) -> Token:
    return sentence.tokens[i] if 0 <= i < len(sentence.tokens) else _OUTSIDE


def word_at(sentence: Sentence, i: int) -> str:
    return token_at(sentence, i).word.lower()


def preposition_at(sentence: Sentence, i: int) -> str:
    word = word_at(sentence, i).partition(" ")[0]
    return CONTRACTIONS.get(word) or (word if word in PREPOSITIONS else "")


def reword(sentence: Sentence, i: int, word: str, morph: str = "") -> Edits:
    token = sentence.tokens[i]
    return {i: replace(token, word=word, morph=morph or token.morph)}


def set_preposition(sentence: Sentence, i: int, preposition: str) -> Edits:
    """Replaces or removes the preposition at `i`, keeping an article that it is fused with."""
    first, _, rest = word_at(sentence, i).partition(" ")
    return reword(sentence, i, join(preposition, "el" if first in CONTRACTIONS else "", rest))


def put(sentence: Sentence, tokens: list[int], text: str, morph: str = "") -> Edits:
    """`text` in place of the first of `tokens`, and nothing in place of the others."""
    edits = reword(sentence, tokens[0], text, morph)
    for i in tokens[1:]:
        edits |= reword(sentence, i, "")
    return edits


def is_infinitive(token: Token) -> bool:
    return (
        token.pos in ("VERB", "AUX")
        and token.word.lower().startswith(token.lemma)
        and token.feature("VerbForm") in ("Inf", "")
    )
