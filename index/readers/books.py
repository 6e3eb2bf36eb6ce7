"""DOCX and EPUB."""

import posixpath
import re
import zipfile
from io import BytesIO
from urllib.parse import unquote

from index.document import Document
from index.errors import InputError
from index.readers.encoding import decode
from index.readers.limits import open_package, parsing
from index.readers.markup import Element, Role, name_of, paragraphs_of, parse_xml, text_of
from index.readers.pages import body_paragraphs
from index.readers.source import Source

# Tracked deletions, field codes, text boxes' older copies, and where pictures stand
_NOT_SHOWN = set(
    "del moveFrom instrText pPr rPr Fallback posOffset align pctWidth pctHeight".split()
)
_WORD_ROLES = {"p": Role.BLOCK, "br": Role.LINE_BREAK, "cr": Role.LINE_BREAK, "tab": Role.SPACED}
# XHTML may close any element at once, which an HTML parser would leave open.
_SELF_CLOSED = re.compile(r"<(title|script|style|a|span|div|textarea|iframe)\b([^<>]*)/>")


def read_docx(source: Source) -> list[Document]:
    import docx

    data = source.read()
    with parsing("DOCX"), open_package(data):
        file = docx.Document(BytesIO(data))
    # python-docx's own `paragraphs` leaves out tables, text boxes and tracked insertions.
    body = parse_xml(file.part.blob)
    for hyphen in body.iter("{*}noBreakHyphen"):
        hyphen.text = "-"
    properties = file.core_properties
    meta = {"title": properties.title, "author": properties.author}
    return [source.document(paragraphs_of(body, _word_role), meta)]


def _word_role(element: Element) -> Role:
    name = name_of(element)
    return Role.LEFT_OUT if name in _NOT_SHOWN else _WORD_ROLES.get(name, Role.INLINE)


def read_epub(source: Source) -> list[Document]:
    with parsing("EPUB"), open_package(source.read()) as book:
        container = parse_xml(book.read("META-INF/container.xml"))
        path = next(container.iter("{*}rootfile")).attrib["full-path"]
        package = parse_xml(book.read(path))
        chapters = _chapters(package, posixpath.dirname(path))
        if _encrypted(book) & set(chapters):
            raise InputError("it is encrypted (DRM)")
        pages = (_SELF_CLOSED.sub(r"<\1\2></\1>", decode(book.read(name))) for name in chapters)
        paragraphs = [paragraph for page in pages for paragraph in body_paragraphs(page)]
    fields = {"title": "title", "author": "creator", "date": "date", "publisher": "publisher"}
    found = {key: package.find(f"{{*}}metadata/{{*}}{tag}") for key, tag in fields.items()}
    return [source.document(paragraphs, {k: text_of(e) for k, e in found.items() if e is not None})]


def _chapters(package: Element, folder: str) -> list[str]:
    """In reading order, each once, without the table of contents."""
    items = {item.get("id"): item for item in package.iter("{*}item")}
    spine = (items[entry.get("idref")] for entry in package.iter("{*}itemref"))
    paths = (
        posixpath.normpath(posixpath.join(folder, unquote(item.attrib["href"])))
        for item in spine
        if "nav" not in item.get("properties", "").split() and "html" in item.get("media-type", "")
    )
    return list(dict.fromkeys(paths))


def _encrypted(book: zipfile.ZipFile) -> set[str]:
    if "META-INF/encryption.xml" not in book.namelist():
        return set()
    references = parse_xml(book.read("META-INF/encryption.xml")).iter("{*}CipherReference")
    return {unquote(reference.get("URI", "")) for reference in references}
