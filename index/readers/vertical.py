"""Vertical files, as CWB and Sketch Engine read them: a token or a tag on each line."""

import html
import re
import unicodedata
from collections.abc import Iterator, Sequence
from operator import itemgetter

from index.document import Document
from index.errors import InputError
from index.readers.encoding import decode_lines
from index.readers.source import Source
from index.readers.tokens import MAX_DOCUMENT, token_table
from index.sentence import ATTRIBUTES

_TAG = re.compile(r"<(/?)([?!]|[^\W\d][\w:.-]*+)([^\t]*)>")
_ATTRIBUTE = re.compile(r"""(?<![\w:.-])([\w:.-]+)=(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_ENTITY = re.compile(r"&(lt|gt|amp|quot|apos);")
_DOCUMENTS = ("text", "doc")
_BLOCKS = ("p", "head", "u", "sp", "speaker", "div", "item")
_REMEMBERED_LINES = 500_000
_OVERRUN = 10_000  # tokens to wait for a sentence's end before a long text is cut anyway


def check_columns(columns: Sequence[str]) -> None:
    """A name that the store has no column for skips that column."""
    kept = [name for name in columns if name in ATTRIBUTES]
    if "word" not in kept or len(set(kept)) < len(kept):
        raise InputError(
            f"The columns must name `word`, and may name each of {', '.join(ATTRIBUTES[1:])} "
            "once. Write - for a column to leave out."
        )


def read_vertical(source: Source) -> Iterator[Document]:
    return _Reader(source).documents()


class _Reader:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._columns = source.options.columns or ["word"]
        self._outer: dict[str, str] | None = None  # the attributes of the file's first tag
        self._meta: dict[str, str] = {}
        self._rows: list[tuple[str, ...]] = []
        self._starts: list[int] = []
        self._glued: list[int] = []
        self._has_sentences = False

    def documents(self) -> Iterator[Document]:
        # Most lines have been seen before. Sharing their strings saves both time and memory.
        known: dict[str, tuple[str, ...]] = {}
        rows, before = self._rows, 0
        for lines in decode_lines(self._source.stream):
            for number, line in enumerate(lines, before + 1):
                if row := known.get(line):
                    rows.append(row)
                elif line == "<s>" or line == "</s>":
                    self._has_sentences = True
                    self._starts.append(len(rows))
                elif tag := _TAG.fullmatch(line.strip()):
                    yield from self._tag(*tag.groups())
                elif line.strip():
                    rows.append(known.setdefault(line, self._row(line, number)))
                elif not self._has_sentences:
                    self._starts.append(len(rows))
            before += len(lines)
            if len(known) > _REMEMBERED_LINES:
                known.clear()
            if len(rows) > MAX_DOCUMENT:
                last = self._starts[-1] if self._starts else 0
                yield from self._finish(last if len(rows) - last < _OVERRUN else len(rows))
        yield from self._finish(len(rows))

    def _row(self, line: str, number: int) -> tuple[str, ...]:
        text = _ENTITY.sub(lambda match: html.unescape(match[0]), line) if "&" in line else line
        row = [cell.strip() for cell in unicodedata.normalize("NFC", text).split("\t")]
        if not self._source.options.columns and any(row[1:]):
            raise InputError("it has several columns; name them, as in --columns word,lemma,pos")
        if len(row) < len(self._columns) and not self._rows:
            raise InputError(
                f"line {number} has {len(row)} of the {len(self._columns)} tab-separated columns "
                "that --columns names"
            )
        row += [""] * (len(self._columns) - len(row))
        if not row[self._columns.index("word")]:
            raise InputError(f"line {number} has no word")
        return tuple(row)  # which the garbage collector soon stops tracking

    def _tag(self, closing: str, name: str, rest: str) -> Iterator[Document]:
        name, size = name.lower(), len(self._rows)
        if name in _DOCUMENTS:
            yield from self._finish(size)
            # A <text> inside a <doc>, or the reverse, adds to its attributes.
            self._meta = {} if closing else ({} if size else self._meta) | _attributes(rest)
        elif name == "s":
            self._has_sentences = True
            self._starts.append(size)
        elif name == "g":
            self._glued += [size - 1] if size and not closing else []
        elif name in _BLOCKS:
            self._starts.append(size)
        elif self._outer is None and not size and name[0].isalpha():
            self._outer = _attributes(rest)
        if self._outer is None and name[0].isalpha():
            self._outer = {}

    def _finish(self, size: int) -> Iterator[Document]:
        """The first `size` tokens as a document."""
        if not size:
            return
        rows = self._rows[:size]
        del self._rows[:size]
        strings = {
            name: list(map(itemgetter(i), rows))
            for i, name in enumerate(self._columns)
            if name in ATTRIBUTES
        }
        glued = [i for i in self._glued if i < size]
        table = token_table(strings, self._starts, glued, self._has_sentences)
        self._starts, self._glued = [], [i - size for i in self._glued[len(glued) :]]
        self._has_sentences = self._has_sentences and bool(self._rows)
        meta = (self._outer or {}) | self._meta
        yield self._source.document(table, meta, key=self._meta.get("id", ""))


def _attributes(text: str) -> dict[str, str]:
    return {name: html.unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(text)}
