"""Parses XML and HTML without touching a file or the network, and flattens them to paragraphs."""

from collections.abc import Callable, Iterator
from enum import Enum, auto

from lxml import etree

from index.errors import InputError
from index.readers.encoding import decode
from index.readers.limits import MAX_MARKUP, check_size, parsing
from index.readers.lines import join_broken_lines

Element = etree._Element


class Role(Enum):
    BLOCK = auto()  # starts and ends a paragraph
    INLINE = auto()
    SPACED = auto()  # within a paragraph, but never within a word
    LINE_BREAK = auto()
    JOIN = auto()  # a line break inside a word
    LEFT_OUT = auto()


# Stand-ins in the flattened text. XML cannot hold them, and `decode` refuses them.
_PARAGRAPH, _LINE, _JOIN = "\x01", "\x02", "\x03"
_MARKS = {Role.BLOCK: _PARAGRAPH, Role.SPACED: " ", Role.LINE_BREAK: _LINE, Role.JOIN: _JOIN}


def parse_xml(data: bytes) -> Element:
    """Entities that the file itself spells out are expanded, as far as libxml2 allows."""
    check_size(len(data), MAX_MARKUP)
    parser = etree.XMLParser(
        encoding="utf-8",
        resolve_entities="internal",
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
    )
    with parsing("XML"):
        return etree.fromstring(decode(data).lstrip().encode(), parser)


def parse_html(text: str) -> Element:
    check_size(len(text), MAX_MARKUP)
    parser = etree.HTMLParser(
        encoding="utf-8", no_network=True, remove_comments=True, remove_pis=True
    )
    root = etree.fromstring(text.encode(), parser)
    # The parser would go on, leaving out the rest of the page.
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise InputError("it nests over 256 elements deep, or has 10 MB of text in one")
    return etree.Element("html") if root is None else root


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def text_of(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def paragraphs_of(root: Element, role_of: Callable[[Element], Role]) -> list[str]:
    parts = "".join(_flattened(root, role_of)).split(_JOIN)
    joined = "".join([*(part.strip().rstrip("-¬") for part in parts[:-1]), parts[-1].lstrip()])
    return [p for block in joined.split(_PARAGRAPH) for p in join_broken_lines(block.split(_LINE))]


def _flattened(element: Element, role_of: Callable[[Element], Role]) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if (role := role_of(child)) is not Role.LEFT_OUT:
            yield _MARKS.get(role, "")
            yield from _flattened(child, role_of)
            yield "" if role is Role.LINE_BREAK else _MARKS.get(role, "")
        yield child.tail or ""
