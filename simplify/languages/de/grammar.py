"""German grammar for the realiser: hands each swap to its part of speech."""

import re
from dataclasses import replace

from index.sentence import Sentence
from simplify.languages.de.adjective_swap import (
    form_at,
    inflect_adjective,
    swap_adjective,
    swap_adverb,
    swap_link,
)
from simplify.languages.de.complements import change_preposition
from simplify.languages.de.compounds import NAMED
from simplify.languages.de.declension import ARTICLE, DETERMINERS
from simplify.languages.de.noun_phrase import NounPhrase
from simplify.languages.de.noun_swap import inflect_noun, swap_noun
from simplify.languages.de.prepositions import governed, noun_governs, preposition_in
from simplify.languages.de.verb_swap import inflect_verb, swap_verb
from simplify.languages.de.verb_use import VerbUse
from simplify.languages.tokens import join, token_at, word_at
from simplify.lexicon.entry import Sense
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Candidate, Edits, Refusal, Target


def _frame(target: Target, sense: Sense) -> Sense:
    """An expression writes its pronoun in its lemma."""
    reflexive = target.entry.lemma.startswith("sich ")
    return replace(sense, frame=sense.frame | {"sich"}) if reflexive else sense


def frame_fit(target: Target, sense: Sense) -> float:
    sentence = target.sentence
    if target.entry.pos == "VERB":
        try:
            return VerbUse.of(sentence, target.tokens, target.entry).fit(_frame(target, sense))
        except Refusal:
            return 0.0
    if NAMED in sense.frame:
        return float(_is_named(target, sense.cues[0]))
    if "pl" in sense.frame and target.token.feature("Number") != "Plur":
        return 0.0
    preposition, following = governed(sense), token_at(sentence, target.tokens[-1] + 1)
    if target.entry.pos == "ADJ" and not preposition and target.token.dep == "pd":
        return 0.4 if following.pos == "ADP" and following.head == target.tokens[-1] else 1.0
    return 0.4 if preposition and _complement(sentence, target, preposition) is None else 1.0


def _is_named(target: Target, first_part: str) -> bool:
    """*die Novelle* will do for *die Gesetzesnovelle* where the law has just been named."""
    earlier = target.passage.before + " " + target.sentence.text[: target.span[0]]
    article = NounPhrase.of(target.sentence, target.tokens[0]).article
    definite = DETERMINERS.get(article) is ARTICLE or article.startswith("dies")
    return definite and bool(re.search(rf"\b{re.escape(first_part)}(e?[sn]|e|er)?\b", earlier))


def _complement(sentence: Sentence, target: Target, preposition: str) -> int | None:
    last = target.tokens[-1]
    places = [last + 1, *sentence.children(last)]
    if target.entry.pos == "ADJ":
        places += sentence.children(sentence.tokens[last].head)
    return next((i for i in places if preposition_in(word_at(sentence, i)) == preposition), None)


def _check_noun_prepositions(
    sentence: Sentence, target: Target, candidate: Candidate, lexicon: Lexicon
) -> None:
    """*Zugriff auf*, but *Zugang zu*. The parser may hang the preposition on the verb."""
    noun, token = target.tokens[0], target.token
    own = [noun + 1, *sentence.children(noun, "mnr", "op")]
    beside = sentence.children(token.head, "mo", "op") if token.dep == "obj" else []
    for i in (*own, *beside):
        word = preposition_in(word_at(sentence, i))
        if word in candidate.sense.frame or noun_governs(candidate.phrase.head, word):
            continue
        # With a noun, auf and an accusative seldom name a direction.
        aim = word == "auf" and i in own[1:] and _takes_accusative(sentence, i)
        if aim or noun_governs(target.entry.lemma, word) or target.loses(word, candidate, lexicon):
            raise Refusal("the substitute does not take this preposition")


def _takes_accusative(sentence: Sentence, preposition: int) -> bool:
    return any(sentence.tokens[i].feature("Case") == "Acc" for i in sentence.children(preposition))


def inflect(target: Target, candidate: Candidate) -> str:
    sentence, i, entry, phrase = target.sentence, target.tokens[-1], target.entry, candidate.phrase
    try:
        if entry.pos == "VERB":
            return inflect_verb(VerbUse.of(sentence, target.tokens, entry), phrase)
        if entry.pos == "NOUN":
            return inflect_noun(sentence, i, entry, phrase)
        if entry.pos == "ADJ":
            return inflect_adjective(phrase, form_at(sentence, i, entry))
    except Refusal:
        pass  # the dictionary form can still be ranked and shown
    return join(phrase.before, phrase.head)


def realise(sentence: Sentence, target: Target, candidate: Candidate, lexicon: Lexicon) -> Edits:
    entry, phrase, tokens = target.entry, candidate.phrase, target.tokens
    if entry.pos == "VERB":
        return swap_verb(
            VerbUse.of(sentence, tokens, entry), _frame(target, candidate.sense), phrase
        )
    if entry.pos == "LINK":
        return swap_link(sentence, tokens, entry, phrase)
    if entry.pos == "ADV":
        return swap_adverb(sentence, tokens, phrase)
    if entry.pos == "ADJ":
        edits = swap_adjective(sentence, tokens, entry, phrase)
    elif entry.is_expression or token_at(sentence, tokens[0]).pos != "NOUN":
        raise Refusal("a noun with fixed words around it is not replaced")
    else:
        _check_noun_prepositions(sentence, target, candidate, lexicon)
        edits = swap_noun(sentence, tokens[0], entry, phrase, target.passage.after)
    old, new = governed(candidate.sense), phrase.preposition
    i = _complement(sentence, target, old) if old else None
    if i is None or old == new:
        return edits
    if not new:
        raise Refusal("the substitute does not take this preposition")
    return edits | change_preposition(sentence, i, old, new)
