"""Proposes candidates from the lexicon."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from simplify.lexicon.entry import Sense, Substitute
from simplify.target import Candidate, Refusal, Target
from simplify.toolkit import Toolkit

_RELATED = 8


def generate(targets: Sequence[Target], kit: Toolkit) -> None:
    for target in targets:
        source = "formation" if target.grade.estimated else "lexicon"
        for sense in target.entry.senses:
            _add(target, sense, source, kit)
        if kit.explain:
            _add(target, Sense(substitutes=tuple(_gloss_heads(target, kit))), "gloss", kit)
            _add(target, Sense(substitutes=_related(target, kit)), "related", kit)


def _add(target: Target, sense: Sense, source: str, kit: Toolkit) -> None:
    for place, substitute in enumerate(sense.substitutes):
        phrase = kit.vocabulary.parse_phrase(substitute.text, target.entry.pos, kit.lexicon)
        candidate = Candidate(substitute.text, phrase, sense, place, substitute.loose, source)
        if candidate.is_suggestion and any(c.text == candidate.text for c in target.candidates):
            continue
        with suppress(Refusal):
            candidate.form = kit.grammar.inflect(target, candidate)
            target.candidates.append(candidate)


def _gloss_heads(target: Target, kit: Toolkit) -> Iterator[Substitute]:
    """A gloss mostly opens with the kind of thing that the word names."""
    for sense in target.entry.senses:
        words = sense.gloss.replace(",", " ").split()[:3]
        heads = (
            word for word in words if len(word) > 3 and kit.lexicon.find(word, target.entry.pos)
        )
        if (head := next(heads, "")) and head != target.entry.lemma:
            yield Substitute(head)


def _related(target: Target, kit: Toolkit) -> tuple[Substitute, ...]:
    """The words that it can replace, and those listed beside it there."""
    lemma, votes = target.entry.lemma, Counter[str]()
    for entry in kit.lexicon.mentioning(lemma):
        for sense in entry.senses if entry.pos == target.entry.pos else ():
            texts = [substitute.text for substitute in sense.substitutes]
            if lemma in texts:
                votes.update(text for text in texts if text != lemma)
                votes[entry.lemma] += (entry.level <= target.entry.level + 1) * 2
    return tuple(Substitute(text) for text, count in votes.most_common(_RELATED) if count)
