"""What German adds to a simple query: other spellings, separable verbs and *sich*."""

import re
from collections.abc import Iterator
from itertools import islice, product

import numpy as np

from index.query.pattern import Either, Repeat, Shape, series
from index.query.terms import Terms
from index.query.tokens import AllOf, AnyToken, Is, Not, Test

LETTERS = ""
CASE_MATTERS = True

# What tagging adds: two relations, and features of the verb that they belong to.
PARTICLE, REFLEXIVE = "compound:prt", "expl:pv"
SPLIT, SICH_BEFORE, SICH_AFTER = "Split=Yes", "Sich=Before", "Sich=After"

_SPELLINGS = {"ae": "ä", "oe": "ö", "ue": "ü", "Ae": "Ä", "Oe": "Ö", "Ue": "Ü", "ss": "ß"}
_SPELLINGS |= {letter: pair for pair, letter in _SPELLINGS.items()}
_UMLAUTS = dict(zip("aouAOU", "äöüÄÖÜ", strict=True))
_MAX_SPELLINGS = 32
_MAX_GAP = 60  # tokens between the parts of a verb


def other_spellings(word: str) -> Iterator[str]:
    """*Zoelle* and *Strasse*, and the reverse for Swiss and old texts."""
    pieces = re.split(f"({'|'.join(_SPELLINGS)})", word)
    options = [dict.fromkeys((piece, _SPELLINGS.get(piece, piece))) for piece in pieces]
    return map("".join, islice(product(*options), 1, _MAX_SPELLINGS))


def accented(word: str) -> Iterator[str]:
    """Only now that it is no German word may *Zoelle* stand for a lemma that has other forms."""
    umlauts = (word[:i] + _UMLAUTS[c] + word[i + 1 :] for i, c in enumerate(word) if c in _UMLAUTS)
    for spelling in (*other_spellings(word), *umlauts):
        yield from (spelling, spelling.capitalize())


def shapes(words: list[str], terms: Terms) -> list[Shape]:
    """*einführen* finds *führt … ein*, and *sich ärgern über* finds *über … ärgere ich mich*."""
    if words[0].lower() == "sich" and len(words) in (2, 3) and _feature(terms, "Sich=").ids.size:
        return _reflexive_shapes(words[1:], terms)
    if len(words) > 1 or re.search(r"[*?]", words[0]):
        return []
    verb = terms.read_first(words[0], alone=True)
    if not (particle := _particle(verb, terms)):
        return []
    split = AllOf(verb, _feature(terms, SPLIT))
    return [
        Shape(series(particle, split), 2),  # Hinzu kommt
        Shape(series(split, _gap(), particle), 1, 1),
        Shape(series(verb), 1),
    ]


def _reflexive_shapes(words: list[str], terms: Terms) -> list[Shape]:
    """A word after the verb may stand anywhere in the clause, so it is found only where it ends
    the hit or stands between the verb and its pronoun."""
    verb, sich = terms.read_first(words[0]), terms.any_of("dep", [REFLEXIVE])
    leading, trailing = (AllOf(verb, _feature(terms, f)) for f in (SICH_AFTER, SICH_BEFORE))
    gap, particle = _gap(sich), _particle(verb, terms)
    if words[1:]:
        last, near = terms.read(words[1]), _gap(terms.any_of("pos", ["PUNCT"]))
        return [
            Shape(series(leading, sich, near, last), 2, 1),
            Shape(series(leading, gap, sich, near, last), 1, 1),
            Shape(
                series(sich, near, Either((series(last, near, trailing), series(trailing, last)))),
                1,
                1,
            ),
        ]
    shapes = [Shape(series(leading, gap, sich), 1, 1), Shape(series(sich, gap, trailing), 1, 1)]
    if particle:
        split = AllOf(leading, _feature(terms, SPLIT))
        shapes.insert(0, Shape(series(split, _gap(), particle), 1, 1))
        shapes.insert(0, Shape(series(split, sich, _gap(), particle), 2, 1))
    return shapes


def _feature(terms: Terms, feature: str) -> Is:
    strings = terms.corpus.vocabulary["morph"].strings
    return Is("morph", np.flatnonzero([feature in morph for morph in strings]))


def _gap(without: Test | None = None) -> Repeat:
    return Repeat(Not(without) if without else AnyToken(), 0, _MAX_GAP)


def _particle(verb: Test, terms: Terms) -> Test | None:
    """A test for the verb's particle, if the corpus has the two apart."""
    ids = np.unique(terms.values("lemma", AllOf(verb, _feature(terms, SPLIT))))
    lemmas = terms.corpus.vocabulary["lemma"].decode(ids)
    prefixes = [lemma[:length] for lemma in lemmas for length in range(2, len(lemma) - 2)]
    if not prefixes:
        return None
    return AllOf(terms.any_of("lemma", prefixes), terms.any_of("dep", [PARTICLE]))
