"""Lists of words, with or without levels, from text, CSV, TSV, XLSX and kwic's own output."""

import re
from collections.abc import Iterator
from pathlib import Path

from index.errors import InputError
from index.readers.encoding import decode
from index.readers.limits import read_path, using
from index.readers.paragraphs import clean
from index.readers.tables import Rows, column, filled, is_json, read_sheets
from kwic.word_articles import ALL_ARTICLES, opening_article, without_article
from kwic.word_entries import entries, level_of, split_level
from simplify.levels import Level

_WORD_HEADERS = set(
    "lemma lemmas lema lemas word words headword palabra palabras wort wörter woord woorden mot "
    "term terms término términos begriff vocabulary vocabulario vocab vokabel vokabeln wortschatz "
    "expression expresión ausdruck keyword keywords".split()
)
_OTHER_HEADERS = set(
    "level nivel niveau stufe cefr mcer translation traducción übersetzung vertaling traduction "
    "meaning significado bedeutung betekenis definition definición pos example ejemplo beispiel "
    "notes notas español spanish spanisch spaans english inglés englisch engels deutsch german "
    "alemán duits nederlands dutch français french".split()
)
_TABLES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
_TEXT_COLUMNS = re.compile(r" *\t *| {2,}")
_MISTYPED_LEVEL = re.compile(r"[A-Z] ?\d\+?|[A-C]", re.I)
_TITLE_ROWS = 10


def read_words(path: Path, lang: str | None = None) -> list[str]:
    """Each word or phrase once, in the file's order and spelling."""
    return list(dict.fromkeys(word for word, _ in _read(path, lang, graded=False)))


def read_graded_list(path: Path, lang: str | None = None) -> dict[str, Level]:
    """By word in lower case. A word that is listed twice has the lower of its levels."""
    levels: dict[str, Level] = {}
    for word, level in _read(path, lang, graded=True):
        if level:
            levels[word.lower()] = min(level, levels.get(word.lower(), level))
    if not levels:
        raise InputError(f"{path} gives no word a level from A1 to C2, as in `arancel,B2`.")
    return levels


def _read(path: Path, lang: str | None, graded: bool) -> list[tuple[str, Level | None]]:
    with using(f"the word list {path}"):
        return [
            (without_article(entry, lang), level)
            for name, rows in _sheets(read_path(path), path.suffix.lower()).items()
            for cell, level in _cells(rows, level_of(name), graded)
            for entry in entries(cell)
        ]


def _sheets(data: bytes, suffix: str) -> dict[str, Rows]:
    if suffix in _TABLES or data.startswith(b"PK\x03\x04") or is_json(text := decode(data)):
        return read_sheets(data)
    rows = [_TEXT_COLUMNS.split(line.strip(" ")) for line in text.split("\n")]
    if max(map(filled, rows)) > 1:
        return {"": rows}
    # Commas separate words, unless a header or levels show that they separate columns.
    table = {"": [re.split(" *[,;] *", row[0]) for row in rows]}
    is_table = any(
        filled(row) > 1 and (all(map(_is_heading, row)) or any(map(level_of, row)))
        for row in table[""][:_TITLE_ROWS]
    )
    return table if is_table else {"": rows}


def _cells(rows: Rows, section: Level | None, graded: bool) -> Iterator[tuple[str, Level | None]]:
    """Each cell that holds words. A level on a row of its own holds for the rows below it."""
    rows = [[] if row and row[0].startswith("#") and filled(row) == 1 else row for row in rows]
    start = _title_length(rows)
    header = rows[start] if start < len(rows) and _is_header(rows[start]) else []
    body = rows[start + bool(header) :]
    if sum(map(bool, levels := [level_of(cell) for cell in header])) > 1:
        yield from (pair for row in body for pair in zip(row, levels, strict=False) if pair[1])
        return
    if not header and sum(map(any, body)) == 1 and not any(map(level_of, max(body, key=filled))):
        body = [[cell] for row in body for cell in row]  # one row of words
    place = _word_column(header, body)
    for number, row in enumerate(body, start + bool(header) + 1):
        word, *inline = split_level(row[place] if place < len(row) else "")
        level = next(filter(None, map(level_of, [*row, *inline])), None)
        if level and filled(row) == 1 and not inline:
            section = level
        elif graded and not level and (wrong := _mistyped_level(row, word)):
            raise InputError(f"row {number} has '{wrong}', which is no level from A1 to C2")
        else:
            yield word, level or section


def _mistyped_level(row: list[str], word: str) -> str:
    return next((cell for cell in row if cell != word and _MISTYPED_LEVEL.fullmatch(cell)), "")


def _title_length(rows: Rows) -> int:
    """How many rows stand above the header, or above the words if there is none."""
    for i, row in enumerate(rows[:_TITLE_ROWS]):
        above = max(map(filled, rows[:i]), default=0)
        if _is_header(row) and filled(row) > 1 and above <= 1:
            return i
    for i, row in enumerate(rows[:_TITLE_ROWS]):
        if any(row) and not _is_title(row, rows[i + 1 : i + _TITLE_ROWS]):
            return i
    return 0


def _is_title(row: list[str], below: Rows) -> bool:
    text = "".join(row)
    if filled(row) > 1 or level_of(text) or not any(map(any, below)):
        return False
    if _is_heading(text):
        return max(map(filled, below)) > 1
    if text.endswith(":") or (text[0].isupper() and re.search(r" \d", text)):
        return True
    if not text[0].isupper() or " " not in text:
        return False
    is_bare = entries(text) == [text] and not opening_article(text)
    set_apart = not any(below[0]) and all(map(any, below[1:3])) and is_bare
    following = next(filter(any, below))
    # Right below a phrase, a lone "palabra" may be the list's next word.
    above_header = _is_header(following) and (filled(following) > 1 or not any(below[0]))
    return set_apart or above_header or _is_heading(text.split()[0])


def _is_header(row: list[str]) -> bool:
    levels = sum(bool(level_of(cell)) for cell in row)
    if levels or any(re.fullmatch(r"[\d.,]+", cell) for cell in row[1:]):
        return levels > 1 and levels == filled(row)
    if filled(row) == 1:
        return _heading("".join(row)) in _WORD_HEADERS
    # "nivel,level" is a word and its translation; "Español,English" is a header.
    capitalised = all(cell[:1].isupper() for cell in row if cell)
    named = any(_heading(cell) in _WORD_HEADERS for cell in row)
    return named or (capitalised and any(map(_is_heading, row)))


def _heading(cell: str) -> str:
    return re.split(r" ?[(/:]", clean(cell).lower())[0]


def _is_heading(cell: str) -> bool:
    return _heading(cell) in _WORD_HEADERS or _heading(cell) in _OTHER_HEADERS


def _word_column(header: list[str], body: Rows) -> int:
    """The one headed as such, or else the first that holds words."""
    for i, cell in enumerate(header):
        if _heading(cell) in _WORD_HEADERS:
            return i
    sample = [row for row in body if any(row)][:200]
    counts = [
        sum(bool(entries(cell)) and cell not in ALL_ARTICLES for cell in cells)
        for cells in (column(sample, i) for i in range(max(map(len, sample), default=1)))
    ]
    return next(i for i, count in enumerate(counts) if count >= max(counts) / 2)
