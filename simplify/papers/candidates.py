"""What the three papers share in generation: the masked model's words, put in as they are."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from math import exp

from Stemmer import Stemmer

from index.dictionary import dictionary
from index.sentence import Sentence, Token
from simplify.lexicon.entry import Sense
from simplify.scoring.pairs import Slot, suggest
from simplify.target import Candidate, Edits, Phrase, Target
from simplify.toolkit import Toolkit

# Pieces to ask for. In a multilingual model many are fragments, or another language's words.
_TOP_PIECES = 200
# A shorter stem opens too many unrelated words.
_SHORTEST_ROOT = 4
_ONE_SENSE = Sense()


def placed(target: Target, word: str) -> Edits:
    """In place of the target's first token. Its others, such as a verb's particle, go."""
    tokens, (first, *others) = target.sentence.tokens, target.tokens
    return {first: replace(tokens[first], word=word)} | {
        i: replace(tokens[i], word="") for i in others
    }


def edited(sentence: Sentence, edits: Edits, start: int = 0, end: int | None = None) -> list[Token]:
    """Its tokens from `start` up to `end`, after the edits."""
    tokens: list[Token] = []
    for i in range(len(sentence.tokens))[max(0, start) : end]:
        token = edits.get(i, sentence.tokens[i])
        if token.word:
            tokens.append(token)
        elif tokens:
            tokens[-1] = replace(tokens[-1], space=token.space)
    return tokens


def slot_of(target: Target, earlier: Edits | None = None) -> Slot:
    """The target in its sentence, which may hold `earlier` changes."""
    sentence, i = target.sentence, target.tokens[0]
    edits = (earlier or {}) | placed(target, "_")
    left, right = edited(sentence, edits, 0, i + 1), edited(sentence, edits, i)
    word = target.word.replace(" … ", " ")
    return Slot(Sentence(left).text[:-1], word, Sentence(right).text[1:])


def add_candidates(
    targets: Sequence[Target], slots: Sequence[Slot], kit: Toolkit, top: int, masked: float = 0.0
) -> None:
    """Gives each target the model's `top` words, with their probabilities as confidence."""
    suggested = suggest(slots, kit.scorer, _TOP_PIECES, masked)
    for target, scores in zip(targets, suggested, strict=True):
        target.candidates = [
            Candidate(
                kit.grader.lemma_of(word),
                Phrase(word),
                _ONE_SENSE,
                place,
                source="verbatim",
                form=word,
                edits=placed(target, word),
                confidence=exp(score),
            )
            for place, (word, score) in enumerate(islice(_known(scores, target, kit).items(), top))
        ]


def _known(scores: Mapping[str, float], target: Target, kit: Toolkit) -> dict[str, float]:
    """Those that a dictionary has, with a capital only if the target has one."""
    words: dict[str, float] = {}
    listed = dictionary(kit.lang)
    for text, score in scores.items():
        word = text.capitalize() if target.word[0].isupper() else text.lower()
        if word in listed or word.lower() in listed:
            words.setdefault(word, score)
    return words


@cache
def _stemmer(lang: str) -> Stemmer:
    return Stemmer(lang)


def shares_stem(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    """By Snowball's stems, one of which may go on where the other ends."""
    words = [target.token.word.lower(), candidate.form.lower()]
    short, long = sorted(_stemmer(kit.lang).stemWords(words), key=len)
    same = short == long or (len(short) >= _SHORTEST_ROOT and long.startswith(short))
    same_lemma = candidate.text.lower() in (target.token.lemma.lower(), target.entry.lemma.lower())
    return "is a form of the word itself" if same or same_lemma else ""
