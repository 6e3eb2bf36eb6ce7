"""What a clean paragraph is. Every search imports this: keep it light."""

import re
import unicodedata
from collections.abc import Iterator

# The parser's memory grows with the paragraph, so a longer one is cut at a sentence end.
MAX_PARAGRAPH = 10_000

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
SENTENCE_END = re.compile(r"""[.!?…:]["'»«”“’)\]]{0,3}$""")


def clean(text: str) -> str:
    """One spelling for what looks the same, on one line."""
    text = _LIGATURE.sub(lambda m: unicodedata.normalize("NFKC", m[0]), _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", text).split())


def cut(paragraph: str) -> Iterator[str]:
    start = 0
    while len(paragraph) - start > MAX_PARAGRAPH:
        limit = start + MAX_PARAGRAPH
        end = paragraph.rfind(". ", start, limit) + 1 or paragraph.rfind(" ", start, limit)
        end = end if end > start else limit
        yield paragraph[start:end]
        start = end + (paragraph[end] == " ")
    yield paragraph[start:]
