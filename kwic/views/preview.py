"""The original lines, on screen while the first ones are simplified."""

from collections.abc import Iterator
from itertools import islice

from index.query.lines import Line
from kwic.simplifier import Simplifier, passage_of
from kwic.views.concordance import concordance
from kwic.views.terminal import meanwhile, stdout
from simplify.result import Simplified


def with_preview(
    lines: Iterator[Line], simplifier: Simplifier
) -> Iterator[tuple[Line, Simplified]]:
    first = list(islice(lines, stdout().height))
    if simplifier.has_cached(map(passage_of, first)):
        yield from simplifier.lines(first)
    else:
        with meanwhile(concordance(first, stdout().width)):
            results = list(simplifier.lines(first))
        yield from results
    yield from simplifier.lines(lines)
