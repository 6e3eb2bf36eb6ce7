"""Finds the words that agree with a Spanish noun, and refuses where that is not certain."""

from index.languages.es.lemmas import participle_of
from index.languages.es.verbs import analyse
from index.sentence import Sentence
from simplify.languages.es.inflection import (
    DETERMINER_FORMS,
    MASCULINE_BEFORE_STRESSED_A,
    Agreement,
    marked_agreement,
)
from simplify.languages.es.words import preposition_at
from simplify.languages.tokens import QUOTES, conjuncts, token_at, word_at
from simplify.target import Refusal

_CONJUNCTIONS = ("y", "e", "o", "u", "ni", "pero")
_NOMINAL = ("NOUN", "PROPN")
_PRONOUNS = {
    0: {"lo", "él", "éste", "ése", "aquél", "uno", "alguno", "ninguno"},
    1: {"la", "ella", "ésta", "ésa", "aquélla"},
    2: {"los", "ellos", "éstos", "ésos", "aquéllos"},
    3: {"las", "ellas", "éstas", "ésas", "aquéllas"},
}
# Verbs whose next adjective or participle agrees with their subject: viene dado, se vio afectada
_SEMI_COPULAS = frozenset(
    """venir ir andar quedar resultar seguir continuar permanecer parecer acabar terminar salir
    llegar""".split()
)
_PRONOMINAL_COPULAS = frozenset("ver hallar encontrar mantener volver mostrar sentir hacer".split())
_NEUTER_AFTER_LO = ("que", "cual", "tanto", "menos", "más", "de", "mismo", "largo")


def is_modifier(sentence: Sentence, i: int) -> bool:
    """An adjective, or a participle that agrees."""
    token = token_at(sentence, i)
    if token.pos in ("VERB", "AUX") and token.feature("VerbForm") == "Part":
        return token_at(sentence, i - 1).lemma != "haber"
    return token.pos == "ADJ" or (
        token_at(sentence, i - 1).lemma in _SEMI_COPULAS and bool(participle_of(token.word))
    )


def before_noun(sentence: Sentence, noun: int) -> list[int]:
    """Its determiners and adjectives on the left, nearest first."""
    found: list[int] = []
    for i in range(noun - 1, -1, -1):
        token, word = sentence.tokens[i], word_at(sentence, i)
        closed = any(word_at(sentence, j) in ("el", "la", "los", "las", "un", "una") for j in found)
        if closed and not word.startswith("tod"):
            break
        if word in ("del", "al"):
            return [*found, i]
        if (
            token.pos in ("DET", "NUM")
            or word in DETERMINER_FORMS
            or (is_modifier(sentence, i) and token.head > i)
        ):
            found.append(i)
        elif not word or (found and token.pos == "ADV" and is_modifier(sentence, i + 1)):
            continue
        elif not (
            found
            and word in _CONJUNCTIONS
            and token_at(sentence, i - 1).pos == "ADJ"
            and token_at(sentence, i - 1).head >= noun
        ):
            break
    return found


def after_noun(sentence: Sentence, last: int) -> list[int]:
    """The run of adjectives on its right."""
    found: list[int] = []
    for i in range(last + 1, len(sentence.tokens)):
        token, word = sentence.tokens[i], word_at(sentence, i)
        if is_modifier(sentence, i) or (
            word in ("mismo", "misma", "mismos", "mismas", "suyo", "suya") and i == last + 1
        ):
            if token_at(sentence, i + 1).pos in _NOMINAL and token.head == i + 1:
                break
            found.append(i)
        elif (
            token.pos != "ADV"
            and word not in (*QUOTES, "")
            and not (found and word in (*_CONJUNCTIONS, ","))
        ):
            break
    return found


def agreeing(sentence: Sentence, noun: int, last: int, old: Agreement) -> list[int]:
    """Every word that must follow the noun into the other gender."""
    near = before_noun(sentence, noun) + after_noun(sentence, last)
    found = near + _predicates(sentence, noun)
    if _is_coordinated(sentence, noun, found):
        raise Refusal("a modifier may be shared with another noun")
    for i in found:
        shown = marked_agreement(word_at(sentence, i))
        if (
            shown
            and shown != old
            and not (i == noun - 1 and word_at(sentence, i) in MASCULINE_BEFORE_STRESSED_A)
        ):
            raise Refusal("a modifier does not agree with the noun")
    start = min([noun, *near])
    for i in range(len(sentence.tokens)):
        if i not in found and not noun <= i <= last and _may_refer(sentence, i, noun, start, old):
            raise Refusal(f"'{sentence.tokens[i].word}' may refer to the noun")
    return found


def _predicates(sentence: Sentence, noun: int) -> list[int]:
    """*El gravamen fue aprobado*, *un gravamen que resulta injusto*"""
    tokens = sentence.tokens
    heads = [tokens[noun].head] if tokens[noun].dep.startswith("nsubj") else []
    heads += [
        i
        for i in sentence.children(noun, "acl")
        if any(
            word_at(sentence, j) == "que" and j <= noun + 3 for j in sentence.children(i, "nsubj")
        )
    ]
    heads = [j for i in heads for j in _predicate_at(sentence, i)]
    joined = [
        j
        for i in heads
        for j in sentence.children(i, "conj")
        if j <= i + 3 and is_modifier(sentence, j)
    ]
    return heads + joined


def _predicate_at(sentence: Sentence, head: int) -> list[int]:
    """The head of a clause with a copula, or the word after a head that is a semi-copula."""
    lemma = sentence.tokens[head].lemma
    below = [sentence.tokens[i] for i in sentence.children(head)]
    if is_modifier(sentence, head):
        helpers = {token.lemma for token in below if token.dep.startswith(("cop", "aux"))}
        return [head] if helpers & {"ser", "estar", *_SEMI_COPULAS} else []
    pronominal = lemma in _PRONOMINAL_COPULAS and any(token.word.lower() == "se" for token in below)
    i = head + 1
    while token_at(sentence, i).pos == "ADV" or word_at(sentence, i) == "siendo":
        i += 1
    own = is_modifier(sentence, i) and token_at(sentence, i + 1).pos not in _NOMINAL
    return [i] if own and (lemma in _SEMI_COPULAS or pronominal) else []


def _is_coordinated(sentence: Sentence, noun: int, found: list[int]) -> bool:
    tokens = sentence.tokens
    partners = [i for i in conjuncts(sentence, noun) if tokens[i].pos in _NOMINAL]
    plural_modifier = any(
        word_at(sentence, j).endswith(("os", "as"))
        for i in (noun, *partners)
        for j in after_noun(sentence, i)
    )
    predicate = any(_predicates(sentence, i) for i in (noun, *partners))
    return bool(partners) and (
        predicate
        or (plural_modifier and any(not after_noun(sentence, i) for i in (noun, *partners)))
    )


def _may_refer(sentence: Sentence, i: int, noun: int, start: int, old: Agreement) -> bool:
    token, word = sentence.tokens[i], word_at(sentence, i)
    if (
        token.pos in ("VERB", "AUX")
        and i > noun
        and _PRONOUNS[old.slot] & set(analyse(word, token.lemma)[1])
    ):
        return True
    shown = marked_agreement(word) if word in DETERMINER_FORMS or is_modifier(sentence, i) else None
    if word in _PRONOUNS[0] and not shown:
        shown = Agreement(False, False)
    elif not shown:
        shown = next(
            (Agreement.of_slot(slot) for slot, words in _PRONOUNS.items() if word in words), None
        )
    if not shown or shown.feminine != old.feminine or _belongs_elsewhere(sentence, i, noun, shown):
        return False
    if i < start and i >= start - 4 and preposition_at(sentence, start - 1) == "de":
        return True  # uno de los gravámenes
    if word == "lo" and (
        word_at(sentence, i + 1) in _NEUTER_AFTER_LO or token_at(sentence, i + 1).pos == "ADJ"
    ):
        return False
    near_in_front = (
        token.head in (noun, sentence.tokens[noun].head) or i == sentence.tokens[noun].head
    )
    if i < start and not near_in_front:
        return False
    # el recinto y los de al lado: an article without its noun refers back in either number
    return shown.plural == old.plural or (word in DETERMINER_FORMS and i > noun)


def _may_be_predicate(sentence: Sentence, i: int, noun: int) -> bool:
    """Beyond another noun: *el retroceso viene este año acompañado de despidos*."""
    verb, token = sentence.tokens[noun].head, sentence.tokens[i]
    if not (
        sentence.tokens[noun].dep.startswith("nsubj") and i > verb and is_modifier(sentence, i)
    ):
        return False
    awaited = sentence.tokens[verb].lemma in _SEMI_COPULAS and not _predicate_at(sentence, verb)
    return token.head == verb or (awaited and bool(participle_of(token.word)))


def _belongs_elsewhere(sentence: Sentence, i: int, noun: int, shown: Agreement) -> bool:
    """It stands next to another noun that it agrees with, and the parser does not object."""
    if sentence.tokens[i].head == noun and sentence.tokens[i].dep in ("amod", "acl"):
        return False
    if word_at(sentence, i - 1) == "lo":
        return True
    if _may_be_predicate(sentence, i, noun):
        return False
    for j in range(max(0, i - 5), min(len(sentence.tokens), i + 5)):
        other = sentence.tokens[j]
        if j == noun or other.pos not in (*_NOMINAL, "NUM", "SYM"):
            continue
        if j > i and i in before_noun(sentence, j):
            return True
        agrees = (
            other.feature("Gender") != ("Masc" if shown.feminine else "Fem")
            and other.word.endswith("s") >= shown.plural
        )
        if j < i and agrees and i in after_noun(sentence, j):
            return True
    return False
