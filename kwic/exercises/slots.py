"""Where a line can have its gap."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from index.frequency import zipf
from index.query.lines import Line
from index.sentence import CONTENT, Span
from kwic.exercises.forms import form_of
from kwic.exports.handout import Example
from kwic.simplifier import parsed
from simplify.passage import Passage
from simplify.result import Simplified
from simplify.scoring.scorer import Gap
from simplify.stages.identify import units, word_target
from simplify.target import Target
from simplify.toolkit import Toolkit

# Words that share this many first letters, and all but the shorter one's ending, are one family.
_SHORTEST_STEM, _ENDING = 4, 3
_SUGGESTIONS = 40


@dataclass(frozen=True, eq=False)
class Slot:
    line: Line
    tokens: list[int]  # those that the gap hides, which stand together
    target: Target | None  # if other words can be inflected for the gap
    result: Simplified

    @property
    def span(self) -> Span:
        return self.line.sentence.span(self.tokens[0], self.tokens[-1] + 1)

    @property
    def answer(self) -> str:
        """Without the capital that opens a sentence, which would mark it out in a bank."""
        text, first = (
            self.result.sentence[slice(*self.span)],
            self.line.sentence.tokens[self.tokens[0]],
        )
        return text[0].lower() + text[1:] if first.lemma.islower() and not text.isupper() else text

    def gap(self, fillers: Sequence[str] = ()) -> Gap:
        """In the simplified sentence alone, since a learner sees no more."""
        text, (start, end) = self.result.text, self.span
        opening = self.result.moved(start)
        return Gap(text[:opening].rstrip(), text[opening + end - start :], fillers, _SUGGESTIONS)

    def gives_away(self, text: str) -> bool:
        """Whether the text holds the answer, another form of it, or a word of its family."""
        hidden = [self.line.sentence.tokens[i] for i in self.tokens]
        telling = [token for token in hidden if token.pos in CONTENT] or hidden
        own = {name.lower() for token in telling for name in (token.word, token.lemma) if name}
        return any(are_kin(a, b) for a in re.findall(r"\w+", text.lower()) for b in own) or bool(
            re.search(rf"(?i)(?<!\w){re.escape(self.answer)}(?!\w)", text)
        )

    @property
    def is_fair(self) -> bool:
        gap = self.gap()
        others = (t.lemma for i, t in enumerate(self.line.sentence.tokens) if i not in self.tokens)
        return not self.gives_away(" ".join([gap.left, gap.right, *others]))

    def example(self) -> Example:
        """Without the glosses that would give the answer away."""
        hard = [replace(w, gloss="") if self.gives_away(w.gloss) else w for w in self.result.hard]
        whole = Example.of_line(self.line, replace(self.result, hard=hard))
        return replace(whole, marks=[self.span])


def are_kin(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    stem = max(_SHORTEST_STEM, len(short) - _ENDING)
    is_inside = len(short) >= _SHORTEST_STEM and short in long
    return one == other or is_inside or (len(short) >= stem and long.startswith(short[:stem]))


def whole_slot(line: Line) -> Slot | None:
    """For a word bank: all of the hit, if it stands together."""
    tokens = list(line.marks)
    return Slot(line, tokens, None, _unchanged(line)) if _together(tokens) else None


def inflecting_slot(line: Line, kit: Toolkit) -> Slot | None:
    """For distractors. The grammar has understood the gap if it can make the answer itself."""
    for target in _targets(line, kit):
        slot = Slot(line, target.tokens, target, _unchanged(line))
        made = form_of(target.entry, target, kit)
        if _together(target.tokens) and made.lower() == slot.answer.lower():
            return slot
    return None


def _targets(line: Line, kit: Toolkit) -> Iterator[Target]:
    """An expression that the hit covers; then the hit's content words, the rarest first."""
    (passage,) = parsed([Passage(line.sentence, line.marks)], kit.lang)
    tokens = passage.sentence.tokens
    if len(line.marks) > 1:
        yield from (
            unit
            for unit in units(passage, kit)
            if unit.entry.is_expression and set(unit.tokens) <= set(line.marks)
        )
    content = (i for i in line.marks if tokens[i].pos in CONTENT)
    for i in sorted(content, key=lambda i: zipf(tokens[i].lemma, kit.lang)):
        target = word_target(passage, i, kit)
        listed = {entry.pos for entry in kit.lexicon.entries(target.entry.lemma)}
        if not listed or target.entry.pos in listed:  # else the tag is wrong
            yield target


def _together(tokens: list[int]) -> bool:
    return tokens == list(range(tokens[0], tokens[-1] + 1))


def _unchanged(line: Line) -> Simplified:
    return Simplified(line.sentence.text, [], [])
