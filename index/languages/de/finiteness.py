"""Decides by word order whether a form such as *kaufen* or *verkauft* is finite."""

from index.languages.de.verbs import INFINITIVE, PARTICIPLE, conjugation
from index.sentence import Sentence

_BEFORE_INFINITIVES = frozenset({"um", "ohne", "statt", "anstatt", "als", "wie"})


def repair_finiteness(sentence: Sentence) -> None:
    tokens = sentence.tokens
    for i, token in enumerate(tokens[:-1]):
        if token.pos != "VERB" or tokens[i + 1].pos != "PUNCT" or tokens[i - 1].word == "zu":
            continue
        cells = conjugation(token.lemma).cells(token.word)
        if not any(cell.finite for cell in cells) or all(cell.finite for cell in cells):
            continue
        finite, bracket = token.feature("VerbForm") == "Fin", _left_bracket(sentence, i)
        if bracket is None:
            continue
        if tokens[bracket].pos != "AUX" and not finite:
            token.morph = "VerbForm=Fin"
        elif tokens[bracket].pos == "AUX" and finite and not has_subject(sentence, i):
            perfect = tokens[bracket].lemma in ("haben", "sein") or INFINITIVE not in cells
            token.morph = "VerbForm=Part" if perfect and PARTICIPLE in cells else "VerbForm=Inf"


def has_subject(sentence: Sentence, verb: int) -> bool:
    return bool(sentence.children(verb, "nsubj"))


def _left_bracket(sentence: Sentence, verb: int) -> int | None:
    """The finite auxiliary, conjunction or relative pronoun that opens the verb's clause."""
    for i in reversed(range(verb)):
        token = sentence.tokens[i]
        if token.word in (",", ":", ";", "–") or token.pos == "VERB":
            return None
        if token.pos == "AUX":
            return i if token.feature("VerbForm") == "Fin" else None
        if token.pos == "SCONJ" or (token.pos, token.feature("PronType")) == ("PRON", "Rel"):
            return None if token.word.lower() in _BEFORE_INFINITIVES else i
    return None
