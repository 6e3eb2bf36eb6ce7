"""Small questions about the tokens of a Spanish sentence, and small edits to them."""

from index.sentence import Sentence, Token
from simplify.languages.es.phrases import CONTRACTIONS, PREPOSITIONS
from simplify.languages.tokens import join, reword, word_at
from simplify.target import Edits


def preposition_at(sentence: Sentence, i: int) -> str:
    word = word_at(sentence, i).partition(" ")[0]
    return CONTRACTIONS.get(word) or (word if word in PREPOSITIONS else "")


def set_preposition(sentence: Sentence, i: int, preposition: str) -> Edits:
    """Replaces or removes the preposition at `i`, keeping an article that it is fused with."""
    first, _, rest = word_at(sentence, i).partition(" ")
    if first in CONTRACTIONS:
        fused = (word for word, own in CONTRACTIONS.items() if own == preposition)
        preposition = next(fused, join(preposition, "el"))
    return reword(sentence, i, join(preposition, rest))


def is_infinitive(token: Token) -> bool:
    return (
        token.pos in ("VERB", "AUX")
        and token.word.lower().startswith(token.lemma)
        and token.feature("VerbForm") in ("Inf", "")
    )
