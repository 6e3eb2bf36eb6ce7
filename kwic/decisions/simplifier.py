"""A simplifier whose results follow the user's decisions."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import tee
from typing import TYPE_CHECKING

from kwic.decisions.standing import Standing
from kwic.decisions.store import stored
from kwic.simplifier import Simplifier, parsed
from simplify.passage import Passage
from simplify.result import Simplified

if TYPE_CHECKING:
    from kwic.decisions.revising import Reviser


class DecidedSimplifier(Simplifier):
    """Decisions apply after the cache, so that a new one costs no pass of the model."""

    @cached_property
    def reviser(self) -> "Reviser":
        from kwic.decisions.revising import Reviser

        return Reviser(self.toolkit)

    def passages(self, passages: Iterable[Passage]) -> Iterator[Simplified]:
        standing = Standing(stored(self.lang))
        given, pending = tee(passages)
        for passage, result in zip(given, super().passages(pending), strict=True):
            if standing.concerns(result):
                yield self.reviser.revise(parsed([passage], self.lang)[0], result, standing)
            else:
                yield result
