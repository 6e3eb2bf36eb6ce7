"""Simple queries: lemmas, inflected forms and phrases, with wildcards and alternatives."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from index.errors import QueryError
from index.languages.lookup import searching
from index.query.hits import Hits
from index.query.matcher import match
from index.query.pattern import Shape, series
from index.query.terms import Terms
from index.store.corpus import Corpus

_SUGGESTIONS = 5
# Similarity, from 0 to 100, that one slip in a word of four letters leaves.
_NEAR = 70


def simple_search(corpus: Corpus, query: str, pos: str = "") -> Hits:
    """`pos` is the part of speech of a phrase's first word."""
    terms = Terms(corpus)
    terms.restriction = terms.any_of("pos", tag_names(corpus, pos)) if pos else None
    shapes = [
        shape
        for phrase in re.split(r"\s+\|\s*|\|\s+", query)
        for shape in _shapes(list(_words(phrase, terms)), terms)
    ]
    hits = _merged([_marked(match(corpus, s.pattern, within_sentence=True), s) for s in shapes])
    suggestions = [] if len(hits) else [_suggestion(corpus, word) for word in terms.missing[:3]]
    return replace(hits, notes=list(dict.fromkeys([*terms.notes, *suggestions])))


def tag_names(corpus: Corpus, typed: str) -> list[str]:
    """The corpus's parts of speech, for some typed in any case with commas between."""
    tags = {tag.strip().lower() for tag in typed.split(",")}
    known = corpus.vocabulary["pos"].strings[1:]
    for tag in tags - {name.lower() for name in known}:
        listed = f"Its tags are {', '.join(sorted(known))}." if known else "It has no tags."
        raise QueryError(f"This corpus has no part of speech '{tag}'. {listed}")
    return [name for name in known if name.lower() in tags]


def _words(phrase: str, terms: Terms) -> Iterator[str]:
    """Punctuation is a token of its own, unless the corpus has the word with it: *EE.UU.*"""
    for word in phrase.split():
        if word.isalnum() or len(terms.any_of("word", [word]).ids):
            yield word
        else:
            yield from re.findall(r"[\w*?|]+(?:[-.][\w*?|]+)*|['’]\w+|\S", word)


def _shapes(words: list[str], terms: Terms) -> list[Shape]:
    if not words:
        raise QueryError("The query, or one of its alternatives, is empty.")
    if len(words) == 1 and "|" in words[0].strip("|"):
        options = filter(None, words[0].split("|"))
        return [shape for option in options for shape in _shapes([option], terms)]
    if own := searching(terms.corpus.lang).shapes(words, terms):
        return own
    first = terms.read_first(words[0], len(words) == 1)
    return [Shape(series(first, *map(terms.read, words[1:])), len(words))]


def _marked(hits: Hits, shape: Shape) -> Hits:
    if not shape.closing:
        return hits
    opening = hits.starts[:, None] + np.arange(shape.opening)
    return replace(hits, marks=np.c_[opening, hits.ends[:, None] + np.arange(-shape.closing, 0)])


def _merged(parts: list[Hits]) -> Hits:
    """In corpus order. Of hits that share a start or an end, the first part's stays."""
    if len(parts) == 1:
        return parts[0]
    marks = None
    if any(part.marks is not None for part in parts):
        each = [part.all_marks() for part in parts]
        width = max(m.shape[1] for m in each)
        marks = np.concatenate(
            [np.pad(m, ((0, 0), (0, width - m.shape[1])), constant_values=-1) for m in each]
        )
    hits = Hits(
        np.concatenate([part.starts for part in parts]),
        np.concatenate([part.ends for part in parts]),
        marks,
    )
    hits = hits.take(np.sort(np.unique(hits.ends, return_index=True)[1]))
    return hits.take(np.unique(hits.starts, return_index=True)[1])


def _suggestion(corpus: Corpus, word: str) -> str:
    from rapidfuzz import fuzz, process

    attribute = corpus.headword
    strings, counts = corpus.vocabulary[attribute].folded().strings, corpus.frequencies(attribute)
    near = process.extract(word.lower(), strings, scorer=fuzz.ratio, score_cutoff=_NEAR, limit=30)
    # A common word is likelier to be the one meant.
    ranked = sorted(near, key=lambda found: -found[1] - 2 * np.log1p(counts[found[2]]))
    names = list(dict.fromkeys(name for name, _, i in ranked if counts[i]))[:_SUGGESTIONS]
    return f"'{word}' does not occur." + f" Near words: {', '.join(names)}." * bool(names)
