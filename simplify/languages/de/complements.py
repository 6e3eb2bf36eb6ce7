"""Gives a German substitute its own preposition and its own *sich*."""

from index.languages.de.verbs import ZU
from index.sentence import Sentence
from simplify.languages.de.clause import VERBS, is_finite, opener, stands_last
from simplify.languages.de.noun_phrase import NounPhrase, first_conjunct
from simplify.languages.de.prepositions import (
    CONTRACTIONS,
    governed,
    governed_case,
    with_article,
    with_da,
)
from simplify.languages.de.verb_use import VerbUse
from simplify.languages.tokens import join, reword, token_at, word_at
from simplify.lexicon.entry import Sense
from simplify.target import Edits, Phrase, Refusal

_BEFORE_SICH = frozenset("er sie es man".split())
_OTHER_PERSONS = frozenset("ich du wir ihr".split())


def change_preposition(sentence: Sentence, i: int, old: str, new: str) -> Edits:
    """The case must stay. Without a `new` one, the complement becomes an accusative object."""
    word, following = word_at(sentence, i), word_at(sentence, i + 1)
    if word == with_da(old) and new and new not in ("als", "ohne"):
        return reword(sentence, i, with_da(new))
    first, _, article = word.partition(" ")
    article = CONTRACTIONS[word][1] if word in CONTRACTIONS else article
    shown = article or following
    case = governed_case(old) or {"dem": "Dat", "einem": "Dat", "das": "Acc", "die": "Acc"}.get(
        shown
    )
    if (first != old and word not in CONTRACTIONS) or case != (
        governed_case(new) if new else "Acc"
    ):
        raise Refusal("the substitute takes another case")
    if (
        not article
        and with_article(new, following) in CONTRACTIONS
        and token_at(sentence, i + 1).pos == "DET"
    ):
        return reword(sentence, i, with_article(new, following)) | reword(sentence, i + 1, "")
    return reword(sentence, i, with_article(new, article))


def set_preposition(use: VerbUse, sense: Sense, phrase: Phrase) -> Edits:
    old, new, sentence = governed(sense), phrase.preposition, use.sentence
    if old == new or (not old and use.preposition(new) is not None):
        return {}
    if not old:
        return _before_object(use, new)
    i = use.preposition(old)
    if i is None or (use.passive and not new):
        raise Refusal("its complement is not found")
    if not new and ("obj" in sense.frame or _is_negated(use)):
        raise Refusal("its complement cannot become an object")
    if sentence.children(i, "cd", "cj"):
        raise Refusal("it has several complements")
    return change_preposition(sentence, i, old, new)


def _is_negated(use: VerbUse) -> bool:
    """*nicht* stands before a preposition, but after an object."""
    return use.child("ng") is not None


def _before_object(use: VerbUse, preposition: str) -> Edits:
    """Only an object that stands last in its clause has the place of a prepositional one."""
    sentence, noun = use.sentence, use.child("obj")
    if noun is None or use.passive or sentence.tokens[noun].pos != "NOUN" or _is_negated(use):
        raise Refusal("the substitute needs a complement")
    group, tokens = NounPhrase.of(sentence, noun), sentence.tokens
    later = [i for i in sentence.children(use.verb) if i > noun and i not in use.parts]
    if any(
        tokens[i].dep in ("mo", "op", "nsubj", "iobj") and tokens[i].pos not in VERBS for i in later
    ):
        raise Refusal("the object is not last in its clause")
    start = min([group.start, *sentence.children(noun)])
    if (
        governed_case(preposition) != "Acc"
        or group.article.startswith("kein")
        or start < group.start
    ):
        raise Refusal("the substitute takes another case")
    word = tokens[start].word if tokens[start].pos == "NOUN" else word_at(sentence, start)
    return reword(sentence, start, join(preposition, word))


def set_reflexive(use: VerbUse, phrase: Phrase, edits: Edits) -> Edits:
    """`edits`, with the pronoun added or taken away."""
    sentence, pronoun = use.sentence, use.reflexive
    if (pronoun is not None) == phrase.pronominal:
        return edits
    if first_conjunct(sentence, use.verb) != use.verb and not use.cell.finite:
        raise Refusal("another verb shares the clause")
    if pronoun is not None:
        if use.child("cd", "cj") is not None and token_at(sentence, use.verb + 1).pos == "CCONJ":
            raise Refusal("another verb may share the pronoun")
        return edits | reword(sentence, pronoun, "")
    i = _before_pronoun(use)
    word, _, rest = edits.get(i, sentence.tokens[i]).word.partition(" ")
    return edits | reword(sentence, i, join(word, "sich", rest))


def _before_pronoun(use: VerbUse) -> int:
    """*sich* follows the finite verb or the word that opens the clause, or a pronoun after that."""
    sentence, finite, subject = use.sentence, [use.verb, *use.governors][-1], use.child("nsubj")
    if (
        use.cell == ZU
        and (start := opener(sentence, use.verb)) is not None
        and not any(token.word.lower() in _OTHER_PERSONS for token in sentence.tokens)
    ):
        return start
    if subject is None or word_at(sentence, subject) in _OTHER_PERSONS or use.cell == ZU:
        raise Refusal("the pronoun's person is not known")
    if not is_finite(sentence.tokens[finite]) or use.auxiliary == "lassen":
        raise Refusal("the pronoun cannot be placed")
    i = opener(sentence, finite) if stands_last(sentence, finite) else finite
    if i is None or (i != finite and sentence.tokens[i].pos not in ("SCONJ", "PRON")):
        raise Refusal("the pronoun cannot be placed")
    i += word_at(sentence, i + 1) in _BEFORE_SICH
    if (
        token_at(sentence, i + 1).feature("PronType") == "Prs"
        and token_at(sentence, i + 1).pos == "PRON"
    ):
        raise Refusal("the pronoun cannot be placed")
    return i
