"""What every export is made from: examples, and what a reader must be told about them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from index.query.lines import Line
from index.sentence import Span
from index.store.corpus import Corpus
from kwic.corpora import credited, is_sample, sample_folders
from kwic.exports.explanations import explanation_lines
from kwic.exports.tables import Record
from simplify.levels import Level
from simplify.result import Simplified

# What a spreadsheet's row has beyond its record; the first two only if it was simplified
ADDED_COLUMNS = _EXPLANATIONS, _ADAPTED, _ORIGIN = "explanations", "adapted", "origin"


@dataclass(frozen=True)
class Example:
    result: Simplified  # without changes, if the line was not simplified
    record: Record  # what the formats for other programs hold
    marks: Sequence[Span] = ()  # the search word, in characters of the original
    source: str = ""
    id: str = ""
    lemma: str = ""  # of the search word
    pos: str = ""
    before: str = ""  # neighbouring sentences to show
    after: str = ""

    @classmethod
    def of_line(cls, line: Line, result: Simplified | None = None, context: bool = False) -> Self:
        tokens = [line.sentence.tokens[i] for i in line.marks]
        # A verb's pronoun or particle is no part of its entry in the lexicon.
        heads = [token for token in tokens if token.pos != "PRON" and token.dep != "compound:prt"]
        tokens = heads if [token.pos for token in heads] == ["VERB"] else tokens
        return cls(
            result or Simplified(line.sentence.text, [], []),
            line.record(context) | (result.record() if result else {}),
            line.mark_spans,
            line.doc,
            line.id,
            " ".join(token.lemma or token.word for token in tokens),
            tokens[0].pos if len(tokens) == 1 else "",
            *((line.before, line.after) if context else ()),
        )


@dataclass(frozen=True)
class About:
    title: str
    lang: str
    origin: str  # the name of a corpus or file
    level: Level | None = None  # None if nothing was simplified
    model_written: bool = False

    @classmethod
    def of_corpus(cls, corpus: Corpus, title: str, level: Level | None = None) -> Self:
        return cls(title or corpus.name, corpus.lang, corpus.name, level, is_sample(corpus))

    @classmethod
    def of_file(cls, name: str, lang: str, level: Level) -> Self:
        """`name` is that of an open file, which is in angle brackets for standard input."""
        if not name or name.startswith("<"):
            return cls("kwic", lang, "standard input", level)
        path = Path(name)
        is_from_sample = path.resolve().parent in map(Path.resolve, sample_folders().values())
        return cls(path.stem, lang, path.name, level, is_from_sample)

    @property
    def level_name(self) -> str:
        return self.level.name if self.level else ""

    @property
    def credit(self) -> str:
        return credited(self.origin, self.model_written)

    @property
    def colophon(self) -> str:
        adapted = f", adapted to {self.level.name}" if self.level else ""
        return f"Made with kwic from {self.credit}{adapted}."

    def row(self, example: Example) -> Record:
        """Its record in words, with what a spreadsheet has no other place for."""
        row, result = dict(example.record), example.result
        if "changes" in row:
            row["changes"] = [change.summary for change in result.changes]
            row["hard"] = [f"{word.word} {word.note}" for word in result.hard]
        if self.level:
            row[_EXPLANATIONS] = "\n".join(explanation_lines(result))
            row[_ADAPTED] = f"adapted to {self.level_name}" if result.changes else ""
        return row | {_ORIGIN: self.credit}
