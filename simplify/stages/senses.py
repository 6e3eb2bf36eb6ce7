"""What the sentence says about which sense of a word is meant."""

from typing import NamedTuple

from simplify.languages.tokens import token_at
from simplify.lexicon.entry import Sense
from simplify.target import Target
from simplify.toolkit import Toolkit

# A cue counts in full within this many tokens or in a grammatical relation, and less elsewhere.
_NEAR = 4
_FAR_WEIGHT = 0.4
_UNCLAIMED_WEIGHT = 0.4


class Evidence(NamedTuple):
    frame: float
    cues: float


def sense_evidence(target: Target, kit: Toolkit) -> dict[Sense, Evidence]:
    """For the senses that the construction allows, in the lexicon's order."""
    tokens, i = target.sentence.tokens, target.tokens[0]
    weights: dict[str, float] = {}
    for j, token in enumerate(tokens):
        if j not in target.tokens:
            near = abs(j - i) <= _NEAR or token.head == i or tokens[i].head == j
            for text in (token.lemma.lower(), token.word.lower()):
                weights[text] = max(weights.get(text, 0), 1.0 if near else _FAR_WEIGHT)
    claimed = _claimed_preposition(target)
    return {
        sense: Evidence(
            fit if claimed <= sense.frame else fit * _UNCLAIMED_WEIGHT,
            min(1.5, sum(_weight(cue, weights, kit) for cue in sense.cues)),
        )
        for sense in target.entry.senses
        if (fit := kit.grammar.frame_fit(target, sense))
    }


def _claimed_preposition(target: Target) -> set[str]:
    """The preposition after the word, if one of its senses governs it: *optar por*."""
    after = token_at(target.sentence, target.tokens[-1] + 1)
    governed = any(after.lemma in sense.frame for sense in target.entry.senses)
    return {after.lemma} if after.pos == "ADP" and governed else set()


def _weight(cue: str, weights: dict[str, float], kit: Toolkit) -> float:
    matches = kit.vocabulary.cue_matches
    return max((weight for word, weight in weights.items() if matches(cue, word)), default=0)


def gloss(target: Target, kit: Toolkit) -> str:
    """Of the sense that is meant; of the two likeliest where the sentence does not tell."""
    evidence = sense_evidence(target, kit) or dict.fromkeys(target.entry.senses, Evidence(0, 0))
    strength = {sense: round(e.frame + e.cues) for sense, e in evidence.items()}
    best = [sense for sense in strength if strength[sense] == max(strength.values())]
    return " / ".join(dict.fromkeys(sense.meaning for sense in best[:2] if sense.meaning))
