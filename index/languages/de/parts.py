"""Ties a German verb to the particle and the reflexive pronoun that stand apart from it."""

from index.languages.de.lemmas import is_known
from index.languages.de.searching import PARTICLE, REFLEXIVE, SICH_AFTER, SICH_BEFORE, SPLIT
from index.languages.de.verbs import conjugation
from index.sentence import Sentence

# Those that can be nothing else at the end of a clause.
_SURE_PARTICLES = frozenset(
    """ab an auf aus bei durch ein fest fort her hin los mit nach nieder statt teil um unter vor
    weg zu zurück zusammen dar heraus hervor hinzu entgegen voran voraus""".split()
)
_OWN_PRONOUNS = {
    "mich": "ich",
    "mir": "ich",
    "dich": "du",
    "dir": "du",
    "uns": "wir",
    "euch": "ihr",
}


def join_particles(sentence: Sentence) -> None:
    """*führt … ein* gets the lemma *einführen*, and *ein* the relation of a particle."""
    tokens = sentence.tokens
    for i, token in enumerate(tokens):
        word, parsed = token.word.lower(), token.dep == "svp"
        if not parsed and not (word in _SURE_PARTICLES and _ends_clause(sentence, i)):
            continue
        for j in ([token.head] if parsed else []) + _finite_before(sentence, i):
            verb = tokens[j]
            sure = parsed and j == token.head and word in _SURE_PARTICLES and j < i
            cells = conjugation(verb.lemma).cells(verb.word.lower())
            finite = not cells or any(cell.finite for cell in cells)
            free = verb.pos in ("VERB", "AUX") and SPLIT not in verb.morph and verb.lemma != "sein"
            if free and finite and (sure or is_known(word + verb.lemma)):
                verb.lemma, verb.pos = word + verb.lemma, "VERB"
                verb.add_feature(SPLIT)
                token.lemma, token.pos, token.dep, token.head = word, "ADP", PARTICLE, j
                break


def _ends_clause(sentence: Sentence, i: int) -> bool:
    tokens = sentence.tokens
    if i > 1 and tokens[i - 2].word.lower() in ("von", "vom"):  # von Anfang an
        return False
    return i + 1 == len(tokens) or tokens[i + 1].word in tuple(".,;:!?")


def _finite_before(sentence: Sentence, i: int) -> list[int]:
    """The nearest finite verb to the left that does not close a clause of its own."""
    tokens = sentence.tokens
    finite = (j for j in reversed(range(i)) if tokens[j].feature("VerbForm") == "Fin")
    return [j for j in finite if tokens[j + 1].word != ","][:1]


def tie_reflexives(sentence: Sentence) -> None:
    tokens = sentence.tokens
    for i, token in enumerate(tokens):
        if tokens[token.head].pos in ("VERB", "AUX") and _is_reflexive(sentence, i):
            token.head, token.dep = _main_verb(sentence, token.head), REFLEXIVE
            tokens[token.head].add_feature(SICH_BEFORE if i < token.head else SICH_AFTER)


def _is_reflexive(sentence: Sentence, i: int) -> bool:
    tokens, word = sentence.tokens, sentence.tokens[i].word.lower()
    if word not in _OWN_PRONOUNS:
        return word == "sich"
    verb = tokens[i].head
    while tokens[verb].head != verb and tokens[verb].feature("VerbForm") != "Fin":
        verb = tokens[verb].head
    subjects = [tokens[j].word.lower() for j in sentence.children(verb) if tokens[j].dep == "nsubj"]
    return _OWN_PRONOUNS[word] in subjects or (not subjects and "Reflex=Yes" in tokens[i].morph)


def _main_verb(sentence: Sentence, verb: int) -> int:
    """The parser may hang the pronoun on an auxiliary."""
    tokens = sentence.tokens
    below = [j for j in sentence.children(verb) if tokens[j].dep == "oc"]
    if tokens[verb].pos == "AUX" and below and tokens[below[0]].feature("VerbForm") != "Fin":
        return _main_verb(sentence, below[0])
    return verb
