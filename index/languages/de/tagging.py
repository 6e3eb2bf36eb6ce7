"""Corrects the German tagger: invented lemmas, opening verbs, and verbs in two parts."""

from index.dictionary import dictionary
from index.languages.de.finiteness import repair_finiteness
from index.languages.de.lemmas import (
    ENDINGS,
    adjective_lemma,
    is_finite_form,
    is_known,
    noun_lemma,
    respelt,
    verb_lemma,
)
from index.languages.de.parts import join_particles, tie_reflexives
from index.sentence import Sentence, Token

PIPELINE = "de_core_news_md"

# The parser's relations are TIGER's. Those with an equal in Universal Dependencies take its name.
_RELATIONS = {"sb": "nsubj", "oa": "obj", "da": "iobj", "ep": "expl"}
_SUBJECTS = frozenset("ich du er sie es wir ihr man".split())
_QUOTES = set("«»„“”‚‘’—–")
_VERB_FORMS = {"Fin": True, "Part": False, "Inf": False}


def repair(sentence: Sentence) -> None:
    _repair_opening(sentence)
    tokens = sentence.tokens
    with_subject = {token.head for token in tokens if token.dep == "sb"}
    for i, token in enumerate(tokens):
        token.dep = _RELATIONS.get(token.dep, token.dep)
        if token.word in _QUOTES or token.lemma == "--":
            token.lemma = token.word
            token.pos = token.pos if token.word[0].isalnum() else "PUNCT"
        elif i and token.pos == "ADJ" and token.word.istitle() and token.word.endswith("er"):
            _repair_place(token)
        elif token.word.replace("-", "").isalpha():
            _repair_word(token, i in with_subject)
    repair_finiteness(sentence)
    join_particles(sentence)
    tie_reflexives(sentence)


def _repair_opening(sentence: Sentence) -> None:
    """Its capital makes the tagger take the verb of a question for a noun: *Fährst du?*"""
    words = [token for token in sentence.tokens if token.word[0].isalnum()]
    if len(words) < 2 or words[0].pos not in ("NOUN", "PROPN", "ADJ", "ADV", "X"):
        return
    first, second = words[:2]
    word = first.word.lower()
    verb = verb_lemma(word, finite=True)
    only_verb = not dictionary("de").get(first.word, word)[0].isupper() and first.pos == "NOUN"
    adjacent = sentence.tokens[sentence.tokens.index(first) + 1] is second
    if verb and adjacent and (second.word.lower() in _SUBJECTS or (only_verb and word != verb)):
        first.pos, first.morph = "VERB", "VerbForm=Fin"
    elif (
        adjacent
        and (first.pos, first.dep, second.pos) == ("NOUN", "nk", "NOUN")
        and is_known(word)
        and word.endswith(ENDINGS[:-1])
        and adjective_lemma(word) != word
    ):
        first.pos = "ADJ"


def _repair_place(token: Token) -> None:
    """*Wiener* never declines, unlike the *Deutscher* of a name."""
    word = token.word.lower()
    declines = is_known(word[:-2] + "em")
    token.lemma = adjective_lemma(word, token.lemma.lower()) if declines else token.word


def _repair_word(token: Token, has_subject: bool) -> None:
    word, guess = token.word.lower(), token.lemma.lower()
    if token.pos in ("ADJ", "ADV", "X") and is_finite_form(word, has_subject):
        token.pos, token.morph = "VERB", "VerbForm=Fin"
    if token.pos in ("VERB", "AUX"):
        finite = has_subject or _VERB_FORMS.get(token.feature("VerbForm"))
        token.lemma = verb_lemma(word, guess, finite) or dictionary("de").get(word, guess)
    elif token.pos == "NOUN":
        token.lemma = noun_lemma(token.word, token.lemma, token.feature("Number") == "Plur")
    elif token.pos == "ADJ":
        token.lemma = adjective_lemma(word, guess)
    elif token.pos == "ADV":
        compared = token.feature("Degree") in ("Cmp", "Sup") or word.endswith(("sten", "ender"))
        token.lemma = adjective_lemma(word, guess) if compared else respelt(word)
    elif token.pos == "PROPN" and not is_known(token.lemma) and token.word[-1] != "s":
        token.lemma = token.word
