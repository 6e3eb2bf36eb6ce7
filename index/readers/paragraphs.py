"""What a clean paragraph is. Every search imports this: keep it light."""

import re
import unicodedata
from collections.abc import Iterator

# The parser's memory grows with the paragraph, so a longer one is cut at a sentence end.
MAX_PARAGRAPH = 10_000

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colour codes
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff]"
)
# How Python hands over the accents of a command's arguments under an ASCII locale
_UNDECODED = re.compile("[\udc80-\udcff]+")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_ODD_SPACE = re.compile(r"\s{2,}|[^\S ]")
# The tokeniser's time grows with the square of a run of punctuation. No word is this long.
_LONG_RUN = re.compile(r"(?<!\S)\S{501,}")
SENTENCE_END = re.compile(r"""[.!?…:]["'»«”“’)\]]{0,3}$""")


def clean(text: str) -> str:
    """One spelling for what looks the same, on one line."""
    text = _UNDECODED.sub(
        lambda m: m[0].encode(errors="surrogateescape").decode(errors="replace"), text
    )
    text = _LIGATURE.sub(lambda m: unicodedata.normalize("NFKC", m[0]), _INVISIBLE.sub("", text))
    return _ODD_SPACE.sub(" ", unicodedata.normalize("NFC", text)).strip()


def cut(paragraph: str) -> Iterator[str]:
    paragraph = _LONG_RUN.sub(lambda run: " ".join(re.findall(".{1,500}", run[0])), paragraph)
    start = 0
    while len(paragraph) - start > MAX_PARAGRAPH:
        limit = start + MAX_PARAGRAPH
        end = paragraph.rfind(". ", start, limit) + 1 or paragraph.rfind(" ", start, limit)
        end = end if end > start else limit
        yield paragraph[start:end]
        start = end + (paragraph[end] == " ")
    yield paragraph[start:]
