"""Another program's lines, simplified, with the columns that they came with."""

import hashlib
from collections.abc import Iterator, Sequence

from kwic.as_given import GivenText, simplify_as_given
from kwic.concordancers.lines import ForeignLine
from kwic.exports.handout import ADDED_COLUMNS, Example
from kwic.simplifier import Simplifier

_SOURCE_COLUMNS = ("file", "reference", "text id", "text_id", "doc", "docname", "filename")


def simplified_examples(lines: Sequence[ForeignLine], simplifier: Simplifier) -> Iterator[Example]:
    results = simplify_as_given((GivenText(x.text, x.protected) for x in lines), simplifier)
    for line, result in zip(lines, results, strict=True):
        ours = {"left": line.left, "node": line.node, "right": line.right} | result.record()
        taken = {*ours, *ADDED_COLUMNS}
        theirs = {"input_" * (key in taken) + key: value for key, value in line.columns.items()}
        sources = (value for key, value in line.columns.items() if key.lower() in _SOURCE_COLUMNS)
        id = hashlib.sha256(f"{line.node_span}{line.text}".encode()).hexdigest()[:16]
        yield Example(result, theirs | ours, [line.node_span], next(sources, ""), id, line.node)
