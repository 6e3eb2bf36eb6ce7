"""From words to an exercise: finds their lines, keeps the most telling, and adds the options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from math import ceil
from random import Random
from typing import Unpack

from index import progress
from index.store.corpus import Corpus
from kwic import api
from kwic.exercises.choosing import best_slots
from kwic.exercises.distractors import distractors
from kwic.exercises.exercise import DEFAULT_OPTIONS, DEFAULT_PER_WORD, Exercise, Item
from kwic.exercises.slots import Slot
from kwic.selection import Selection
from kwic.simplifier import Simplifier
from simplify.passage import Learner

_NAMED_WORDS = 5  # in the note on those without a star


@dataclass(frozen=True)
class Plan:
    per_word: int = DEFAULT_PER_WORD
    options: int = DEFAULT_OPTIONS  # 0 for a word bank
    seed: int = 0
    selection: Selection = field(default_factory=Selection)


def build(
    words: Sequence[str],
    corpus: Corpus,
    learner: Learner,
    plan: Plan,
    **settings: Unpack[api.Settings],
) -> Exercise:
    """The seed decides the order and the wrong options, but not the sentences.

    Among starred lines, the empty word stands for all of them.
    """
    learner = replace(learner, keep=learner.keep.union(filter(None, words)))
    builder = _Builder(api.simplifier_for(corpus.lang, learner, corpus, **settings), corpus, plan)
    items: list[Item] = []
    with progress.task("Making items", len(words)) as advance:
        for word in words:
            items += builder.items(word)
            advance(1)
    builder.random.shuffle(items)
    if plan.options:
        items = _with_answers_spread(items, plan.options, builder.random)
    return Exercise(
        corpus.lang, items, [*dict.fromkeys(builder.notes), *_unstarred_note(builder.unstarred)]
    )


def _unstarred_note(words: Sequence[str]) -> list[str]:
    more = len(words[_NAMED_WORDS:])
    named = ", ".join(map(repr, words[:_NAMED_WORDS])) + f" and {more:,} more" * bool(more)
    return [f"No starred lines for {named}."] if words else []


def _with_answers_spread(items: list[Item], size: int, random: Random) -> list[Item]:
    """Each letter is right about as often as any other. The answers come first in `items`."""
    places = random.sample([*range(size)] * ceil(len(items) / size), len(items))
    return [
        replace(item, options=[*item.options[1 : i + 1], item.answer, *item.options[i + 1 :]])
        for item, i in zip(items, places, strict=True)
    ]


class _Builder:
    def __init__(self, simplifier: Simplifier, corpus: Corpus, plan: Plan) -> None:
        self._simplifier, self._kit = simplifier, simplifier.toolkit
        self._corpus, self._plan = corpus, plan
        self._used: set[str] = set()  # sentences and options, none of which should come twice
        self.random = Random(plan.seed)
        self.notes: list[str] = []
        self.unstarred: list[str] = []

    def items(self, word: str) -> list[Item]:
        """From starred lines first, since someone has looked at those."""
        selection, wanted = self._plan.selection, self._plan.per_word
        found = api.search(word, self._corpus, selection=selection)
        if selection.starred and word and not found:
            self.unstarred.append(word)
            return []
        starred = api.search(word, self._corpus, selection=replace(selection, starred=True))
        items = list(islice(self._items(starred), wanted))
        if not selection.starred:
            items += islice(self._items(found), wanted - len(items))
        self.notes += found.notes
        if len(items) < (min(wanted, len(found) or 1) if selection.starred else wanted):
            self.notes.append(self._shortfall(word, len(items), len(found)))
        return items

    def _shortfall(self, word: str, made: int, hits: int) -> str:
        kind = f"{'starred ' * self._plan.selection.starred}line{'s' * (hits != 1)}"
        counts = f"Items{f' for {word!r}' * bool(word)}: {made}, from {hits:,} {kind}."
        if made == hits:
            return counts
        why = "A line is left out if it shows the answer twice, splits it or is already used"
        advice = ", or if no wrong options fit its grammar (try --bank)" * bool(self._plan.options)
        return f"{counts} {why}{advice}."

    def _items(self, found: api.Concordance) -> Iterator[Item]:
        size = self._plan.options
        for slot in self._slots(found):
            wrong = distractors(slot, size - 1, self._used, self._kit, self.random) if size else []
            options = [slot.answer, *wrong] if size else []
            if len(options) == size:
                self._used.update([slot.result.sentence, *wrong])
                yield Item(slot.example(), slot.answer, options)

    def _slots(self, found: api.Concordance) -> Iterator[Slot]:
        """Only the lines that are reached get simplified."""
        for slot in best_slots(found, self._plan.per_word, bool(self._plan.options), self._kit):
            if slot.result.sentence not in self._used:
                ((_, result),) = self._simplifier.lines([slot.line])
                if (simplified := replace(slot, result=result)).is_fair:
                    yield simplified
