"""The texts of the app: a row of the list, the two sentences, and what is known of a word."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from index.query.lines import Line
from index.sentence import Span
from kwic.browser.session import Row, Session
from kwic.views.concordance import crop_left, marked_sentence
from kwic.views.decisions import summary
from kwic.views.marking import Marked, mark_original, mark_simplified
from kwic.views.terminal import plain
from simplify.result import Simplified

if TYPE_CHECKING:
    from simplify.target import Target

Marker = Callable[[Simplified, Sequence[Span]], Marked]

# Narrower than this, the list has room for the simplified line only.
_TWO_COLUMNS_FROM = 110
_DIVIDER = " │ "
_PICKED = "reverse"


def list_row(line: Line, session: Session, width: int) -> Text:
    row = session.row(line)
    state = "·" if not row else "→" if session.shown(row).changes else " "
    margin = Text.assemble(("★" if session.stars(line) else " ", "yellow"), (f"{state} ", "green"))
    original = simplified = Marked(marked_sentence(line), line.node_span)
    if row:
        original, simplified = (
            mark(session.shown(row), line.mark_spans) for mark in (mark_original, mark_simplified)
        )
    if width < _TWO_COLUMNS_FROM:
        return Text.assemble(margin, _aligned(simplified, width - margin.cell_len))
    half = (width - margin.cell_len - len(_DIVIDER)) // 2
    right = _aligned(simplified, half) if row else Text()
    return Text.assemble(margin, _aligned(original, half), (_DIVIDER, "dim"), right)


def _aligned(marked: Marked, width: int) -> Text:
    text, (start, _) = marked
    row = crop_left(text[:start], max(1, (width - 8) // 2)) + text[start:]
    row.truncate(width, overflow="ellipsis", pad=True)
    return row


def sentence(mark: Marker, result: Simplified, nodes: Sequence[Span], word: Span | None) -> Text:
    """With the word at those characters of the original picked out."""
    text = mark(result, nodes).text
    if word:
        spans = [word, *((c.start, c.end) for c in result.changes if c.start <= word[0] < c.end)]
        start, end = min(span[0] for span in spans), max(span[1] for span in spans)
        text.stylize(_PICKED, _place(mark, result, start), _place(mark, result, end))
    return text


def picked_row(text: Text, console: Console, width: int) -> int:
    """The row of a wrapped `sentence` on which its word starts."""
    rows = enumerate(text.wrap(console, max(1, width)))
    return next((i for i, row in rows if any(s.style == _PICKED for s in row.spans)), 0)


def _place(mark: Marker, result: Simplified, position: int) -> int:
    """Where a position of the original lies in the marked text: the length of what precedes it."""
    changes = [change for change in result.changes if change.end <= position]
    hard = [word for word in result.hard if word.end <= position]
    return len(mark(Simplified(result.sentence[:position], changes, hard), ()).text)


def headword(word: "Target", session: Session) -> Text:
    from simplify.stages.senses import gloss

    meaning = gloss(word, session.reviser.kit)
    level = f" {'~' * word.grade.estimated}{word.grade.level.name}"
    return Text.assemble(
        plain(word.entry.lemma, "bold"), (level, "cyan"), plain(f"  {meaning}".rstrip())
    )


def outcome(word: "Target", row: Row, session: Session) -> Text:
    from kwic.decisions.revising import change_of, hard_word_of

    shown, decision = session.shown(row), session.standing.about(word)
    change, hard = change_of(word, shown), hard_word_of(word, shown)
    if decision and decision.kind == "known":
        return plain("You know this word.", "green")
    if decision and decision.replacement == (change.substitute if change else ""):
        reach = "always" if decision.always else "in this line"
        return plain(f"Your decision, {reach}: {summary(decision)}", "green")
    if change:
        others = f" Or: {', '.join(change.alternatives)}" * bool(change.alternatives)
        return plain(f"→ {change.replacement}, {change.confidence:.0%} sure.{others}", "dim")
    return plain(f"Stays: {hard.reason}." if hard else "", "dim")
