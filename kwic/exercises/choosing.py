"""Which of a word's lines make the best items."""

from collections.abc import Callable
from itertools import islice

from index.query.criteria import OPENERS
from index.sentence import CONTENT
from kwic import api
from kwic.exercises.expectation import expectation, vector
from kwic.exercises.slots import Slot, inflecting_slot, whole_slot
from simplify.hardness import lemma_is_hard
from simplify.toolkit import Toolkit

_SPARE_LINES = 7  # weighed for each word, beyond the number wanted
_LINES_PER_SLOT = 10  # read in search of a usable one
# What counts against a line, on the scale of `Expectation.support`; our own judgement
_PER_PLACE, _PER_HARD_WORD, _PER_EXTRA_TOKEN, _FRAGMENT = 0.01, 0.03, 0.01, 0.5
_LONG = 30


def best_slots(found: api.Concordance, wanted: int, inflecting: bool, kit: Toolkit) -> list[Slot]:
    """Of the best examples, first those whose context points to the answer. Not yet simplified."""
    size = min(wanted, len(found)) + _SPARE_LINES
    lines = found.sorted("best", size * _LINES_PER_SLOT, kit.learner).lines(context=1)
    made = (inflecting_slot(line, kit) if inflecting else whole_slot(line) for line in lines)
    slots = list(islice((slot for slot in made if slot and slot.is_fair), size))
    fillings = kit.scorer.fill([slot.gap() for slot in slots])
    is_hard = lemma_is_hard(kit.lang, kit.learner)
    worth = {
        slot: expectation(filling, kit.lang).support(vector(slot.answer, kit.lang))
        - _penalty(slot, is_hard)
        - _PER_PLACE * place
        for place, (slot, filling) in enumerate(zip(slots, fillings, strict=True))
    }
    return sorted(slots, key=lambda slot: -worth[slot])


def _penalty(slot: Slot, is_hard: Callable[[str], bool]) -> float:
    sentence = slot.line.sentence
    others = (token for i, token in enumerate(sentence.tokens) if i not in slot.tokens)
    return (
        _PER_HARD_WORD * sum(token.pos in CONTENT and is_hard(token.lemma) for token in others)
        + _PER_EXTRA_TOKEN * max(0, len(sentence.tokens) - _LONG)
        + _FRAGMENT * _is_fragment(sentence.text)
    )


def _is_fragment(text: str) -> bool:
    return not text.lstrip("".join(OPENERS) + " ")[:1].isupper() or text.endswith(("…", "...", ":"))
