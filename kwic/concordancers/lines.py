"""A line of another program's concordance, and the markup that such programs leave in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from index.readers.paragraphs import SENTENCE_END, clean

Span = tuple[int, int]

_CLOSING_TAG = re.compile(r"</([\w-]+)>")
_USUAL_STRUCTURES = {"s", "p", "g", "doc"}
_NODE_BRACKETS = re.compile(r"^<<< ?(.*?) ?>>>$")
_CLOSES = re.compile(r"[,.;:!?…)\]»”%]|['’](s|t|d|m|ll|re|ve)\b|n['’]t\b")
_OPENS = tuple("([¿¡„«“")
_TOKENISED = re.compile(r" [,.;](?: |$)")


@dataclass(frozen=True)
class ForeignLine:
    """`left` and `right` hold the spaces around `node`, so that the three join into the text."""

    left: str
    node: str
    right: str
    columns: dict[str, str]  # the others, by name

    @property
    def text(self) -> str:
        return self.left + self.node + self.right

    @property
    def node_span(self) -> Span:
        return len(self.left), len(self.left) + len(self.node)

    @property
    def protected(self) -> list[Span]:
        """The node, and a word at either end that may have been cut in two."""
        text, spans = self.text, [self.node_span]
        if text[:1].islower():
            spans.append((0, 1))
        if not SENTENCE_END.search(text[-5:]):
            spans.append((len(text) - 1, len(text)))
        return spans


def structure_tags(text: str) -> re.Pattern[str]:
    """Matches `<s>`, `</p>`, `<text_id a1>` and whatever else the text closes."""
    names = "|".join(sorted(_USUAL_STRUCTURES.union(_CLOSING_TAG.findall(text))))
    return re.compile(rf"</?(?:{names})(?:_\w+)?(?: [^<>]*)?/?>")


def tidied(lines: Sequence[ForeignLine]) -> list[ForeignLine]:
    """Lines as they were read, made into running text."""
    tags = structure_tags(" ".join(line.text for line in lines))
    cells = [
        [
            clean(tags.sub(" ", _NODE_BRACKETS.sub(r"\1", cell)))
            for cell in (x.left, x.node, x.right)
        ]
        for x in lines
    ]
    depths = [_attributes([row[i] for row in cells]) for i in range(3)]
    words = [[_words(*pair) for pair in zip(row, depths, strict=True)] for row in cells]
    is_tokenised = any(_TOKENISED.search(cell) for row in words for cell in row)
    return [
        replace(
            _spaced(line, row, is_tokenised),
            columns=line.columns | ({"tagged": clean(" ".join(raw))} if any(depths) else {}),
        )
        for line, row, raw in zip(lines, words, cells, strict=True)
    ]


def _attributes(cells: Sequence[str]) -> int:
    """How many follow each word of a column, as in `casas/NOUN/casa`."""
    counts = sorted(token.count("/") for cell in cells for token in cell.split())
    return counts[len(counts) // 4] if counts else 0


def _words(cell: str, attributes: int) -> str:
    return " ".join(token.rsplit("/", attributes)[0] or "/" for token in cell.split())


def _spaced(line: ForeignLine, cells: Sequence[str], is_tokenised: bool) -> ForeignLine:
    left, node, right = cells
    before = left and (is_tokenised or not left.endswith(_OPENS))
    after = right and (is_tokenised or not _CLOSES.match(right))
    return replace(line, left=left + " " * bool(before), node=node, right=" " * bool(after) + right)
