"""From English words to lexicon entries."""

from dataclasses import replace
from functools import cache, lru_cache

from index.languages.en.forms import listed_lemmas
from index.languages.en.spelling import american
from index.languages.en.words import PARTICLES
from index.sentence import CONTENT, Sentence
from simplify.languages.en.expressions import expression_at
from simplify.languages.en.formation import derive
from simplify.languages.en.phrases import DEGREE_WORDS, PREPOSITIONS, is_usable, parse_phrase
from simplify.languages.tokens import QUOTES, token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon

__all__ = ["derive", "expression_at", "is_usable", "parse_phrase"]

NOUN_CLASSES = frozenset({"n", "u", "nu", "p"})
FORMS = frozenset({"pl", "uk"})
FRAME_WORDS = PREPOSITIONS | PARTICLES | {"obj", "that", "inf", "ing", "pl"}
SPLIT_EXPRESSIONS = True


def is_name(sentence: Sentence, i: int) -> bool:
    """Any capital counts, except one that opens a sentence or a quotation."""
    token = sentence.tokens[i]
    if token.word == token.word.lower():
        return False
    quoted = word_at(sentence, i - 1) in QUOTES and word_at(sentence, i - 2) in tuple(":,")
    opens = quoted or not any(earlier.word[0].isalnum() for earlier in sentence.tokens[:i])
    titled = token_at(sentence, i + 1).word[:1].isupper() and token.pos in ("NOUN", "ADJ")
    return not opens or titled or token.pos == "PROPN" or token.word[1:] != token.word[1:].lower()


@lru_cache(50_000)
def _listed_spelling(lemma: str, lexicon: Lexicon) -> str:
    if lexicon.entries(american(lemma)):
        return american(lemma)
    return next((entry.lemma for entry in lexicon.mentioning(f"uk={lemma}")), lemma)


def _find(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    """In either spelling."""
    if lexicon.entries(lemma) and lemma == american(lemma):
        return lexicon.find(lemma, pos)
    return lexicon.find(lemma, pos) or lexicon.find(_listed_spelling(lemma, lexicon), pos)


def entry_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Entry | None:
    token, word = sentence.tokens[i], word_at(sentence, i)
    own, by_lemma = (_find(text, token.pos, lexicon) for text in (word, token.lemma.lower()))
    if token.pos == "VERB":
        adjective = _find(word, "ADJ", lexicon) if word != token.lemma else None
        if word == "born":  # no longer a form of "bear"
            return adjective
        return adjective if adjective and (not by_lemma or _is_state(sentence, i)) else by_lemma
    if token.pos == "NOUN":
        return (
            _merged(own, by_lemma) if own and by_lemma and own is not by_lemma else own or by_lemma
        )
    if token.pos == "ADJ" and not own and not by_lemma and word.endswith(("ed", "ing")):
        verbs = (_find(lemma, "VERB", lexicon) for lemma in listed_lemmas(word, "VERB"))
        return next(filter(None, verbs), None)
    return own or by_lemma


@cache
def _merged(plural: Entry, singular: Entry) -> Entry:
    """*provisions* may be food, or more than one provision."""
    own = tuple(replace(sense, frame=sense.frame | {"pl"}) for sense in plural.senses)
    return replace(singular, level=min(plural.level, singular.level), senses=own + singular.senses)


def _is_state(sentence: Sentence, i: int) -> bool:
    """A participle that works as an adjective: *the alleged thief*, *very worried*."""
    token = sentence.tokens[i]
    graded = word_at(sentence, i - 1) in DEGREE_WORDS - {"as", "so", "really", "increasingly"}
    verbal = sentence.children(i, "dobj", "agent")
    return not verbal and (graded or token.dep in ("amod", "acomp", "oprd"))


def parts_of(sentence: Sentence, i: int) -> list[int]:
    return [i]


def cue_matches(cue: str, word: str) -> bool:
    return word == cue.lower()


def lemmas_of(word: str, lexicon: Lexicon) -> list[str]:
    first, space, rest = word.lower().removeprefix("to ").partition(" ")
    entries = [_find(first + space + rest, "", lexicon)]
    guesses = [
        (lemma + space + rest, pos) for pos in CONTENT for lemma in listed_lemmas(first, pos)
    ]
    entries += [_find(lemma, pos, lexicon) for lemma, pos in guesses]
    if not any(entries):
        entries = [_find(word.lower().removesuffix("s"), "NOUN", lexicon)]
    lemmas = [entry.lemma for entry in entries if entry] or [lemma for lemma, _ in guesses]
    return list(dict.fromkeys(lemmas)) or [word.lower()]
