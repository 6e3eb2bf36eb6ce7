"""Corrects what the English tagger gets wrong: invented lemmas, short forms, capitalised words."""

from index.dictionary import dictionary
from index.languages.en.forms import listed_lemmas
from index.languages.en.lemmas import (
    common_singular,
    is_lexicalised,
    lemma_of,
    verb_of,
    without_clitic,
)
from index.languages.en.words import CONTRACTED, straight
from index.sentence import CONTENT, Sentence, Token

PIPELINE = "en_core_web_md"

_PREFIXES = frozenset("anti co de ex inter mid multi neo non pre pro re semi sub ultra un".split())
_TITLES = frozenset("mr mrs ms dr mr. mrs. ms. dr. sir lord lady professor".split())
_HALVES_OF_DAY = {"am": "a.m.", "pm": "p.m."}
_ABBREVIATIONS = {"etc": "etc.", "vs": "vs.", "eg": "e.g.", "ie": "i.e."}
_PREPOSITIONS = frozenset("according regarding concerning pending barring".split())
_VERBAL = frozenset({"agent", "dobj", "auxpass", "prt"})


def repair(sentence: Sentence) -> None:
    words = ["", *(straight(token.word.lower()) for token in sentence.tokens), ""]
    for i, token in enumerate(sentence.tokens):
        before, word, after = words[i : i + 3]
        if word in CONTRACTED and ("'" in word or after == "n't"):
            token.lemma = CONTRACTED[word]
        elif word in ("'s", "'d") and token.pos in ("AUX", "VERB"):
            token.lemma = _short_auxiliary(sentence, token, word)
        elif word in _HALVES_OF_DAY and before[-1:].isdigit():
            token.lemma, token.pos = _HALVES_OF_DAY[word], "NOUN"
        elif word in _ABBREVIATIONS:
            token.lemma = _ABBREVIATIONS[word]
        elif word[0].isdigit():
            token.lemma = word.replace("'", "")
        elif token.pos == "AUX" and token.lemma == word and word.endswith("s"):
            token.lemma = verb_of(word) or word
        elif word in _PREFIXES and after == "-" and not token.space:
            token.lemma, token.pos = word, "PART"
        elif (bare := without_clitic(word)) != word:
            token.lemma = CONTRACTED.get(bare) or dictionary("en").get(bare, bare)
        elif token.pos == "VERB" and token.dep == "prep" and word in _PREPOSITIONS:
            token.lemma, token.pos = word, "ADP"
        elif token.pos == "PROPN" and before not in _TITLES:
            _repair_name(token, word)
        elif token.pos in CONTENT and word.isalpha():
            _repair_word(sentence, i, word)


def _repair_word(sentence: Sentence, i: int, word: str) -> None:
    token = sentence.tokens[i]
    if token.pos in ("ADJ", "NOUN") and not word.endswith("s") and _is_verbal(sentence, i, word):
        token.lemma = verb_of(word)
    else:
        token.lemma = lemma_of(word, token.pos, token.lemma.lower(), _is_inflected(token))


def _is_verbal(sentence: Sentence, i: int, word: str) -> bool:
    """A participle belongs to its verb if it has a verb's complements or is no word of its own."""
    token = sentence.tokens[i]
    if not verb_of(word):
        return False
    relations = {sentence.tokens[j].dep for j in sentence.children(i)}
    if relations & _VERBAL:
        return True
    graded = token.pos == "ADJ" and "advmod" in relations
    return not (graded or is_lexicalised(word, token.pos))


def _is_inflected(token: Token) -> bool:
    if token.pos == "VERB":
        return token.feature("Tense") == "Past" or token.word.lower().endswith(("ing", "s"))
    if token.pos == "NOUN":
        return token.feature("Number") == "Plur" or token.word.lower().endswith("s")
    return token.word.lower().endswith(("er", "est", "worse", "worst"))


def _short_auxiliary(sentence: Sentence, token: Token, word: str) -> str:
    """*she's gone* and *she'd gone* have; *she's going* is, and *she'd go* would."""
    verb = sentence.tokens[token.head]
    if token.dep == "aux" and verb.feature("Tense") == "Past":
        return "have"
    if token.dep in ("aux", "auxpass") and verb.word.lower() in ("been", "got", "gone"):
        return "have"
    return "be" if word == "'s" else "would"


def _repair_name(token: Token, word: str) -> None:
    """A capital makes the tagger see a name. It may be one, so it gets only its lemma back."""
    if singular := common_singular(word):
        token.lemma = singular
    elif word.endswith(("er", "est")) and not listed_lemmas(word, "NOUN"):
        token.lemma = (
            lemma_of(word, "ADJ", word, True) if listed_lemmas(word, "ADJ") else token.lemma
        )
    elif not listed_lemmas(word, "NOUN") and word.endswith(("ing", "s", "ed")):
        names = word.endswith("ed") and token.dep in ("compound", "amod")
        token.lemma = token.lemma if names else verb_of(word) or token.lemma
