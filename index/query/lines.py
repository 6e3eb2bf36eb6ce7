"""A hit with its sentence."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from index.query.hits import Hits
from index.sentence import Sentence
from index.store.corpus import Corpus


@dataclass(frozen=True)
class Line:
    id: str
    doc: str
    start: int  # corpus positions
    end: int
    sentence: Sentence
    marks: tuple[int, ...]  # the matched tokens, as indexes in the sentence
    before: str = ""  # neighbouring sentences of the same document
    after: str = ""

    @property
    def node_span(self) -> tuple[int, int]:
        return self.sentence.span(self.marks[0], self.marks[-1] + 1)

    @property
    def mark_spans(self) -> list[tuple[int, int]]:
        return [self.sentence.span(i, i + 1) for i in self.marks]

    def record(self, neighbours: bool = False) -> dict[str, Any]:
        text, (start, end) = self.sentence.text, self.node_span
        return {
            "id": self.id,
            "doc": self.doc,
            "start": self.start,
            "end": self.end,
            "left": text[:start],
            "node": text[start:end],
            "right": text[end:],
            "lemmas": [self.sentence.tokens[i].lemma for i in self.marks],
            "sentence": text,
        } | ({"before": self.before, "after": self.after} if neighbours else {})


def read_lines(corpus: Corpus, hits: Hits, neighbours: int = 0) -> Iterator[Line]:
    """Each line comes with that many sentences of its document before it and after it."""
    for i, (start, end) in enumerate(zip(hits.starts.tolist(), hits.ends.tolist(), strict=True)):
        first, last = corpus.bounds("sentences", start)[0], corpus.bounds("sentences", end - 1)[1]
        document, (opening, closing) = corpus.document_at(start), corpus.bounds("documents", start)
        earliest, latest = first, last
        for _ in range(neighbours):
            earliest = corpus.bounds("sentences", max(opening, earliest - 1))[0]
            latest = corpus.bounds("sentences", min(closing - 1, latest))[1]
        place = f"{document.digest} {document.part} {start - opening} {end - opening}"
        yield Line(
            hashlib.sha256(place.encode()).hexdigest()[:16],
            document.name,
            start,
            end,
            corpus.sentence(first, last),
            tuple(position - first for position in hits.marked(i)),
            corpus.text(earliest, first) if earliest < first else "",
            corpus.text(last, latest) if last < latest else "",
        )
