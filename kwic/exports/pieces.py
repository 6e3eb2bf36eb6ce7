"""A sentence cut into runs of text, for formats that mark words by typography."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from index.sentence import Span
from kwic.exports.handout import Example
from simplify.result import Change


class Piece(NamedTuple):
    text: str
    kind: str = ""  # "node", "hard", or the kind of a change
    note: str = ""  # a hard word's level and gloss, or the other side of a change


class Aligned(NamedTuple):
    left: list[Piece]
    node: list[Piece]
    right: list[Piece]


def original(example: Example) -> list[Piece]:
    changes = ((c, c.original, c.replacement) for c in example.result.changes)
    return list(_pieces(example, changes))


def simplified(example: Example) -> list[Piece]:
    changes = ((c, c.replacement, c.original) for c in example.result.changes)
    return list(_pieces(example, changes))


def aligned(pieces: list[Piece]) -> Aligned:
    """A sentence without a search word is all on the left."""
    nodes = [i for i, piece in enumerate(pieces) if piece.kind == "node"]
    start, end = (nodes[0], nodes[-1] + 1) if nodes else (len(pieces), len(pieces))
    return Aligned(pieces[:start], pieces[start:end], pieces[end:])


def plain(pieces: Sequence[Piece]) -> str:
    return "".join(piece.text for piece in pieces)


def substitutions(example: Example) -> list[str]:
    return [change.summary for change in example.result.substitutes]


def glosses(example: Example) -> list[str]:
    """Of the hard words that stay, each once."""
    return [f"{word.word} {word.note}" for word in example.result.distinct_hard]


def notes(example: Example) -> str:
    return " · ".join([*substitutions(example), *(f"*{gloss}" for gloss in glosses(example))])


def _pieces(example: Example, changes: Iterator[tuple[Change, str, str]]) -> Iterator[Piece]:
    sentence, result = example.result.sentence, example.result
    marked = {
        span: Piece(sentence[slice(*span)], "node") for span in _joined(example.marks, sentence)
    }
    marked |= {(c.start, c.end): Piece(text, c.kind, other.strip()) for c, text, other in changes}
    for word in result.hard:
        if not any(start < word.end and word.start < end for start, end in marked):
            text = sentence[word.start : word.end]
            marked[word.start, word.end] = Piece(text, "hard", word.note)
    done = 0
    for (start, end), piece in sorted(marked.items()):
        if done < start:
            yield Piece(sentence[done:start])
        if text := piece.text.rstrip():
            yield piece._replace(text=text)
        if text != piece.text:
            yield Piece(piece.text[len(text) :])
        done = end
    if done < len(sentence):
        yield Piece(sentence[done:])


def _joined(spans: Sequence[Span], sentence: str) -> list[Span]:
    """Neighbouring words as one span."""
    joined: list[Span] = []
    for start, end in spans:
        if joined and not sentence[joined[-1][1] : start].strip():
            start = joined.pop()[0]
        joined.append((start, end))
    return joined
