"""English grammar for the realiser: hands each swap to its part of speech."""

from dataclasses import replace

from index.languages.en.words import ADVERB_PARTICLES
from index.sentence import Sentence
from simplify.languages.en import valency
from simplify.languages.en.adjective_swap import inflect_modifier, swap_link, swap_modifier
from simplify.languages.en.complements import check_complement
from simplify.languages.en.inflection import verb_form
from simplify.languages.en.noun_swap import inflect_noun, is_modifier, is_plural, swap_noun
from simplify.languages.en.phrases import PREPOSITIONS
from simplify.languages.en.spelling import respell, smooth
from simplify.languages.en.syntax import is_hyphen
from simplify.languages.en.verb_swap import swap_verb
from simplify.languages.en.verb_use import VerbUse
from simplify.languages.tokens import join, reword, token_at, word_at
from simplify.lexicon.entry import Sense
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Candidate, Edits, Refusal, Target


def _verb(target: Target, sense: Sense) -> tuple[VerbUse, Sense]:
    """An expression's last preposition belongs to its frame, and a frame's particle to the verb."""
    sentence, tokens, frame = target.sentence, target.tokens, sense.frame
    last = sentence.tokens[tokens[-1]]
    if len(tokens) > 1 and last.word in PREPOSITIONS and last.dep not in ("prt", "advmod"):
        tokens, frame = tokens[:-1], frame - PREPOSITIONS - {"obj", "ing"} | {last.word}
    particles = VerbUse(sentence, tokens).dependents("prt", "advmod")
    if own := [j for j in particles if word_at(sentence, j) in frame & ADVERB_PARTICLES]:
        tokens, frame = [*tokens, own[0]], frame - ADVERB_PARTICLES
    return VerbUse(sentence, tokens), replace(sense, frame=frame)


def frame_fit(target: Target, sense: Sense) -> float:
    if target.entry.pos == "VERB":
        use, sense = _verb(target, sense)
        return 0.0 if sense.frame & ADVERB_PARTICLES else valency.frame_fit(use, sense)
    if "pl" in sense.frame and not is_plural(target):
        return 0.0
    governed = sense.prepositions(PREPOSITIONS) + ["to"] * ("inf" in sense.frame)
    if governed and word_at(target.sentence, target.tokens[-1] + 1) not in governed:
        return 0.4
    return 0.7 if target.entry.pos == "NOUN" and is_modifier(target) else 1.0


def inflect(target: Target, candidate: Candidate) -> str:
    phrase = candidate.phrase
    if target.entry.pos == "VERB":
        form = _verb(target, candidate.sense)[0].forms[0]
        stays = phrase.preposition in candidate.sense.frame or phrase.preposition == word_at(
            target.sentence, target.tokens[-1] + 1
        )
        verb = verb_form(phrase.head, form)
        text = join(phrase.before, verb, phrase.after, "" if stays else phrase.preposition)
    elif target.entry.pos == "NOUN":
        text = inflect_noun(target, phrase)
    else:
        text = inflect_modifier(target, phrase)
    return respell(text, target)[0]


def realise(sentence: Sentence, target: Target, candidate: Candidate, lexicon: Lexicon) -> Edits:
    pos, phrase = target.entry.pos, candidate.phrase
    if is_hyphen(sentence, target.tokens[0] - 1) or is_hyphen(sentence, target.tokens[-1] + 1):
        raise Refusal("it is part of a hyphenated word")
    if pos == "VERB":
        use, sense = _verb(target, candidate.sense)
        for word in valency.other_prepositions(use, sense):
            if target.loses(word, candidate, lexicon) and not valency.takes(phrase, word):
                raise Refusal("the substitute does not take this preposition")
        edits = swap_verb(sentence, use, sense, phrase)
    elif pos == "LINK":
        edits = swap_link(sentence, target, phrase)
    elif pos == "NOUN":
        edits = swap_noun(sentence, target, candidate) | _preposition(sentence, target, candidate)
    else:
        edits = swap_modifier(sentence, target, phrase) | _preposition(sentence, target, candidate)
    if pos in ("NOUN", "ADJ"):
        check_complement(target, candidate)
    elif pos == "ADV" and candidate.source == "formation" and not _is_inside_clause(target):
        raise Refusal("the adverb may comment on the whole sentence")
    return smooth(sentence, edits, target)


def _is_inside_clause(target: Target) -> bool:
    i = target.tokens[0]
    return word_at(target.sentence, i - 1).isalnum() and word_at(target.sentence, i + 1) != ","


def _preposition(sentence: Sentence, target: Target, candidate: Candidate) -> Edits:
    """The edit to the one after a noun or adjective: *averse to*, *afraid of*."""
    i, new = target.tokens[-1] + 1, candidate.phrase.preposition
    old, governed = word_at(sentence, i), candidate.sense.prepositions(PREPOSITIONS)
    if target.entry.lemma.split()[-1] in PREPOSITIONS and target.entry.pos != "ADV":
        raise Refusal("the expression's preposition would be lost")
    if old == new or (not new and old not in governed):
        return {}
    if old not in governed:
        if new in governed or (governed and token_at(sentence, i).pos == "PUNCT"):
            return {}
        raise Refusal("the substitute needs a complement")
    if token_at(sentence, i).pos == "PART":
        raise Refusal("the substitute takes no infinitive")
    if not new and candidate.phrase.head not in PREPOSITIONS:
        return {}
    return reword(sentence, i, new)
