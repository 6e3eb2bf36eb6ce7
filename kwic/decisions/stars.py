"""Starred lines: how one is described, and found again in a corpus that has changed."""

from collections.abc import Iterable, Iterator

import numpy as np

from index.query.hits import Hits
from index.query.lines import Line
from index.store.corpus import Corpus
from kwic.decisions.store import Decision, stored


def star_of(line: Line, lang: str) -> Decision:
    text, (start, end) = line.sentence.text, line.node_span
    anchor = max((token.word for token in line.sentence.tokens), key=len)  # long words are rare
    spans = [list(span) for span in line.mark_spans]
    return Decision(
        "star", lang, text[start:end], sentence=text, spans=spans, doc=line.doc, anchor=anchor
    )


def stars_on(line: Line, decisions: Iterable[Decision]) -> list[Decision]:
    text, spans = line.sentence.text, [list(span) for span in line.mark_spans]
    return [d for d in decisions if d.kind == "star" and d.sentence == text and d.spans == spans]


def starred_hits(corpus: Corpus, among: Hits | None = None) -> Hits:
    """In corpus order."""
    stars = [decision for decision in stored(corpus.lang) if decision.kind == "star"]
    places = [_place(star, corpus) for star in stars]
    found = sorted(set(filter(None, places)))
    if among is not None:
        return among.take(np.flatnonzero(np.isin(among.starts, [marks[0] for marks in found])))
    marks = np.full((len(found), max(map(len, found), default=1)), -1, np.int64)
    for row, positions in zip(marks, found, strict=True):
        row[: len(positions)] = positions
    elsewhere = places.count(())
    notes = [f"Starred lines that are not in '{corpus.name}': {elsewhere:,}."] * bool(elsewhere)
    return Hits(marks[:, 0], marks.max(axis=1) + 1, marks, notes)


def _place(star: Decision, corpus: Corpus) -> tuple[int, ...]:
    """The positions of its marked tokens; in its own document, if the sentence is in several."""
    places = list(_places(star, corpus))
    return min(places, key=lambda p: corpus.document_at(p[0]).name != star.doc, default=())


def _places(star: Decision, corpus: Corpus) -> Iterator[tuple[int, ...]]:
    """By its text, which may run over several sentences."""
    for position in _positions(star.anchor, corpus):
        if corpus.sentence(*corpus.bounds("sentences", position)).text not in star.sentence:
            continue
        opening, closing = corpus.bounds("documents", position)
        # No token is shorter than a character, so this window holds the whole line.
        first = max(opening, position - len(star.sentence))
        window = corpus.sentence(first, min(closing, position + len(star.sentence)))
        start = window.text.find(star.sentence)
        spans = [(start + a, start + b) for a, b in star.spans] if start >= 0 else []
        offsets = enumerate(window.offsets, first)
        if marks := tuple(i for i, at in offsets if any(a <= at < b for a, b in spans)):
            yield marks


def _positions(word: str, corpus: Corpus) -> list[int]:
    return [
        segment.offset + position
        for value in corpus.vocabulary["word"].find(word).tolist()
        for segment in corpus.segments
        for position in segment.postings("word", value).tolist()
    ]
