"""Replaces a Spanish noun, and brings the words that agree with it into its gender."""

import re

from index.languages.es.verbs import PARTICIPLE_ENDINGS
from index.sentence import Sentence
from simplify.languages.es import noun_phrase
from simplify.languages.es.inflection import (
    DETERMINER_FORMS,
    MASCULINE_BEFORE_STRESSED_A,
    SHORT_FORMS,
    Agreement,
    adjective_form,
    marked_agreement,
    names_person,
    noun_form,
    plural,
    short_form,
)
from simplify.languages.es.phrases import CONTRACTIONS, PREPOSITIONS
from simplify.languages.es.spelling import starts_with_stressed_a
from simplify.languages.es.words import preposition_at
from simplify.languages.tokens import join, put, reword, token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Edits, Phrase, Refusal

_INVARIABLE = frozenset(
    "muy no más poco y mal bien atrás adelante abajo arriba fuera dentro clave extra".split()
)
_LONG_FORMS = {short: long for long, short in SHORT_FORMS.items()}


def noun_agreement(sentence: Sentence, i: int, entry: Entry) -> Agreement:
    word, lemma = word_at(sentence, i), entry.lemma.partition(" ")[0]
    feminine = entry.forms.get("f", "")
    shown = [marked_agreement(word_at(sentence, j)) for j in noun_phrase.before_noun(sentence, i)]
    determiner = next(filter(None, shown), None)
    tagged = sentence.tokens[i].feature("Number") == "Plur"
    if word == lemma and word.endswith("s") and plural(word) == word:  # crisis, víveres
        is_plural = determiner.plural if determiner else tagged
    else:
        is_plural = word not in (lemma, feminine)
    if entry.gender in ("mf", "") or feminine == lemma:
        return Agreement(
            determiner.feminine if determiner else sentence.tokens[i].feature("Gender") == "Fem",
            is_plural,
        )
    return Agreement(
        entry.gender == "f" or bool(feminine and word in (feminine, plural(feminine))), is_plural
    )


def inflect_noun(phrase: Phrase, entry: Entry, old: Agreement) -> tuple[str, Agreement]:
    new = phrase.entry
    follows = not new or new.gender == "mf" or (names_person(entry) and "f" in new.forms)
    agreement = Agreement(new.gender == "f", old.plural) if new and not follows else old
    lemma = new.lemma if new else phrase.head
    written_plural = lemma != phrase.head or (lemma.endswith("s") and plural(lemma) == lemma)
    head = phrase.head if lemma != phrase.head else noun_form(lemma, new, agreement)
    after = phrase.after.split()
    for k, word in enumerate(after):
        if written_plural or word in PREPOSITIONS or word in (*CONTRACTIONS, "que"):
            break
        if word not in _INVARIABLE:
            after[k] = _agree(word, agreement if follows else None, agreement.plural)
    before = phrase.before
    if before and not written_plural:
        long = {"gran": "grande"}.get(before) or _LONG_FORMS.get(before, before)
        before = short_form(
            _agree(long, agreement if follows else None, agreement.plural), agreement
        )
    return join(before, head, *after), agreement


def _agree(adjective: str, agreement: Agreement | None, is_plural: bool) -> str:
    if agreement:
        return adjective_form(adjective, None, agreement)
    return plural(adjective) if is_plural else adjective


def swap_noun(
    sentence: Sentence, tokens: list[int], entry: Entry, phrase: Phrase, lexicon: Lexicon
) -> Edits:
    noun, last = tokens[0], tokens[-1]
    old = noun_agreement(sentence, noun, entry)
    if not phrase.entry or not entry.gender:
        raise Refusal("the gender is not known")
    if phrase.entry.lemma != phrase.head and not old.plural:
        raise Refusal("the substitute is plural")
    text, new = inflect_noun(phrase, entry, old)
    _check_shown(sentence, noun, last, entry, phrase, old)
    _check_neighbours(sentence, noun, last, phrase)
    if old.feminine and not new.feminine and names_person(entry):
        raise Refusal("the substitute has no feminine")
    edits = put(sentence, tokens, text, new.morph)
    if new != old:
        for i in noun_phrase.agreeing(sentence, noun, last, old):
            edits |= reword(sentence, i, _regender(sentence, i, new, i < noun, lexicon), new.morph)
    article = DETERMINER_FORMS.get(word_at(sentence, noun - 1))
    if article and article[0] in MASCULINE_BEFORE_STRESSED_A and new == Agreement(True, False):
        form = article[0 if starts_with_stressed_a(text.partition(" ")[0]) else 1]
        edits |= reword(sentence, noun - 1, form, new.morph)
    return edits


def _check_shown(
    sentence: Sentence, noun: int, last: int, entry: Entry, phrase: Phrase, old: Agreement
) -> None:
    """*pensionista* hides its gender and *caos* its number: some other word must show them."""
    modifiers = noun_phrase.before_noun(sentence, noun) + noun_phrase.after_noun(sentence, last)
    if old in (marked_agreement(word_at(sentence, i)) for i in modifiers):
        return
    lemma = entry.lemma.partition(" ")[0]
    if lemma.endswith("s") and plural(lemma) == lemma and not lemma.endswith(("as", "es")):
        raise Refusal("the number is not known")
    if entry.gender == "mf" and phrase.entry and "f" in phrase.entry.forms and old.slot != 2:
        raise Refusal("the gender is not known")


def _check_neighbours(sentence: Sentence, noun: int, last: int, phrase: Phrase) -> None:
    complement = (PREPOSITIONS | {*CONTRACTIONS, "que"}) & set(phrase.after.split())
    if phrase.after and noun_phrase.after_noun(sentence, last):
        raise Refusal("an adjective would be parted from its noun")
    if complement and preposition_at(sentence, last + 1) in {
        CONTRACTIONS.get(w, w) for w in complement
    }:
        raise Refusal("the noun already has such a complement")
    if phrase.before and token_at(sentence, noun - 1).pos == "ADJ":
        raise Refusal("the noun already has an adjective in front")


def _regender(sentence: Sentence, i: int, new: Agreement, in_front: bool, lexicon: Lexicon) -> str:
    word, token = word_at(sentence, i), sentence.tokens[i]
    if word in DETERMINER_FORMS:
        return DETERMINER_FORMS[word][new.slot]
    if " " in word or word in ("veintiún", "veintiuna"):
        raise Refusal("a modifier cannot be inflected")
    word = _LONG_FORMS.get(word, word)
    entry = lexicon.find(token.lemma, "ADJ")
    forms = [adjective_form(token.lemma, entry, Agreement.of_slot(slot)) for slot in range(4)]
    if entry and word in forms:
        word = forms[new.slot]
    elif marked_agreement(word) and re.search("[oa]s?$", word):
        word = re.sub("[oa]s?$", PARTICIPLE_ENDINGS[new.slot], word)
    elif token.pos == "ADJ" and not entry and not re.search("(e|l|r|z|es|ista|istas|gran)$", word):
        raise Refusal("a modifier cannot be inflected")
    return short_form(word, new) if in_front and word != "grande" else word
