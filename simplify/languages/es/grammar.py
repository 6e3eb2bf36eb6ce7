"""Spanish grammar for the realiser: hands each swap to its part of speech."""

from dataclasses import replace

from index.sentence import Sentence
from simplify.languages.es import verb_swap
from simplify.languages.es.adjective_swap import (
    adjective_agreement,
    inflect_adjective,
    swap_adjective,
    swap_adverb,
)
from simplify.languages.es.inflection import Agreement
from simplify.languages.es.junctions import smooth
from simplify.languages.es.noun_swap import inflect_noun, noun_agreement, swap_noun
from simplify.languages.es.phrases import PREPOSITIONS
from simplify.languages.es.verb_use import VerbUse, complement_kind
from simplify.languages.es.words import preposition_at, set_preposition
from simplify.languages.tokens import join
from simplify.lexicon.entry import Sense
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Candidate, Edits, Refusal, Target


def _frame(target: Target, sense: Sense) -> Sense:
    """An expression writes its pronoun and preposition in its lemma."""
    first, *rest = target.entry.lemma.split()
    extra = {"se"} if rest and target.entry.pos == "VERB" and first.endswith("se") else set()
    if rest and rest[-1] in PREPOSITIONS:
        return replace(sense, frame=sense.frame - PREPOSITIONS - {"obj"} | extra | {rest[-1]})
    return replace(sense, frame=sense.frame | extra)


def _own_tokens(target: Target) -> list[int]:
    """Without an expression's final preposition, which may be fused with an article."""
    ends_in_preposition = (
        target.entry.is_expression and target.entry.lemma.split()[-1] in PREPOSITIONS
    )
    return target.tokens[:-1] if ends_in_preposition else target.tokens


def _verb_use(sentence: Sentence, target: Target) -> VerbUse | None:
    lemma = target.entry.lemma.partition(" ")[0].removesuffix("se")
    return VerbUse.of(sentence, target.tokens[0], _own_tokens(target)[-1], lemma)


def frame_fit(target: Target, sense: Sense) -> float:
    sense = _frame(target, sense)
    if target.entry.pos == "VERB":
        use = _verb_use(target.sentence, target)
        return verb_swap.frame_fit(use, sense) if use else 0.0
    if "pl" in sense.frame and not target.token.word.lower().endswith("s"):
        return 0.0
    preposition = verb_swap.governed(sense)
    following = preposition_at(target.sentence, _own_tokens(target)[-1] + 1)
    return 0.4 if preposition and preposition != following else 1.0


def inflect(target: Target, candidate: Candidate) -> str:
    sentence, i, entry, phrase = target.sentence, target.tokens[0], target.entry, candidate.phrase
    if entry.pos == "VERB" and (use := _verb_use(sentence, target)):
        drops = "se" in _frame(target, candidate.sense).frame and not phrase.pronominal
        return join(phrase.before, verb_swap.conjugate(use, phrase, use.attached[drops:]))
    if entry.pos == "NOUN":
        return inflect_noun(phrase, entry, noun_agreement(sentence, i, entry))[0]
    if entry.pos == "ADJ":
        guess = Agreement(target.token.feature("Gender") == "Fem", target.token.word.endswith("s"))
        return inflect_adjective(phrase, adjective_agreement(sentence, i, entry) or guess)
    return join(phrase.before, phrase.head, phrase.after)


def _check_preposition(
    target: Target, candidate: Candidate, preposition: str, lexicon: Lexicon
) -> None:
    """*vinculado a*, but *relacionado con*. Any participle can take the *por* of its agent."""
    if preposition != "por" and target.loses(preposition, candidate, lexicon):
        raise Refusal("the substitute does not take this preposition")


def _replaces_a(target: Target, candidate: Candidate) -> bool:
    """Whether the entry gives it another preposition for *a*, which may else be a dative's."""
    listed = {x.text for s in target.entry.senses if "a" in s.frame for x in s.substitutes}
    return any(f"{candidate.text} {other}" in listed for other in PREPOSITIONS - {"a"})


def realise(sentence: Sentence, target: Target, candidate: Candidate, lexicon: Lexicon) -> Edits:
    entry, phrase, tokens = target.entry, candidate.phrase, _own_tokens(target)
    sense = _frame(target, candidate.sense)
    if entry.pos == "VERB":
        use = _verb_use(sentence, target)
        if not use:
            raise Refusal("the verb's form is not known")
        if use.passive:
            _check_preposition(target, candidate, preposition_at(sentence, use.next), lexicon)
        elif use.find_preposition("a") not in (None, use.next) and _replaces_a(target, candidate):
            _check_preposition(target, candidate, "a", lexicon)
        return smooth(sentence, verb_swap.swap_verb(use, sense, phrase, lexicon))
    if entry.pos == "NOUN":
        edits = swap_noun(sentence, tokens, entry, phrase, lexicon)
    elif entry.pos == "ADJ":
        _check_preposition(target, candidate, preposition_at(sentence, tokens[-1] + 1), lexicon)
        edits = swap_adjective(sentence, tokens, entry, phrase)
    else:
        edits = swap_adverb(sentence, tokens, phrase)
    old, new, following = verb_swap.governed(sense), phrase.preposition, tokens[-1] + 1
    if old != new and old and preposition_at(sentence, following) == old:
        if entry.pos != "LINK" and not new:
            raise Refusal("the substitute does not take this preposition")
        edits |= set_preposition(sentence, following, new)
    elif old != new and new and preposition_at(sentence, following) != new:
        if entry.pos != "LINK" or not complement_kind(sentence, following):
            raise Refusal("the substitute needs a complement")
        edits[tokens[0]].word += f" {new}"
    return smooth(sentence, edits)
