"""Replaces Spanish adjectives and adverbs."""

import re

from index.sentence import Sentence
from simplify.languages.es.inflection import (
    DETERMINER_FORMS,
    Agreement,
    adjective_form,
    marked_agreement,
    short_form,
)
from simplify.languages.es.phrases import DEGREE_WORDS, PREPOSITIONS, is_fixed
from simplify.languages.tokens import QUOTES, join, put, token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.target import Edits, Phrase, Refusal

# Adjectives that are at home in front of a noun and keep their meaning there.
_IN_FRONT = frozenset(
    """absoluto absurdo abundante actual adecuado admirable agradable alegre alto amable
    amargo ambicioso amplio anterior antiguo aparente auténtico bajo bello bonito breve
    brillante brutal bueno buenísimo cálido célebre cercano claro cómodo complejo
    completo complicado conocido considerable constante continuo correcto corto creciente
    cruel cuidadoso curioso débil decisivo delicado desagradable destacado detallado
    diferente difícil discutido distinto diverso doble doloroso dramático dudoso dulce
    duro eficaz elegante elevado enorme escaso especial espectacular espléndido estrecho
    estricto estupendo eterno evidente excelente excesivo exitoso extenso extraño
    extraordinario extremo fácil falso famoso fantástico favorable feliz feroz fiel fino
    firme frágil frecuente fuerte fundamental futuro generoso gigantesco grande grave
    habitual hermoso horrible humilde ideal imparable importante imposible imprescindible
    impresionante increíble indudable inesperado inevitable infinito injusto inmediato
    inmenso innecesario intenso interesante interminable inútil joven justo lamentable
    largo leal lejano lento leve ligero limitado lógico lujoso magnífico malo maravilloso
    máximo mejor mínimo modesto moderno múltiple necesario notable nuevo numeroso oscuro
    peligroso pequeño perfecto permanente pesado pésimo pleno poderoso popular posible
    posterior precioso preocupante prestigioso principal probable profundo próximo puro
    rápido reciente reducido repentino repetido respetado rico ridículo sabio seguro
    sencillo serio severo simple sincero sólido sorprendente suave suficiente supuesto
    terrible tímido típico total tradicional trágico tranquilo tremendo triste último
    urgente valiente valioso verdadero vergonzoso viejo violento mucho poco varios""".split()
)
_IRREGULAR_COMPARATIVES = ("bueno", "malo", "bien", "mal", "mucho", "poco")
_ALREADY_COMPARATIVE = ("mejor", "peor", "mayor", "menor")
_STATES = frozenset(
    """contento harto lleno vacío enfadado preocupado sorprendido asustado roto enfermo muerto
    satisfecho agotado dormido desnudo quieto""".split()
)
_QUANTIFIERS = ("mucho", "poco", "varios", "demasiado")


def adjective_agreement(sentence: Sentence, i: int, entry: Entry) -> Agreement | None:
    """From its own ending or else from its noun. None if neither shows the gender."""
    token, word = sentence.tokens[i], word_at(sentence, i)
    lemma = entry.lemma.partition(" ")[0]
    slots = [s for s in range(4) if adjective_form(lemma, entry, Agreement.of_slot(s)) == word]
    if len(slots) == 1:
        return Agreement.of_slot(slots[0])
    if not slots and (shown := marked_agreement(word)):
        return shown
    is_plural = word != lemma and word.endswith("s")
    noun = _noun_of(sentence, i)
    if noun is None:
        return None
    gender = sentence.tokens[noun].feature("Gender")
    matches = (sentence.tokens[noun].feature("Number") == "Plur") == is_plural
    beside = abs(noun - i) <= 3 or token.dep != "amod"
    return Agreement(gender == "Fem", is_plural) if gender and matches and beside else None


def _noun_of(sentence: Sentence, i: int) -> int | None:
    tokens = sentence.tokens
    while tokens[i].dep == "conj" and tokens[tokens[i].head].pos == "ADJ":
        i = tokens[i].head
    subjects = sentence.children(i, "nsubj")
    noun = subjects[0] if subjects else tokens[i].head if tokens[i].dep == "amod" else None
    if noun is None or tokens[noun].pos != "NOUN":
        return None
    # el plan de ayudas viable: a nearer noun of the other gender leaves it open
    between = (t for t in tokens[noun + 1 : i] if t.pos == "NOUN" and not subjects)
    if any(
        t.feature("Gender") != tokens[noun].feature("Gender")
        and t.feature("Number") == tokens[noun].feature("Number")
        for t in between
    ):
        return None
    coordinated = any(j < i for j in sentence.children(noun, "conj"))
    return None if coordinated and tokens[i].word.endswith("s") else noun


def stands_in_front(sentence: Sentence, i: int) -> bool:
    token = sentence.tokens[i]
    if token.dep == "conj" and sentence.tokens[token.head].pos == "ADJ":
        token = sentence.tokens[token.head]
    return token.dep == "amod" and token.head > i


def inflect_adjective(phrase: Phrase, agreement: Agreement) -> str:
    head = phrase.head if is_fixed(phrase) else adjective_form(phrase.head, phrase.entry, agreement)
    return join(phrase.before, head, phrase.after)


def swap_adjective(sentence: Sentence, tokens: list[int], entry: Entry, phrase: Phrase) -> Edits:
    i = tokens[0]
    fixed = is_fixed(phrase)
    if not fixed and (phrase.after and phrase.after.split()[0] not in PREPOSITIONS):
        raise Refusal("the substitute cannot be inflected")
    agreement = adjective_agreement(sentence, i, entry)
    if agreement is None:
        is_plural = word_at(sentence, i) != entry.lemma and word_at(sentence, i).endswith("s")
        agreement = Agreement(False, is_plural)
        if not _is_impersonal(sentence, i) and inflect_adjective(
            phrase, agreement
        ) != inflect_adjective(phrase, Agreement(True, is_plural)):
            raise Refusal("the gender is not known")
    _check_degree(sentence, i, phrase, fixed)
    if phrase.head in _STATES and any(
        token_at(sentence, j).lemma == "ser" for j in (i - 1, *sentence.children(i))
    ):
        raise Refusal("the substitute goes with estar")
    text = inflect_adjective(phrase, agreement)
    if re.search("ísim[oa]s?$", word_at(sentence, i)) and "ísim" not in entry.lemma:
        raise Refusal("the superlative would be lost")
    if stands_in_front(sentence, i):
        if phrase.before or phrase.after or phrase.head not in _IN_FRONT:
            raise Refusal("the substitute cannot stand before the noun")
        if phrase.head in _QUANTIFIERS and token_at(sentence, i - 1).lemma in (
            "uno",
            "este",
            "ese",
        ):
            raise Refusal("a quantifier cannot follow this determiner")
        if token_at(sentence, i + 1).pos == "NOUN":
            text = short_form(text, agreement)
        elif short_form(text, agreement) != text:
            raise Refusal("the short form needs its noun next to it")
    elif phrase.head in _QUANTIFIERS and sentence.tokens[i].dep == "amod":
        raise Refusal("a quantifier cannot follow the noun")
    elif fixed:
        _check_fixed(sentence, i, tokens[-1], phrase)
    return put(sentence, tokens, text)


def _is_impersonal(sentence: Sentence, i: int) -> bool:
    """*Es primordial actuar*, *lo primordial*"""
    subjects = [sentence.tokens[j].dep for j in sentence.children(i)]
    return word_at(sentence, i - 1) == "lo" or ("csubj" in subjects and "nsubj" not in subjects)


def _check_fixed(sentence: Sentence, i: int, last: int, phrase: Phrase) -> None:
    token = sentence.tokens[i]
    predicate = phrase.head == "de" and token_at(sentence, i - 1).lemma == "ser"
    if not (
        _follows_noun(sentence, i) if token.dep == "amod" else predicate and token.dep != "conj"
    ):
        raise Refusal("the phrase needs a noun to follow")
    if token_at(sentence, last + 1).pos == "ADJ" or sentence.children(i, "conj"):
        raise Refusal("another adjective follows")
    if token_at(sentence, last + 1).pos == "ADP" and any(j > last for j in sentence.children(i)):
        raise Refusal("the phrase cannot take the adjective's complement")
    if phrase.head == "que" and (
        word_at(sentence, i).endswith("s") or token_at(sentence, last + 1).pos in ("ADP", "PRON")
    ):
        raise Refusal("the clause cannot be made to fit")


def _follows_noun(sentence: Sentence, i: int) -> bool:
    """Else the adjective is the noun itself, whatever the parser says: *los nuevos foráneos*."""
    i -= 1
    while token_at(sentence, i).pos == "ADJ" or word_at(sentence, i) in QUOTES:
        i -= 1
    noun = token_at(sentence, i).pos in ("NOUN", "PROPN")
    return noun and word_at(sentence, i) not in DETERMINER_FORMS


def _check_degree(sentence: Sentence, i: int, phrase: Phrase, fixed: bool) -> None:
    before = word_at(sentence, i - 1)
    graded = before in DEGREE_WORDS or (
        before.endswith("mente") and token_at(sentence, i - 1).head == i
    )
    first = phrase.before or phrase.head.partition(" ")[0]
    if graded and (fixed or first in DEGREE_WORDS | {"no", *_ALREADY_COMPARATIVE}):
        raise Refusal("the substitute cannot take this adverb")
    if before in ("más", "menos") and phrase.head in _IRREGULAR_COMPARATIVES:
        raise Refusal("the comparative is irregular")
    if before == "no" and first in ("no", "poco", "sin"):
        raise Refusal("a second negation")


def swap_adverb(sentence: Sentence, tokens: list[int], phrase: Phrase) -> Edits:
    i, last = tokens[0], tokens[-1]
    following = token_at(sentence, last + 1)
    modifies = sentence.tokens[i].head == last + 1 and following.pos in ("ADJ", "ADV")
    _check_degree(sentence, i, phrase, " " in phrase.head)
    if modifies and (
        " " in phrase.head
        or (
            (phrase.head == "mucho") != (following.word in ("más", "menos", *_ALREADY_COMPARATIVE))
            and phrase.head in ("mucho", "muy")
        )
    ):
        raise Refusal("the substitute cannot modify this word")
    if token_at(sentence, i - 1).lemma == "ser" and phrase.head.startswith("de acuerdo"):
        raise Refusal("the substitute goes with estar")
    if not modifies and phrase.head in ("muy", "tan"):
        raise Refusal("the substitute cannot modify a verb")
    if (
        word_at(sentence, i - 1) in ("y", "e", "o", "u", "como")
        and token_at(sentence, i - 2).pos == "ADJ"
        and not phrase.head.endswith("mente")
    ):
        raise Refusal("the ending is shared with another adverb")  # lisa y llanamente
    return put(sentence, tokens, phrase.head)
