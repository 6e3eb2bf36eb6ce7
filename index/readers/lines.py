"""Joins hard-wrapped lines into paragraphs, but never a headline to the sentence below it."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from index.dictionary import dictionary
from index.frequency import zipf
from index.readers.language import likeliest_language
from index.readers.paragraphs import SENTENCE_END, clean, cut

_LINE_END_SOFT_HYPHEN = re.compile("\u00ad[ \t]*\r?\n[ \t]*")
_ITEM = re.compile(r"[-–—•*·▪] |[—•]|\d{1,2}[.)] |[a-z]\) ")
_BULLET = re.compile(r"^([•·▪] ?|\* )(?=\w)")
_RULE = re.compile(r"([-=_*] ?){3,}")
_FIRST_WORD = re.compile(r"\W*(\w*)")
_BROKEN_WORD = re.compile(r"([^\W\d_]+)[-‐]$")
_ABBREVIATION = re.compile(r"(^| )\W?([A-Z][a-z]{0,2}|[A-Z]{2}|[a-z])\.$")
# Articles, and the commonest prepositions and conjunctions, are at least this frequent.
_FUNCTION_WORD = 6.5
_COMMON_WORD = 3
# No program wraps at fewer characters, or at more.
_WIDTHS = range(18, 200)
_USUAL_WIDTH = 70  # or more


def split_paragraphs(text: str) -> list[str]:
    lines = [clean(line) for line in _LINE_END_SOFT_HYPHEN.sub("", text).splitlines()]
    joined = _Joiner(["" if _RULE.fullmatch(line) else line for line in lines]).paragraphs()
    return [piece for paragraph in joined for piece in cut(_BULLET.sub("", paragraph))]


def join_broken_lines(lines: Sequence[str]) -> list[str]:
    """For the lines of one paragraph of markup, between which stood a forced break."""
    if len(lines) == 1:
        return [text] if (text := clean(lines[0])) else []
    return _Joiner([clean(line) for line in lines]).paragraphs()


def starts_lower(line: str) -> bool:
    return _first_word(line).islower() and not _first_word(line)[0].isdigit()


def _first_word(line: str) -> str:
    return match[1] if (match := _FIRST_WORD.match(line)) else ""


class _Joiner:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        # A line that stops in mid-sentence shows how wide the text was wrapped.
        broken = sorted(len(a) for a, b in pairwise(lines) if a and starts_lower(b))
        longest = max(map(len, lines), default=0)
        unproven = longest if longest >= _USUAL_WIDTH else 0
        self._width = broken[len(broken) * 3 // 4] if broken else unproven

    @cached_property
    def _lang(self) -> str:
        return likeliest_language(" ".join(line[:200] for line in self._lines[:200]))

    def paragraphs(self) -> list[str]:
        paragraphs: list[list[str]] = []
        previous, gap = "", False
        for line in self._lines:
            if not line:
                gap = True
                continue
            if previous and self._continues(previous, line, gap, len(paragraphs[-1]) == 1):
                paragraphs[-1][-1] = self._line_end(previous, line)
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
            previous, gap = line, False
        return ["".join(lines) for lines in paragraphs]

    def _continues(self, line: str, following: str, gap: bool, opens: bool) -> bool:
        ended = SENTENCE_END.search(line[-5:])
        if gap:  # a page break, or double spacing
            long = len(line) >= 2 * _WIDTHS.start
            return long and not ended and starts_lower(following) and not _ITEM.match(following)
        full = self._was_full(line, following)
        if _ITEM.match(following):
            return full and not ended and not opens and following[0] not in "•*·▪"
        if starts_lower(following) or line[-1] in ",;" or _BROKEN_WORD.search(line[-40:]):
            return True
        if ended:
            return full and bool(line[-1] == ":" or _ABBREVIATION.search(line[-8:]))
        if full and not opens:
            return True
        if len(line) in _WIDTHS and self._is_function_word(line.rpartition(" ")[2]):
            return True
        # A headline may happen to fill its line. A capital on "El" or "The" gives it away.
        return full and not self._is_function_word(_first_word(following).lower())

    def _was_full(self, line: str, following: str) -> bool:
        needed = len(line) + 1 + len(following.partition(" ")[0])
        return self._width in _WIDTHS and needed > 0.9 * self._width > 0.7 * len(line)

    def _is_function_word(self, word: str) -> bool:
        return word.isalpha() and word.islower() and zipf(word, self._lang) >= _FUNCTION_WORD

    def _line_end(self, line: str, following: str) -> str:
        """The line with what joins it to the next: a space, a true hyphen or nothing."""
        if not (broken := _BROKEN_WORD.search(line[-40:])):
            return line + " "
        first, second, words = broken[1], _first_word(following), dictionary(self._lang)
        whole = first + second
        if f"{first}-{second}".lower() in words and zipf(whole, self._lang) < _COMMON_WORD:
            return line
        if whole.lower() in words or whole.capitalize() in words:
            return line[:-1]
        if self._is_function_word(second) and len(second) > 2:  # "Ein- und Ausfuhr"
            return line + " "
        are_words = all(len(part) > 2 and part.lower() in words for part in (first, second))
        is_compound = are_words and zipf(whole, self._lang) < _COMMON_WORD
        return line if is_compound or not second.islower() else line[:-1]
