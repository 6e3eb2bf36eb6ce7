"""Corrects what the Spanish tagger gets wrong: invented lemmas, clitics and capitalised words."""

from index.dictionary import dictionary
from index.languages.es.lemmas import (
    adjective_lemma,
    can_only_be_verb,
    common_singular,
    is_known,
    is_lexicalised,
    listed_masculine,
    masculine,
    noun_lemma,
    participle_of,
    verb_lemma,
    with_accent,
)
from index.languages.es.words import CLITICS, OBJECT_CLITICS
from index.sentence import Sentence, Token

PIPELINE = "es_core_news_md"

_CONTRACTIONS = {"al": "a", "del": "de"}
_BEFORE_VERBS = set(CLITICS) - set(OBJECT_CLITICS)  # those are articles too
_COMPLEMENTS = {"obj", "obl", "nmod", "xcomp", "aux"}
_QUOTES = set("«»“”‘’—–")
_TITLES = {"señor", "señora", "sr.", "sra.", "don", "doña"}


def repair(sentence: Sentence) -> None:
    tokens = sentence.tokens
    first = next((token for token in tokens if token.word[0].isalnum()), None)
    for i, token in enumerate(tokens):
        word = token.word.lower()
        if word in _CONTRACTIONS:
            token.lemma, token.pos = _CONTRACTIONS[word], "ADP"
        elif word in _QUOTES:
            token.pos = "PUNCT"
        elif token.pos == "PROPN" and not token.word.islower():
            _repair_name(sentence, i, opens=token is first)
        elif word.isalpha():
            if _must_be_verb(tokens[i - 1].word.lower() if i else "", token, word):
                token.pos, token.morph = "VERB", ""
            _repair_word(token, with_accent(word), _is_verbal(sentence, i))


def _must_be_verb(before: str, token: Token, word: str) -> bool:
    """Only a verb follows these pronouns: *se potencia*, *me sumo*."""
    if word == "cabe":  # as a preposition it is long dead
        return token.pos == "ADP"
    return (
        before in _BEFORE_VERBS and token.pos in ("NOUN", "ADJ", "ADV") and bool(verb_lemma(word))
    )


def _is_verbal(sentence: Sentence, i: int) -> bool:
    """A participle belongs to its verb if it has a complement or is rare beside the verb."""
    token = sentence.tokens[i]
    word = token.word.lower()
    if token.pos != "ADJ" or not (verb := participle_of(word)):
        return False
    relations = {sentence.tokens[child].dep for child in sentence.children(i)}
    if "det" in relations:  # los discapacitados
        return False
    if relations & _COMPLEMENTS:
        return True
    following = sentence.tokens[i + 1 : i + 2]
    if token.head < i and following and following[0].pos == "ADP":
        return token.feature("VerbForm") == "Part"
    return token.feature("VerbForm") == "Part" and token.head < i and not is_lexicalised(word, verb)


def _repair_name(sentence: Sentence, i: int, opens: bool) -> None:
    """A capital makes the tagger see a name. It may be one, so nouns get only their lemma back."""
    token = sentence.tokens[i]
    word = token.word.lower()
    before = sentence.tokens[i - 1] if i else Token("")
    if before.word.lower() in _TITLES:
        return
    heads_name = sentence.children(i, "flat")
    if before.pos in ("DET", "PROPN", "NOUN") and (listed_masculine(word) or participle_of(word)):
        token.lemma = masculine(word)  # la Unión Europea
    elif before.pos != "PROPN" and (lemma := common_singular(word)):
        token.lemma = lemma
    elif opens and not heads_name and _is_long_verb_form(word):
        token.lemma, token.pos = verb_lemma(word), "VERB"


def _is_long_verb_form(word: str) -> bool:
    """A long form that the dictionary, too, knows as this verb's: *Trabajaremos*, not *Marta*."""
    verb = verb_lemma(word)
    return len(word) > 6 and bool(verb) and dictionary("es").get(word, verb) == verb


def _repair_word(token: Token, word: str, verbal: bool) -> None:
    guess = token.lemma.lower().partition(" ")[0]
    if token.pos in ("NOUN", "ADJ", "PROPN") and can_only_be_verb(word):
        token.pos, token.morph = "VERB", ""
    if token.pos in ("VERB", "AUX"):
        token.lemma = verb_lemma(word, guess) or dictionary("es").get(word, guess)
    elif token.pos == "PROPN" and listed_masculine(word):
        token.lemma = adjective_lemma(word, guess)  # in lower case, so no name
    elif token.pos in ("NOUN", "PROPN"):
        token.lemma = noun_lemma(word, guess, token.feature("Number") != "Sing")
    elif token.pos == "ADJ":
        token.lemma = participle_of(word) if verbal else adjective_lemma(word, guess)
    else:
        token.lemma = guess if is_known(guess) and not word.endswith("mente") else word
