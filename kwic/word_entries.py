"""What a cell of a word list names, without the endings and notes that teachers write in it."""

import re

from index.readers.paragraphs import clean
from kwic.word_articles import opening_article
from simplify.levels import Level

# "B2", "b2+", "B1.2", "Nivel B1", and "B1/B2", which counts as the first
_LEVEL = r"(?:(?:nivel|level|niveau|stufe|cefr|mcer) )?([ABC][12])(?:\+|\.\d| ?[-–/] ?[ABC][12])?"
_LEVEL_ALONE = re.compile(rf"\W*{_LEVEL}\W*", re.I)
_LEVEL_WITHIN = re.compile(rf"(?<!\w){_LEVEL}(?!\w)", re.I)
_MARKER = re.compile(r"^(\d+[.)]\s*|\d+ |[-–•*·] +|•)")
_NOTE = re.compile(r"\([^()]*\)|\[[^][]*\]|(?<= )(m|f|n|pl|adj|adv|v)\.(?!\w)")
_MARKUP = re.compile(r"</?\w+>|&nbsp;|\*\*")
_TRANSLATION = re.compile(r" [-–—] |[:=→]")
# What dictionaries add after a word: a feminine or plural ending, or a German noun's article
_ENDING = re.compile(r"""[-–¨"].*|as?|e|e?n|e?s|in|der|die|das""")


def level_of(cell: str) -> Level | None:
    match = _LEVEL_ALONE.fullmatch(cell)
    return Level[match[1].upper()] if match else None


def split_level(cell: str) -> list[str]:
    """*arancel (B2)* and *B2: arancel* as two cells."""
    match = _LEVEL_WITHIN.search(cell)
    if not match or level_of(cell):
        return [cell]
    return [f"{cell[: match.start()]} {cell[match.end() :]}".strip(" :=-–,;()[]"), match[0]]


def entries(cell: str) -> list[str]:
    text = _TRANSLATION.split(_NOTE.sub("", _MARKER.sub("", clean(_MARKUP.sub(" ", cell)))))[0]
    first, *others = (part for item in re.split("[,;]", text) for part in _alternatives(item))
    parts = [first, *(part for part in others if not _ENDING.fullmatch(part))]
    words = (part.strip(" '\"«»“”„¿?¡!.…") for part in parts)
    return [word for word in words if any(map(str.isalpha, word)) and not level_of(word)]


def _alternatives(item: str) -> list[str]:
    """*bonito/a* holds two, and *el/la estudiante* one."""
    item = " ".join(item.split())
    article = opening_article(item)
    first, *others = (part.strip() for part in item.removeprefix(article).split("/"))
    return [article + first, *others]
