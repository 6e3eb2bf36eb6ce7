"""A language's lexicon. Lines are parsed when asked for, so loading takes milliseconds."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path

from simplify.languages.lookup import language_folder
from simplify.levels import Level
from simplify.lexicon.entry import Entry, parse_entry


class Lexicon:
    def __init__(self, lines: Iterable[str]) -> None:
        self._lines: dict[str, list[str]] = defaultdict(list)
        self._by_first_word: dict[str, dict[str, None]] = defaultdict(dict)
        self._parsed: dict[str, list[Entry]] = {}
        self._by_opening: dict[str, list[Entry]] = {}
        self._is_substitute: dict[tuple[str, str], bool] = {}
        for line in lines:
            lemma = line.partition(" | ")[0]
            self._lines[lemma].append(line)
            if " " in lemma:
                self._by_first_word[lemma.partition(" ")[0]][lemma] = None

    def __iter__(self) -> Iterator[Entry]:
        return (entry for lemma in self._lines for entry in self.entries(lemma))

    def entries(self, lemma: str, pos: str = "") -> list[Entry]:
        """Easiest first."""
        if lemma not in self._lines:
            return []
        if lemma not in self._parsed:
            self._parsed[lemma] = sorted(
                map(parse_entry, self._lines[lemma]), key=lambda e: e.level
            )
        return [entry for entry in self._parsed[lemma] if not pos or entry.pos == pos]

    def find(self, lemma: str, pos: str = "") -> Entry | None:
        return next(iter(self.entries(lemma, pos)), None)

    def level(self, lemma: str) -> Level | None:
        """Its easiest entry's, without parsing the senses."""
        heads = (line.split(" | ", 2)[1] for line in self._lines.get(lemma, ()))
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
        return "\n".join(line for lines in self._lines.values() for line in lines)

    def expressions(self, first_word: str, second_letter: str = "") -> list[Entry]:
        """Hundreds open with *de*. The second word's first letter leaves a few to try."""
        if first_word not in self._by_first_word:
            return []
        opening = f"{first_word} {second_letter}"
        if opening not in self._by_opening:
            lemmas = (x for x in self._by_first_word[first_word] if x.startswith(opening))
            self._by_opening[opening] = [e for lemma in lemmas for e in self.entries(lemma)]
        return self._by_opening[opening]


def lexicon_files(lang: str) -> list[Path]:
    return sorted((language_folder(lang) / "lexicon").glob("*.txt"))


@cache
def load_lexicon(lang: str) -> Lexicon:
    files = lexicon_files(lang)
    return Lexicon(line for file in files for line in file.read_text("utf-8").splitlines())
