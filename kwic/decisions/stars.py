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
    """Those that mark any of its marked words, as in `starred_hits`."""
    text = line.sentence.text
    stars = (d for d in decisions if d.kind == "star" and d.sentence == text)
    return [d for d in stars if any(list(span) in d.spans for span in line.mark_spans)]


def starred_hits(corpus: Corpus, among: Hits | None = None) -> Hits:
    """In corpus order. Of `among`, those that share a marked word with a star."""
    stars = [decision for decision in stored(corpus.lang) if decision.kind == "star"]
    places = [_place(star, corpus) for star in stars]
    found = sorted(set(filter(None, places)))
    if among is not None:
        is_starred = np.isin(among.all_marks(), [i for marks in found for i in marks])
        return among.take(np.flatnonzero(is_starred.any(axis=1)))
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
        offsets = dict(enumerate(window.offsets, first))
        for i, start in offsets.items():
            if (
                start <= offsets[position] < start + len(star.sentence)
                and window.text.startswith(star.sentence, start)
                and corpus.bounds("sentences", i)[0] == i
            ):
                yield tuple(
                    j
                    for j, at in offsets.items()
                    if any(a <= at - start < b for a, b in star.spans)
                )


def _positions(word: str, corpus: Corpus) -> list[int]:
    return [
        segment.offset + position
        for value in corpus.vocabulary["word"].find(word).tolist()
        for segment in corpus.segments
        for position in segment.postings("word", value).tolist()
    ]
