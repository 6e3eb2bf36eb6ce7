"""Turns text as it was saved into clean paragraphs."""

import re
import unicodedata
from collections.abc import Iterator

# The parser's memory grows with the paragraph, so a longer one is cut at a sentence end.
MAX_PARAGRAPH = 10_000

_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_SENTENCE_END = re.compile(r"""[.!?…:]["'»”’)\]]*$""")


def clean(text: str) -> str:
    """One spelling for what looks the same, on one line."""
    text = _LIGATURE.sub(lambda m: unicodedata.normalize("NFKC", m[0]), _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def split_paragraphs(text: str) -> list[str]:
    """Joins hard-wrapped lines, but never a headline to the sentence below it."""
    lines = [clean(line) for line in text.splitlines()]
    width = max(map(len, lines), default=0)
    paragraphs: list[list[str]] = []
    previous = ""
    for line in lines:
        if previous and line and _continues(previous, line, width):
            paragraphs[-1].append(line)
        elif line:
            paragraphs.append([line])
        previous = line
    return [piece for lines in paragraphs for piece in cut(" ".join(lines))]


def _continues(line: str, following: str, width: int) -> bool:
    if following[0].islower():
        return True
    was_full = len(line) + 1 + len(following.partition(" ")[0]) > 0.9 * width
    return was_full and not _SENTENCE_END.search(line)


def cut(paragraph: str) -> Iterator[str]:
    start = 0
    while len(paragraph) - start > MAX_PARAGRAPH:
        limit = start + MAX_PARAGRAPH
        end = paragraph.rfind(". ", start, limit) + 1 or paragraph.rfind(" ", start, limit)
        end = end if end > start else limit
        yield paragraph[start:end]
        start = end + (paragraph[end] == " ")
    yield paragraph[start:]
