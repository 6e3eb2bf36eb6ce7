"""Marks on a sentence and its simplification. Brackets and stars make them read without colour."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from index.sentence import Span
from kwic.exports.explanations import explained
from kwic.views.concordance import NODE_STYLE
from kwic.views.terminal import plain, printable
from simplify.result import Simplified

REPLACED_STYLE, SUBSTITUTE_STYLE, HARD_STYLE = "magenta", "bold green", "yellow"
LEGEND = Text.assemble(
    ("[word]", REPLACED_STYLE), " → ", ("[easier word]", SUBSTITUTE_STYLE), "   ",
    ("{agreement}", "green"), "   ", ("hard word*", HARD_STYLE), " left as it is",
)  # fmt: skip


class Marked(NamedTuple):
    text: Text
    node: Span  # where the search word stands in `text`


class _Mark(NamedTuple):
    start: int
    end: int
    text: str
    style: str


def mark_original(result: Simplified, nodes: Sequence[Span]) -> Marked:
    changes = [_change(c.start, c.end, c.original, c.kind, REPLACED_STYLE) for c in result.changes]
    return _apply(result.sentence, changes, nodes)


def mark_simplified(result: Simplified, nodes: Sequence[Span]) -> Marked:
    changes = [
        _change(c.start, c.end, c.replacement, c.kind, SUBSTITUTE_STYLE) for c in result.changes
    ]
    hard = [
        _Mark(word.end, word.end, "*", HARD_STYLE)
        if any(c.start < word.end and word.start < c.end for c in result.changes)
        else _Mark(word.start, word.end, f"{result.sentence[word.start : word.end]}*", HARD_STYLE)
        for word in result.hard
    ]
    return _apply(result.sentence, changes + hard, nodes)


def _change(start: int, end: int, text: str, kind: str, style: str) -> _Mark:
    word = text.rstrip()
    opening, closing = "[]" if kind == "substitute" else "{}"
    shown = f"{opening}{word}{closing}{text[len(word) :]}" if word else ""
    return _Mark(start, end, shown, style if kind == "substitute" else style.removeprefix("bold "))


def _apply(sentence: str, marks: Iterable[_Mark], nodes: Sequence[Span]) -> Marked:
    node_marks = [_Mark(start, end, sentence[start:end], NODE_STYLE) for start, end in nodes]
    text, done, bounds = Text(), 0, []
    for mark in sorted([*marks, *node_marks]):
        text.append(printable(sentence[done : mark.start]))
        if mark.style == NODE_STYLE:
            bounds += [len(text), len(text) + len(mark.text)]
        text.append(printable(mark.text), mark.style)
        done = max(done, mark.end)
    text.append(printable(sentence[done:]))
    return Marked(text, (min(bounds, default=0), max(bounds, default=0)))


def glosses(result: Simplified) -> Text:
    """One note for each hard word that stays."""
    return Text("  ").join(
        plain(f"*{word.word}", HARD_STYLE) + plain(f" {word.note}", "dim")
        for word in result.distinct_hard
    )


def explanations(result: Simplified) -> Iterable[Text]:
    for word, why, verdicts in explained(result):
        yield plain(word, "bold") + plain(f" {why}")
        yield from (plain(f"  {verdict}", "dim") for verdict in verdicts)
