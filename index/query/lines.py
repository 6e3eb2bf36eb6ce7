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

    def record(self) -> dict[str, Any]:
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
        }


def read_lines(corpus: Corpus, hits: Hits, neighbours: bool = False) -> Iterator[Line]:
    for i, (start, end) in enumerate(zip(hits.starts.tolist(), hits.ends.tolist(), strict=True)):
        first, last = corpus.bounds("sentences", start)[0], corpus.bounds("sentences", end - 1)[1]
        document, (opening, closing) = corpus.document_at(start), corpus.bounds("documents", start)
        place = f"{document.digest} {document.part} {start - opening} {end - opening}"
        yield Line(
            hashlib.sha256(place.encode()).hexdigest()[:16],
            document.name,
            start,
            end,
            corpus.sentence(first, last),
            tuple(position - first for position in hits.marked(i)),
            _text_at(corpus, first - 1) if neighbours and first > opening else "",
            _text_at(corpus, last) if neighbours and last < closing else "",
        )


def _text_at(corpus: Corpus, position: int) -> str:
    return corpus.sentence(*corpus.bounds("sentences", position)).text
