"""TEI and other XML: the header as metadata, notes left out, and `<w>` annotation kept."""

from collections.abc import Iterator
from functools import lru_cache

from index.document import Document
from index.readers.markup import Element, Role, name_of, paragraphs_of, parse_xml, text_of
from index.readers.paragraphs import clean
from index.readers.source import Source
from index.readers.tokens import token_table
from index.sentence import TokenTable

_XML = "{http://www.w3.org/XML/1998/namespace}"
_LEFT_OUT = set(
    "teiHeader header metadata meta note footnote fw del figDesc desc vocal kinesic incident gap "
    "rdg speaker facsimile standOff linkGrp spanGrp formula binaryObject".split()
)
_BLOCKS = set("p para head headline ab u sp lg div item cell list table row stage body".split())
_INLINE = set(
    "hi emph foreign name persName placeName orgName rs date num term ref q said choice corr reg "
    "expan add supplied unclear app lem c g pc b i em strong span a".split()
)
# In a <choice>, each gives way to the editor's reading.
_SOURCE_READINGS = ("sic", "orig", "abbr")
_TOKENS = ("w", "pc", "c")
_HEADER = {
    "title": ["titleStmt/title"],
    "author": ["titleStmt/author"],
    "date": ["setting/date", "creation/date", "sourceDesc//date"],
    "publisher": ["sourceDesc//publisher"],
}


def read_xml(source: Source) -> list[Document]:
    root = parse_xml(source.read())
    texts = list(root.iter("{*}TEI")) or _repeated_texts(root)
    try:
        return [
            _document(source, text, place * (len(texts) > 1)) for place, text in enumerate(texts, 1)
        ]
    finally:
        _is_mixed.cache_clear()


def _repeated_texts(root: Element) -> list[Element]:
    """A root that holds nothing but texts is a collection of them."""
    names = {name_of(child) for child in root}
    return list(root) if names and names <= {"text", "doc", "document", "article"} else [root]


def _document(source: Source, text: Element, place: int) -> Document:
    meta = _metadata(text)
    key = meta.get("id", str(place)) if place else ""
    if (table := _annotated(text)) is not None:
        return source.document(table, meta, key=key)
    return source.document(paragraphs_of(text, _role), meta, key=key)


def _metadata(text: Element) -> dict[str, str]:
    meta = {str(k).removeprefix(_XML): v for k, v in text.items() if k[0] != "{" or _XML in k}
    for header in text.iterchildren("{*}header", "{*}metadata", "{*}meta"):
        meta |= {name_of(field): text_of(field) for field in header if not len(field)}
    for key, paths in _HEADER.items():
        found = (e for path in paths for e in text.iterfind(_in_header(path)))
        own = (e for e in found if e.get(f"{_XML}lang") in (None, text.get(f"{_XML}lang")))
        if value := next(filter(None, (e.get("when") or text_of(e) for e in own)), ""):
            meta[key] = value
    return meta


def _in_header(path: str) -> str:
    return "{*}teiHeader//" + "/".join(step and "{*}" + step for step in path.split("/"))


def _role(element: Element) -> Role:
    name, parent = name_of(element), element.getparent()
    assert parent is not None
    if name in _LEFT_OUT or element.get("type") == "notes":
        return Role.LEFT_OUT
    if name_of(parent) == "choice":
        others = any(name_of(reading) not in _SOURCE_READINGS for reading in parent)
        return Role.LEFT_OUT if name in _SOURCE_READINGS and others else Role.INLINE
    if name in ("lb", "pb", "cb", "br"):
        return Role.JOIN if element.get("break") == "no" else Role.SPACED
    if name in ("l", "w"):
        return Role.INLINE if name == "w" and _is_mixed(parent) else Role.SPACED
    is_inline = name in _INLINE or (name not in _BLOCKS and _is_mixed(parent))
    return Role.INLINE if is_inline else Role.BLOCK


@lru_cache(256)
def _is_mixed(element: Element) -> bool:
    """Whether text stands between its children, which are then part of a sentence."""
    return any(text and text.strip() for text in (element.text, *(child.tail for child in element)))


def _annotated(text: Element) -> TokenTable | None:
    """Its tokens, if they have lemmas and make up most of its text."""
    if text.find(".//{*}w[@lemma]") is None:
        return None
    rows: list[tuple[str, str, str, str]] = []
    starts, glued, loose = [], [], 0
    for element, outside in _walk(text):
        loose += outside
        if element is None:
            starts.append(len(rows))
        elif word := clean("".join(element.itertext())):
            join = element.get("join", "")
            glued += [len(rows) - 1] * (join in ("left", "both") and bool(rows))
            glued += [len(rows)] * (join in ("right", "both"))
            rows.append(_row(word, element))
    if loose >= sum(len(row[0]) for row in rows):
        return None
    strings = {
        name: [row[i] for row in rows] for i, name in enumerate(("word", "lemma", "pos", "morph"))
    }
    return token_table(strings, starts, glued, text.find(".//{*}s") is not None)


def _walk(element: Element) -> Iterator[tuple[Element | None, int]]:
    """Each token, and None where a sentence must end, with the characters left outside tokens."""
    for child in element:
        name = name_of(child)
        if name in _TOKENS:
            yield child, len((child.tail or "").strip())
        elif name in _BLOCKS or name == "s":
            yield None, len((child.text or "").strip())
            yield from _walk(child)
            yield None, 0
        elif _role(child) is not Role.LEFT_OUT:
            yield from _walk(child)


def _row(word: str, element: Element) -> tuple[str, str, str, str]:
    """A contraction holds its parts, and takes the annotation of the first."""
    tagged = next((w for w in element.iter("{*}w") if w.get("lemma")), element)
    features = clean(tagged.get("msd", "")).split("|")
    universal = [f.removeprefix("UPosTag=") for f in features if f.startswith("UPosTag=")]
    pos = universal[0] if universal else tagged.get("pos") or tagged.get("type", "")
    morph = "|".join(f for f in features if not f.startswith("UPosTag="))
    lemma = tagged.get("lemma", "" if name_of(element) == "w" else word)
    return word, clean(lemma), clean(pos), morph
