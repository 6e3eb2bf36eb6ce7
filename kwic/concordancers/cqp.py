"""What CQP's `cat` prints: `  1042: left <node> right`."""

import re
from collections import Counter

from index.errors import InputError
from index.readers.paragraphs import clean
from kwic.concordancers.lines import ForeignLine, structure_tags

# The line's number (`set PrintOptions num`), its corpus position, and `PrintStructures`
_LINE = re.compile(
    r"\s*(?:\d+\.\s+(?=\d+: ))?(?:(?P<position>\d+): ?)?"
    r"(?:(?P<structures>(?:<\w+ [^<>]*> ?)+): ?)?(?P<text>.*)"
)
_STRUCTURE = re.compile(r"<(\w+) ([^<>]*)>")
_NODE = re.compile(r"<([^\s<>/](?:[^<>]*[^\s<>])?) *>|< +([^<>]*[^\s<>])>")
_ALIGNED = re.compile(r"-->([\w-]+): ?(.*)")
_CHATTER = re.compile(r"\s*(#.*|CQP version.*|\d+ matches\.|-::-EOL-::-|```.*)?\s*")


def read_cqp(text: str) -> list[ForeignLine] | None:
    """None if the text is no such concordance."""
    numbered = enumerate(map(clean, text.split("\n")), 1)
    rows = [(number, row) for number, row in numbered if not _CHATTER.fullmatch(row)]
    hits = [match for _, row in rows if not _ALIGNED.match(row) and (match := _LINE.match(row))]
    marked = [match for match in hits if _NODE.search(match["text"])]
    has_positions = sum(bool(match["position"]) for match in marked) > len(hits) / 2
    if not has_positions and (len(marked) < max(2, len(hits)) or "</" in text):
        return None
    tags = structure_tags(text)
    usual = Counter(node[0] for match in marked for node in _nodes(match["text"], tags))
    lines: list[ForeignLine] = []
    for number, row in rows:
        if (aligned := _ALIGNED.match(row)) and lines:
            lines[-1].columns[aligned[1]] = aligned[2].strip()
        elif line := _line(row, tags, usual):
            lines.append(line)
        else:
            raise InputError(f"line {number} has no <search word>, as CQP's other lines have")
    return lines


def _nodes(text: str, tags: re.Pattern[str]) -> list[re.Match[str]]:
    """The search word may itself be spelt like a tag."""
    return list(_NODE.finditer(tags.sub(" ", text))) or list(_NODE.finditer(text))


def _line(row: str, tags: re.Pattern[str], usual: Counter[str]) -> ForeignLine | None:
    parts = _LINE.match(row)
    if not parts or not (nodes := _nodes(parts["text"], tags)):
        return None
    node = max(nodes, key=lambda node: usual[node[0]])  # the context may have brackets of its own
    columns = {"position": parts["position"]} if parts["position"] else {}
    columns |= dict(_STRUCTURE.findall(parts["structures"] or ""))
    left, right = node.string[: node.start()], node.string[node.end() :]
    return ForeignLine(left, node[1] or node[2], right, columns)
