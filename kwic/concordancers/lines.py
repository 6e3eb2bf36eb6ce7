"""A line of another program's concordance, and the markup that such programs leave in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from index.readers.paragraphs import SENTENCE_END, clean
from index.sentence import Span

_CLOSING_TAG = re.compile(r"</([\w-]+)>")
_USUAL_STRUCTURES = {"s", "p", "g", "doc"}
_NODE_BRACKETS = re.compile(r"^<<< ?(.*?) ?>>>$")
# Which way a quotation mark faces depends on the language, and its partner may have been cut
# off. So one that stands against a word belongs to that word, and any other to the node.
_QUOTES = "\"'«»“”„‘’‚"
_CLOSES = re.compile(rf"[,.;:!?…)\]%]|[{_QUOTES}]++(?![\w(¿¡])|['’](s|t|d|m|ll|re|ve)\b|n['’]t\b")
_OPENS = re.compile(rf"(?:[(\[¿¡]|(?<![^\s(\[¿¡—])[{_QUOTES}]+)$")
_TAG = re.compile(r"[A-Z][A-Z\d.$]")  # how NOUN, VLfin and N.Reg start
_TOKENISED = re.compile(rf" [,.;](?: |$)| [{_QUOTES}] ")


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
    cells = [_untagged(line, tags) for line in lines]
    context = _attributes([cell for left, _, right in cells for cell in (left, right)])
    depths = (context, _node_attributes([node for _, node, _ in cells], context), context)
    words = [[_words(*pair) for pair in zip(row, depths, strict=True)] for row in cells]
    is_tokenised = any(_TOKENISED.search(cell) for row in words for cell in row)
    return [
        replace(
            _spaced(line, row, is_tokenised),
            columns=line.columns | ({"tagged": clean(" ".join(raw))} if any(depths) else {}),
        )
        for line, row, raw in zip(lines, words, cells, strict=True)
    ]


def _untagged(line: ForeignLine, tags: re.Pattern[str]) -> tuple[str, str, str]:
    """The search word may itself be spelt like a tag."""
    left, node, right = (
        clean(tags.sub(" ", _NODE_BRACKETS.sub(r"\1", cell)))
        for cell in (line.left, line.node, line.right)
    )
    return left, node or clean(line.node), right


def _node_attributes(nodes: Sequence[str], context: int) -> int:
    """As many as in the context, unless the node alone has tags, as `km/h` and `TCP/IP` do not."""
    own = _attributes(nodes)
    fields = (token.rsplit("/", own) for node in nodes for token in node.split())
    is_tagged = any(not word.isupper() and any(map(_TAG.match, others)) for word, *others in fields)
    return own if is_tagged and not context else min(own, context)


def _attributes(cells: Sequence[str]) -> int:
    """How many follow each word of a column, as in `casas/NOUN/casa`."""
    counts = sorted(token.count("/") for cell in cells for token in cell.split())
    return counts[len(counts) // 4] if counts else 0


def _words(cell: str, attributes: int) -> str:
    return " ".join(token.rsplit("/", attributes)[0] or "/" for token in cell.split())


def _spaced(line: ForeignLine, cells: Sequence[str], is_tokenised: bool) -> ForeignLine:
    left, node, right = cells
    before = left and (is_tokenised or not _OPENS.search(left))
    after = right and (is_tokenised or not _CLOSES.match(right))
    return replace(line, left=left + " " * bool(before), node=node, right=" " * bool(after) + right)
