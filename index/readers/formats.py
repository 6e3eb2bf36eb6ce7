"""Chooses a file's reader, and imports only that one."""

import re
from collections.abc import Iterable
from importlib import import_module

from index.document import Document
from index.errors import InputError
from index.readers.source import Source
from index.readers.unpacking import head

_READERS = {
    "plain.read_text": ".txt .text",
    "plain.read_markdown": ".md .markdown",
    "pages.read_html": ".html .htm .xhtml",
    "tei.read_xml": ".xml .tei",
    "books.read_docx": ".docx",
    "books.read_epub": ".epub",
    "pdf.read_pdf": ".pdf",
    "subtitles.read_subtitles": ".srt .vtt",
    "records.read_records": ".csv .tsv .xlsx .jsonl .ndjson .json",
    "treebanks.read_conllu": ".conllu",
    "vertical.read_vertical": ".vrt .vert .vertical",
}
_BY_SUFFIX = {suffix: name for name, suffixes in _READERS.items() for suffix in suffixes.split()}
# How a file starts, for standard input and for extensions that say nothing
_OPENINGS = {
    ".html": r"(?is)\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|body|p>)",
    ".xml": r"\s*<(\?xml|TEI|teiCorpus)",
    ".srt": r"WEBVTT|\s*\d+\s+\d+:\d\d:\d\d[,.]\d+ -->",
    ".conllu": r"(#.*\n)*1(-\d)?(\t[^\t\n]+){9}\r?\n",
    ".jsonl": r'\{\s*"',
}
_OTHER_DOCUMENTS = (".doc", ".rtf", ".odt", ".ods", ".xls", ".ppt", ".pptx", ".pages")
_TOKEN_SUFFIXES = ("", ".txt", ".tsv", ".xml")


def read_source(source: Source) -> Iterable[Document]:
    """A list, unless the format is one that is read piece by piece."""
    module, function = _BY_SUFFIX[_format(source)].split(".")
    documents: Iterable[Document] = getattr(import_module(f"index.readers.{module}"), function)(
        source
    )
    return documents


def _format(source: Source) -> str:
    start, suffix = head(source), source.suffix
    if start.startswith(b"%PDF-"):
        return ".pdf"
    if suffix in _OTHER_DOCUMENTS or start.startswith((b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise InputError(
            "it is encrypted, or in a format that kwic does not read; save it as DOCX, XLSX or text"
        )
    opening = start.decode("ascii", "ignore").replace("\0", "")
    is_open = suffix not in _BY_SUFFIX and source.named
    if source.options.columns and (is_open or suffix in _TOKEN_SUFFIXES) and "\t" in opening:
        return ".vrt"
    if suffix in _BY_SUFFIX:
        return suffix
    if not source.named and re.fullmatch(r"\.[a-z]\w{0,4}", suffix):
        raise InputError(f"kwic does not read {suffix} files; name it by itself if it is text")
    return next((kind for kind in _OPENINGS if re.match(_OPENINGS[kind], opening)), ".txt")
