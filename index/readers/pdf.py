"""The text layer of a PDF, without running heads and page numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2

from index.document import Document
from index.errors import InputError
from index.readers.limits import MAX_FILE, check_size
from index.readers.lines import split_paragraphs
from index.readers.source import Source

# PDFium drops the line break after a word-final hyphen, and puts one of these in their place.
_HYPHEN = re.compile("[\x02\ufffe]")
_LINE = re.compile("[^\r\n\x02\ufffe]+[\x02\ufffe]?")
_PAGE_NUMBER = re.compile(
    r"\W*((p[áa]g(ina|e)?|seite)\W*)?\d{1,4}(\W*(de|of|von)?\W*\d+)?[ –—-]*", re.I
)
_MARGIN_LINES = 2
# A headline's type differs from the text's by at least this ratio.
_NEW_SIZE = 1.15


class _Line(NamedTuple):
    text: str
    size: float


def read_pdf(source: Source) -> list[Document]:
    try:
        pdf = pypdfium2.PdfDocument(source.read())
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (
            pypdfium2.raw.FPDF_ERR_PASSWORD,
            pypdfium2.raw.FPDF_ERR_SECURITY,
        )
        raise InputError("it is encrypted" if is_locked else "it is a damaged PDF") from error
    with closing(pdf):
        pages, size = [], 0
        for page in pdf:
            with closing(page):
                pages.append(list(_lines(page.get_textpage())))
            check_size(size := size + sum(len(line.text) for line in pages[-1]), MAX_FILE)
        meta = {key.lower(): pdf.get_metadata_value(key) for key in ("Title", "Author")}
    if not (paragraphs := split_paragraphs("".join(_laid_out(_without_margins(pages))))):
        raise InputError("it has no text layer; if it is scanned, run it through OCR first")
    return [source.document(paragraphs, meta)]


def _lines(page: Any) -> Iterator[_Line]:
    for line in _LINE.finditer(page.get_text_range()):
        if line[0].strip():
            places = (line.start() + len(line[0]) * i // 4 for i in (1, 2, 3))
            yield _Line(_HYPHEN.sub("-", line[0]), max(_height(page, i) for i in places))


def _height(page: Any, place: int) -> float:
    index = pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex(page, place)
    _, bottom, _, top = page.get_charbox(index, loose=True) if index >= 0 else (0, 0, 0, 0)
    return float(top - bottom)


def _without_margins(pages: list[list[_Line]]) -> list[_Line]:
    seen = Counter(
        pattern
        for page in pages
        for pattern in {_pattern(line) for line in page[:_MARGIN_LINES] + page[-_MARGIN_LINES:]}
    )
    repeated = max(2, len(pages) * 0.4)  # left and right pages may differ
    return [
        line
        for page in pages
        for i, line in enumerate(page)
        if _MARGIN_LINES <= i < len(page) - _MARGIN_LINES
        or not (_PAGE_NUMBER.fullmatch(line.text) or _is_running(line, seen, repeated))
    ]


def _is_running(line: _Line, seen: Counter[str], repeated: float) -> bool:
    return seen[_pattern(line)] >= repeated and not re.search(r"[a-z]{3}[.?!]\s*$", line.text)


def _pattern(line: _Line) -> str:
    return re.sub(r"\d+", "0", line.text.strip())


def _laid_out(lines: list[_Line]) -> Iterator[str]:
    for line, following in pairwise([*lines, *lines[-1:]]):
        small, large = sorted([line.size, following.size])
        yield line.text + ("\n\n" if large > _NEW_SIZE * small > 0 else "\n")
