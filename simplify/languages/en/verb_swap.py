"""Replaces an English verb, with the particle and preposition that go with either side."""

from index.languages.en.forms import listed_lemmas
from index.languages.en.words import ADVERB_PARTICLES, OBJECT_PRONOUNS
from index.sentence import Sentence
from simplify.languages.en.inflection import verb_form
from simplify.languages.en.phrases import NEGATIONS, PREPOSITIONS, is_particle
from simplify.languages.en.syntax import is_negated
from simplify.languages.en.valency import (
    check_complements,
    strands_preposition,
    takes,
)
from simplify.languages.en.verb_use import VerbUse
from simplify.languages.tokens import conjuncts, is_repeated, join, put, reword, token_at, word_at
from simplify.lexicon.entry import Sense
from simplify.target import Edits, Phrase, Refusal

# A word can follow an object of this many tokens: make the problem worse.
_SHORT_OBJECT = 5
_STATES = frozenset("be have know own need want like love hate believe mean seem include".split())
_LIGHT_OBJECTS = OBJECT_PRONOUNS | {"this", "that", "these", "those"}
_JOINERS = ("and", "or", "nor", "but", ",", "also", "not", "than")
_DO = {"base": "do", "s": "does", "past": "did"}


def swap_verb(draft: Sentence, use: VerbUse, sense: Sense, phrase: Phrase) -> Edits:
    if any(word_at(use.sentence, j) not in sense.frame for j in use.dependents("prt")):
        raise Refusal("the verb has a particle of its own")
    check_complements(use, sense, phrase)
    _check_form(use, phrase)
    added, edits = _preposition_edits(draft, use, sense, phrase)
    if dropped := [i for i, token in edits.items() if not token.word]:
        use = VerbUse(use.sentence, use.tokens + dropped)
    place = _place_of_rest(use, phrase) if phrase.after and not added else None
    text = join(_verb(use, phrase), "" if place else phrase.after, added)
    following = word_at(draft, use.tokens[-1] + 1)
    opens_phrase = following in {*ADVERB_PARTICLES, "on", "with"} and not (place or edits or added)
    if phrase.after in ADVERB_PARTICLES and opens_phrase and following != phrase.preposition:
        raise Refusal("the particle would join the next word")
    edits |= put(draft, use.tokens, text)
    if place:
        edits |= reword(
            draft, place, join(edits.get(place, draft.tokens[place]).word, phrase.after)
        )
    return edits


def _check_form(use: VerbUse, phrase: Phrase) -> None:
    words = {verb_form(phrase.head, form) for form in use.forms}
    if len(words) > 1:
        raise Refusal("the past tense cannot be told from the participle")
    links = token_at(use.sentence, use.i).dep == "prep" or word_at(use.sentence, use.i - 1) == "as"
    if links and use.is_passive and word_at(use.sentence, use.i + 1) == "to":
        raise Refusal("the participle works as a preposition")
    if use.is_attributive and (
        phrase.after or phrase.preposition or not min(words).endswith(("ed", "ing", "en"))
    ):
        raise Refusal("the substitute cannot stand before a noun")
    if use.is_attributive and use.is_passive and not listed_lemmas(words.pop(), "ADJ"):
        raise Refusal("the substitute's participle is no adjective")
    if use.forms == ["ing"] and "be" in use.auxiliaries and phrase.head in _STATES:
        raise Refusal("the substitute has no continuous form")
    if phrase.head in ("can", "must", "may", "should"):
        raise Refusal("the substitute lacks this form")
    modifies = phrase.before.endswith("ly") or phrase.after.endswith(("ly", "lot", "much", "fast"))
    if modifies and any(
        word_at(use.sentence, j).endswith(("ly", "er", "more")) for j in use.dependents("advmod")
    ):
        raise Refusal("the verb already has an adverb")


def _verb(use: VerbUse, phrase: Phrase) -> str:
    form = use.forms[0]
    word = _be(use) if phrase.head == "be" else verb_form(phrase.head, form)
    if phrase.before not in NEGATIONS:
        return join(phrase.before, word)
    if is_negated(use.sentence, use.i) or conjuncts(use.sentence, use.i) or use.is_attributive:
        raise Refusal("the negation has no sure place")
    helpers = use.dependents("aux", "auxpass")
    if helpers == [use.i - 1] and use.auxiliaries[0] not in ("to", "do", "can", "could", "must"):
        return join(phrase.before, word)
    if helpers or form not in _DO or not use.dependents("nsubj") or use.dependents("advmod"):
        raise Refusal("the negation has no sure place")
    if phrase.head == "be":
        return join(word, phrase.before)
    return join("never", word) if phrase.before == "never" else join(_DO[form], "not", phrase.head)


def _be(use: VerbUse) -> str:
    """The one verb that agrees with its subject in every tense, and takes no *do*."""
    form, sentence = use.forms[0], use.sentence
    if "do" in use.auxiliaries or token_at(sentence, use.i - 1).pos == "ADV":
        raise Refusal("*be* would need another word order")
    if form == "ing" and token_at(sentence, use.i).dep in ("acl", "amod"):
        raise Refusal("*being* cannot describe a noun")
    if form in ("s", "ing", "participle") or use.auxiliaries:
        return verb_form("be", form)
    subject = next(iter(use.dependents("nsubj")), None)
    if subject is None:
        raise Refusal("the subject is not known")
    word, number = word_at(sentence, subject), sentence.tokens[subject].feature("Number")
    if form == "base":
        return "am" if word == "i" else "are"
    if word == "you" or sentence.children(subject, "conj") or number == "Plur":
        return "were"
    if not number or word in ("that", "number", "lot", "majority"):
        raise Refusal("the subject's number is not known")
    return "was"


def _place_of_rest(use: VerbUse, phrase: Phrase) -> int | None:
    """The token that the words after the verb must follow, if an object comes between."""
    sentence, found = use.sentence, use.object
    particle = is_particle(phrase.head, phrase.after)
    if use.shares_complement and use.has_object:
        raise Refusal("the object is shared with another verb")
    if not found:
        if use.has_object and not particle and phrase.head != "make" and "ly" not in phrase.after:
            raise Refusal("the substitute has no place for this object")
        return None
    if use.is_split:
        return use.tokens[-1]
    if particle and not (len(found) == 1 and word_at(sentence, found[0]) in _LIGHT_OBJECTS):
        return None
    simple = all(sentence.tokens[j].pos not in ("VERB", "AUX", "PUNCT") for j in found)
    closed = word_at(sentence, found[-1] + 1) not in ("of", "that", "which", "who", "for", "and")
    closed &= token_at(sentence, found[-1] + 1).pos not in ("NOUN", "PROPN", "ADJ")
    if found[0] != use.tokens[-1] + 1 or len(found) > _SHORT_OBJECT or not simple or not closed:
        raise Refusal("the object is too long to stand inside the substitute")
    if phrase.after.split()[0] in ("a", "an", "the", "to", "sure"):
        raise Refusal("the substitute has no place for this object")
    return found[-1]


def _preposition_edits(
    draft: Sentence, use: VerbUse, sense: Sense, phrase: Phrase
) -> tuple[str, Edits]:
    """The preposition to add after the verb, and the edits to one that is there."""
    new, governed = phrase.preposition, sense.prepositions(PREPOSITIONS)
    i = next((j for word in governed if (j := use.find(word)) is not None), None)
    if i is None:
        if governed and "obj" in sense.frame and (new in governed or not new):
            return "", {}
        if governed and not new and "obj" not in sense.frame and not use.clause:
            raise Refusal("the substitute needs a complement")
        return ("" if new in governed else _added_preposition(use, phrase)), {}
    old = word_at(use.sentence, i)
    if old == new or (not new and "obj" in sense.frame and takes(phrase, old)):
        return "", {}
    if use.shares_complement or i < use.i or is_repeated(use.sentence, i, _JOINERS):
        raise Refusal("the preposition cannot be changed with certainty")
    if not new:
        _check_becomes_object(use, sense, phrase, i)
    return "", reword(draft, i, new)


def _check_becomes_object(use: VerbUse, sense: Sense, phrase: Phrase, i: int) -> None:
    if i != use.tokens[-1] + 1 or ("obj" in sense.frame and use.has_object):
        raise Refusal("the complement cannot become an object")
    if use.sentence.children(i, "pcomp") and not takes(phrase, "ing"):
        raise Refusal("the substitute does not take this complement")


def _added_preposition(use: VerbUse, phrase: Phrase) -> str:
    new, following = phrase.preposition, use.tokens[-1] + 1
    if not new or word_at(use.sentence, following) == new:
        return ""
    if use.is_passive and not (strands_preposition(phrase) and not phrase.after):
        raise Refusal("the substitute has no passive")
    if use.is_passive or (not use.has_object and new in ("on", "in", "by", "over", "around")):
        return new  # go on, give in
    starts = use.object[0] if use.object else following if use.clause in ("ing", "wh") else None
    if starts != (use.i + 1 if use.is_split else following):
        raise Refusal("no object follows for the preposition")
    if any(word_at(use.sentence, j) in (new, "to", "from", "into") for j in use.dependents("prep")):
        raise Refusal("the verb has another preposition")
    return new
