"""Examples as a Word document."""

import io
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from kwic.exports.files import storable
from kwic.exports.handout import About, Example
from kwic.exports.templating import fill

_A4, _MARGIN, _INDENT = (Cm(21), Cm(29.7)), Cm(2), Cm(1)
_GREY = RGBColor(0x50, 0x50, 0x50)
_MAX_PROPERTY = 255
_BODY = b"<w:body>"
# Paragraph styles, which a teacher can change at one stroke: points of size and of space above
_STYLES = {
    "Instruction": (12, 14),
    "Item": (12, 12),
    "Options": (12, 3),
    "Note": (9.5, 2),
    "Notice": (9.5, 2),
}


def render(examples: Iterable[Example], about: About) -> bytes:
    return document("lines.xml", about, examples=examples)


def document(template: str, about: About, **values: Any) -> bytes:
    """The body comes from a template, since python-docx is slow to add thousands of paragraphs."""
    made = docx.Document()
    _add_styles(made, about.lang)
    _describe(made, about)
    made.save(empty := io.BytesIO())
    body, file = fill(template, about, **values).encode(), io.BytesIO()
    with ZipFile(empty) as parts, ZipFile(file, "w", ZIP_DEFLATED) as filled:
        for name in parts.namelist():
            part = parts.read(name)
            is_main = name == made.part.partname.membername
            filled.writestr(name, part.replace(_BODY, _BODY + body) if is_main else part)
    return file.getvalue()


def _add_styles(made: Document, lang: str) -> None:
    made.styles["Normal"].font.name = "Calibri"
    for element in made.styles.element.iter(qn("w:lang")):
        element.set(qn("w:val"), lang)
    for name, (size, above) in _STYLES.items():
        style: Any = made.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style, style.font.size = made.styles["Normal"], Pt(size)
        layout = style.paragraph_format
        layout.space_before, layout.space_after, layout.keep_together = Pt(above), Pt(0), True
        layout.left_indent = None if name in ("Instruction", "Notice") else _INDENT
        layout.first_line_indent = -_INDENT if name == "Item" else None
    for name in ("Note", "Notice", "Footer"):
        made.styles[name].font.color.rgb = _GREY
    made.styles["Footer"].font.size = Pt(8)


def _describe(made: Document, about: About) -> None:
    section, properties = made.sections[0], made.core_properties
    section.page_width, section.page_height = _A4
    section.left_margin = section.right_margin = section.top_margin = _MARGIN
    section.footer.paragraphs[0].text = storable(about.colophon)
    properties.title, properties.language = storable(about.title)[:_MAX_PROPERTY], about.lang
    properties.author = properties.comments = ""
    properties.created = properties.modified = datetime.now(UTC)
