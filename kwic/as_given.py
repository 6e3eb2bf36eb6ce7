"""Simplifies another program's texts: one result for each, in the characters of that very text."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import regex

from index.annotate.tagger import tag
from index.batches import batched
from index.readers.paragraphs import clean, cut
from index.sentence import Sentence, Span
from kwic.simplifier import Simplifier
from simplify.passage import Passage
from simplify.result import Simplified

_BLANK_LINE = re.compile(r"\n\s*\n")
_BATCH = 256  # texts tagged together


@dataclass(frozen=True)
class GivenText:
    text: str
    protected: Sequence[Span] = ()  # words that touch these characters never change

    @cached_property
    def _letters(self) -> list[tuple[str, Span]]:
        """What is left of each character after cleaning, and where it came from."""
        return [(clean(m[0]), m.span()) for m in regex.finditer(r"\X", self.text)]

    @cached_property
    def origins(self) -> list[Span]:
        """For each character that the tagger sees, spaces aside."""
        return [span for letters, span in self._letters for letter in letters if letter != " "]

    def paragraphs(self) -> list[str]:
        parts = (
            letters or "".join(filter(str.isspace, self.text[start:end]))
            for letters, (start, end) in self._letters
        )
        blocks = (" ".join(block.split()) for block in _BLANK_LINE.split("".join(parts)))
        return [piece for block in blocks if block for piece in cut(block)]


@dataclass(frozen=True)
class _Placed:
    """A sentence, and where in its text each of its characters came from."""

    sentence: Sentence
    origins: Sequence[Span]

    @cached_property
    def _solid(self) -> list[int]:
        return [i for i, letter in enumerate(self.sentence.text) if letter != " "]

    def span(self, start: int, end: int) -> Span:
        """A space at either end stands for all the space that the text has there."""
        text, first, last = self.sentence.text, *(bisect_left(self._solid, i) for i in (start, end))
        return (
            self.origins[first - 1][1] if text[start] == " " else self.origins[first][0],
            self.origins[last][0] if text[end - 1] == " " else self.origins[last - 1][1],
        )

    def marks(self, protected: Sequence[Span]) -> tuple[int, ...]:
        spans = (self.span(*self.sentence.span(i, i + 1)) for i in range(len(self.sentence.tokens)))
        return tuple(
            i for i, (a, b) in enumerate(spans) if any(a < d and c < b for c, d in protected)
        )


def simplify_as_given(texts: Iterable[GivenText], simplifier: Simplifier) -> Iterator[Simplified]:
    for batch in batched(texts, _BATCH):
        sentences = tag((p for given in batch for p in given.paragraphs()), simplifier.lang)
        placed = [list(_placed(given, sentences)) for given in batch]
        pairs = list(zip(batch, placed, strict=True))
        results = simplifier.passages(p for pair in pairs for p in _passages(*pair))
        for given, parts in pairs:
            yield _joined(given.text, parts, list(islice(results, len(parts))))


def _placed(given: GivenText, sentences: Iterator[Sentence]) -> Iterator[_Placed]:
    """Takes from `sentences` as many as the text has."""
    done = 0
    while done < len(given.origins):
        sentence = next(sentences)
        length = len(sentence.text.replace(" ", ""))
        yield _Placed(sentence, given.origins[done : done + length])
        done += length


def _passages(given: GivenText, parts: Sequence[_Placed]) -> Iterator[Passage]:
    texts = ["", *(part.sentence.text for part in parts), ""]
    for i, part in enumerate(parts):
        yield Passage(part.sentence, part.marks(given.protected), texts[i], texts[i + 2])


def _joined(text: str, parts: Sequence[_Placed], results: Sequence[Simplified]) -> Simplified:
    whole = Simplified(text, [], [])
    for part, result in zip(parts, results, strict=True):
        for change in result.changes:
            start, end = part.span(change.start, change.end)
            whole.changes.append(replace(change, start=start, end=end, original=text[start:end]))
        for word in result.hard:
            start, end = part.span(word.start, word.end)
            whole.hard.append(replace(word, start=start, end=end))
        whole.explanations.extend(result.explanations)
    return whole
