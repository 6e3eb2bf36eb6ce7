"""A language's lexicon. Lines are parsed when asked for, so loading takes milliseconds."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from itertools import chain
from pathlib import Path

from simplify.languages.lookup import language_folder
from simplify.levels import Level
from simplify.lexicon.entry import Entry, parse_entry

_REMEMBERED = 100_000


class Lexicon:
    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = sorted(lines)
        self._parse = cache(parse_entry)  # entries are compared by identity
        self._opening_with = lru_cache(_REMEMBERED)(self._entries_opening_with)
        self._is_substitute: dict[tuple[str, str], bool] = {}

    def __iter__(self) -> Iterator[Entry]:
        return map(self._parse, self._lines)

    def _lines_opening_with(self, text: str) -> list[str]:
        first = bisect_left(self._lines, text)
        return self._lines[first : bisect_left(self._lines, text + "\uffff", first)]

    def _entries_opening_with(self, text: str) -> list[Entry]:
        """By lemma, and then easiest first."""
        entries = map(self._parse, self._lines_opening_with(text))
        return sorted(entries, key=lambda entry: (entry.lemma, entry.level))

    def entries(self, lemma: str, pos: str = "") -> list[Entry]:
        """Easiest first."""
        return [e for e in self._opening_with(f"{lemma} | ") if not pos or e.pos == pos]

    def find(self, lemma: str, pos: str = "") -> Entry | None:
        return next(iter(self.entries(lemma, pos)), None)

    def level(self, lemma: str) -> Level | None:
        """Its easiest entry's, without parsing the senses."""
        heads = (line.split(" | ", 2)[1] for line in self._lines_opening_with(f"{lemma} | "))
        return min((Level[head.split()[1]] for head in heads), default=None)

    def mentioning(self, word: str) -> list[Entry]:
        """Those that may have `word` among their substitutes."""
        starts = (
            self._text.rfind("\n", 0, m.start()) + 1
            for m in re.finditer(f"{re.escape(word)}\\b", self._text)
        )
        lemmas = dict.fromkeys(self._text[i : self._text.index(" | ", i)] for i in starts)
        return [entry for lemma in lemmas for entry in self.entries(lemma)]

    def governs(self, lemma: str, pos: str, preposition: str) -> bool:
        """Whether one of its frames has the preposition, or it is a substitute with it."""
        if any(preposition in s.frame for entry in self.entries(lemma, pos) for s in entry.senses):
            return True
        text = f"{lemma} {preposition}"
        if (text, pos) not in self._is_substitute:
            senses = (s for e in self.mentioning(text) if e.pos == pos for s in e.senses)
            self._is_substitute[text, pos] = any(
                x.text == text for s in senses for x in s.substitutes
            )
        return self._is_substitute[text, pos]

    @cached_property
    def _text(self) -> str:
        return "\n".join(self._lines)

    def expressions(self, first_word: str, second_letter: str = "") -> list[Entry]:
        """Hundreds open with *de*. The second word's first letter leaves a few to try."""
        return [e for e in self._opening_with(f"{first_word} {second_letter}") if e.is_expression]


def lexicon_files(lang: str) -> list[Path]:
    return sorted((language_folder(lang) / "lexicon").glob("*.txt"))


@cache
def load_lexicon(lang: str) -> Lexicon:
    files = lexicon_files(lang)
    return Lexicon(chain.from_iterable(file.read_text("utf-8").splitlines() for file in files))
