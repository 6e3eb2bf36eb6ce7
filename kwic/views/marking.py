"""Marks on a sentence and its simplification. Brackets and stars make them read without colour."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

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
    node: tuple[int, int]  # where the search word stands in `text`


class _Mark(NamedTuple):
    start: int
    end: int
    text: str
    style: str


def mark_original(result: Simplified, nodes: Sequence[tuple[int, int]]) -> Marked:
    changes = [_change(c.start, c.end, c.original, c.kind, REPLACED_STYLE) for c in result.changes]
    return _apply(result.sentence, changes, nodes)


def mark_simplified(result: Simplified, nodes: Sequence[tuple[int, int]]) -> Marked:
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


def _apply(sentence: str, marks: Iterable[_Mark], nodes: Sequence[tuple[int, int]]) -> Marked:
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
    """One note for each hard word that stays. A tilde marks an estimated level."""
    notes = [
        plain(f"*{word.word}", HARD_STYLE)
        + plain(f" {'~' * word.estimated}{word.level}{': ' * bool(word.gloss)}{word.gloss}", "dim")
        for word in {word.word.lower(): word for word in result.hard}.values()
    ]
    return Text("  ").join(notes)


def explanations(result: Simplified) -> Iterable[Text]:
    for about in result.explanations:
        why = " ({lemma}) is {level} ({source}), hard at {learner}; {outcome}.".format_map(about)
        yield plain(about["word"], "bold") + plain(why)
        verdicts: dict[str, str] = {}
        suggested = [c["form"] for c in about["candidates"] if c["suggestion"] and c["rejected"]]
        for c in about["candidates"]:
            short = f", below {about['threshold']:.2f}" * (c["confidence"] < about["threshold"])
            if not (c["suggestion"] and c["rejected"]):
                verdict = c["rejected"] or f"confidence {c['confidence']:.2f}{short}"
                verdicts.setdefault(c["form"], verdict)
        yield from (plain(f"  {form}: {verdict}", "dim") for form, verdict in verdicts.items())
        if suggested:
            yield plain(f"  unchecked suggestions: {', '.join(suggested[:5])}", "dim")
