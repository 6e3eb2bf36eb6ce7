"""Replaces an English noun, where its determiner and its number allow the substitute."""

from index.languages.en.forms import listed_lemmas
from index.languages.en.spelling import american
from index.languages.en.words import straight
from index.sentence import Sentence
from simplify.languages.en.inflection import plural
from simplify.languages.en.syntax import phrase_head
from simplify.languages.tokens import join, put, token_at, word_at
from simplify.target import Candidate, Edits, Phrase, Refusal, Target

_COUNTING = frozenset(
    """a an one each every another either neither many several few fewer both these those various
    numerous single""".split()
)
_SINGULAR = frozenset("a an one each every another this that single".split())
_MEASURING = frozenset("much little less more enough".split())
_ANY_NUMBER = frozenset("the some any no such".split())
_KINDS = frozenset("kind type sort form".split())


def head_of(target: Target) -> int:
    return phrase_head(target.sentence, target.tokens)


def is_plural(target: Target) -> bool:
    entry, word = target.entry, american(target.word.lower())
    tagged = target.sentence.tokens[head_of(target)].feature("Number") == "Plur"
    if word not in (entry.lemma, entry.forms.get("uk")):
        return tagged or (word.endswith("s") and not entry.lemma.endswith("s"))
    if entry.gender in ("p", "u"):
        return entry.gender == "p"
    marked = _marked_number(target)
    return _is_invariable(target) and (marked == "Plur" if marked else tagged)


def _is_invariable(target: Target) -> bool:
    """*species*, *aircraft*"""
    entry = target.entry
    same = entry.forms.get("pl") == entry.lemma or entry.lemma.endswith("ies")
    return same and entry.gender in ("n", "nu")


def _marked_number(target: Target) -> str:
    """That which its determiner shows, or ""."""
    before = target.sentence.children(head_of(target), "det", "amod", "nummod")
    words = {word_at(target.sentence, j) for j in before}
    if words & _SINGULAR:
        return "Sing"
    return (
        "Plur"
        if words & _COUNTING or any(target.sentence.tokens[j].pos == "NUM" for j in before)
        else ""
    )


def is_modifier(target: Target) -> bool:
    token = target.sentence.tokens[head_of(target)]
    return token.dep in ("compound", "nmod", "amod") and token.head > target.tokens[-1]


def _written_plural(phrase: Phrase) -> bool:
    entry = phrase.entry
    return bool(entry and (entry.gender == "p" or american(phrase.head) != entry.lemma))


def _is_mass(phrase: Phrase) -> bool:
    return bool(phrase.entry and phrase.entry.gender == "u")


def inflect_noun(target: Target, phrase: Phrase) -> str:
    inflects = is_plural(target) and not _written_plural(phrase) and not _is_mass(phrase)
    head = plural(phrase.head, phrase.entry) if inflects else phrase.head
    return join(phrase.before, head, phrase.after)


def swap_noun(draft: Sentence, target: Target, candidate: Candidate) -> Edits:
    phrase, text = candidate.phrase, inflect_noun(target, candidate.phrase)
    if not phrase.entry:
        raise Refusal("it is not known whether the substitute is countable")
    if phrase.before.partition(" ")[0] in ("a", "an", "the"):
        raise Refusal("the substitute brings its own article")
    if is_plural(target) and {"and", "or"} & set(text.split()):
        raise Refusal("the substitute has two nouns to inflect")
    _check_neighbours(target, candidate, text)
    if not is_modifier(target):
        if _is_invariable(target) and not _marked_number(target):
            raise Refusal("the noun's number is not known")
        _check_number(target, candidate)
    return put(draft, target.tokens, text)


def _check_neighbours(target: Target, candidate: Candidate, text: str) -> None:
    sentence, phrase, noun = target.sentence, candidate.phrase, head_of(target)
    following = straight(word_at(sentence, target.tokens[-1] + 1))
    compounded = [j for j in sentence.children(noun, "compound") if j not in target.tokens]
    # A compound is often a term, which only a close synonym leaves intact.
    inexact = candidate.loose or " " in text
    if is_modifier(target) and (inexact or _written_plural(phrase) or target.entry.senses[1:]):
        raise Refusal("it would break up a compound")
    after_noun = token_at(sentence, target.tokens[0] - 1).pos in ("NOUN", "PROPN")
    if (compounded and inexact) or (after_noun and phrase.before):
        raise Refusal("it would break up a compound")
    if _may_be_idiom(target) and (inexact or target.entry.senses[1:]):
        raise Refusal("it may be part of a fixed phrase")
    if following in ("'s", "'") and (phrase.after or text.endswith("s") != (following == "'")):
        raise Refusal("the possessive would change")
    if phrase.after and sentence.children(noun, "prep", "relcl", "acl"):
        raise Refusal("the noun already has a complement")
    described = any(listed_lemmas(word, "ADJ") for word in phrase.before.split())
    if described and any(j < target.tokens[0] for j in sentence.children(noun, "amod")):
        raise Refusal("the noun already has an adjective")


def _may_be_idiom(target: Target) -> bool:
    """A singular without an article after a preposition: *in good faith*, *on leave*."""
    sentence, noun = target.sentence, head_of(target)
    bare = not is_plural(target) and not sentence.children(
        noun, "det", "poss", "nummod", "compound"
    )
    return bare and word_at(sentence, sentence.tokens[noun].head) in ("in", "on", "at", "under")


def _check_number(target: Target, candidate: Candidate) -> None:
    sentence, phrase, noun = target.sentence, candidate.phrase, head_of(target)
    before = sentence.children(noun, "det", "amod", "nummod", "poss", "predet")
    words = {word_at(sentence, j) for j in before}
    counted = bool(words & _COUNTING or sentence.children(noun, "nummod"))
    was_plural = is_plural(target)
    if _is_mass(phrase) and (counted or _is_counted_with_of(sentence, noun)):
        raise Refusal("the substitute is uncountable")
    only_plural = target.entry.gender == "p" or "pl" in candidate.sense.frame
    if _is_mass(phrase) and was_plural and not only_plural:
        raise Refusal("the substitute is uncountable")
    if was_plural != (_written_plural(phrase) or (was_plural and not _is_mass(phrase))):
        if counted or words & {"much", "little", "less"} or _shows_number(sentence, noun):
            raise Refusal("the number would change")
    elif not was_plural and phrase.entry and phrase.entry.gender == "n":
        measured = words & _MEASURING and not counted
        if measured or not _is_determined(target, noun):
            raise Refusal("the substitute needs an article")
    if not was_plural and target.entry.gender == "u" and "some" in words and not _is_mass(phrase):
        raise Refusal("the substitute is countable")


def _is_counted_with_of(sentence: Sentence, noun: int) -> bool:
    """*one of the*, *a number of*"""
    preposition = sentence.tokens[sentence.tokens[noun].head]
    whole = sentence.tokens[preposition.head]
    counts = whole.pos == "NUM" or whole.lemma in {*_COUNTING, "number", "series", "dozen", "pair"}
    return preposition.word == "of" and counts


def _is_determined(target: Target, noun: int) -> bool:
    sentence = target.sentence
    token = sentence.tokens[noun]
    if sentence.children(noun, "det", "poss", "nummod"):
        return True
    if target.entry.gender != "n":
        return False
    shared = token.dep == "conj" and bool(sentence.children(token.head, "det", "poss"))
    kind = sentence.tokens[sentence.tokens[token.head].head].lemma in _KINDS
    return shared or kind or token.dep == "appos"


def _shows_number(sentence: Sentence, noun: int) -> bool:
    """Whether a determiner, a verb or a pronoun may agree with the noun."""
    if any(word_at(sentence, j) not in _ANY_NUMBER for j in sentence.children(noun, "det")):
        return True
    later = {word_at(sentence, j) for j in range(noun + 1, len(sentence.tokens))}
    if later & {"it", "its", "they", "them", "their"} or sentence.children(noun, "relcl"):
        return True
    token = sentence.tokens[noun]
    if token.dep not in ("nsubj", "nsubjpass"):
        return token.dep not in ("dobj", "pobj")
    verb = token_at(sentence, min([token.head, *sentence.children(token.head, "aux", "auxpass")]))
    return verb.lemma == "be" or "Pres" in verb.morph
