"""What English adds to a simple query: both spellings, contractions, hyphens and phrasal verbs."""

import re
from collections.abc import Iterator

from index.languages.en.spelling import variants
from index.languages.en.words import CONTRACTED, OBJECT_PRONOUNS, PARTICLES, straight
from index.query.pattern import Either, Pattern, Repeat, Shape, series
from index.query.terms import Terms
from index.query.tokens import AllOf, Not, OneOf, Test

LETTERS = ""
CASE_MATTERS = False

_OBJECT_TAGS = ("det", "adj", "noun", "propn", "pron", "num", "part", "sym", "cconj", "adv")
_LONGEST_OBJECT = 6


def other_spellings(word: str) -> Iterator[str]:
    """*organised* where the corpus has only *organizes*."""
    for variant in variants(word):
        yield variant
        from index.dictionary import dictionary

        yield dictionary("en").get(variant, variant)


def accented(word: str) -> Iterator[str]:
    return iter(())


def shapes(words: list[str], terms: Terms) -> list[Shape]:
    parts = _tokenised(words, terms)
    first, *rest = (_read(part, terms, len(parts) == 1) for part in parts)
    first = terms.restricted(first)
    found = [Shape(series(first, *rest), len(parts))]
    if len(parts) == 2 and parts[1].lower() in PARTICLES:
        verb = AllOf(first, Not(terms.any_of("pos", ["noun", "propn", "adj"])))
        found.append(Shape(series(verb, _object_and_particle(rest[0], terms)), 1, 1))
    return found


def _tokenised(words: list[str], terms: Terms) -> list[str]:
    """As the tagger splits them: *do n't*, *can not*, *long - term*."""
    parts: list[str] = []
    for word in words:
        if straight(word).lower() == "'t" and parts and parts[-1].lower().endswith("n"):
            stem = parts.pop()[:-1]
            parts += filter(None, [CONTRACTED.get(stem.lower(), stem), "n't"])
        elif len(terms.any_of("word", [word]).ids) or "|" in word:
            parts.append(word)
        elif word.lower() == "cannot":
            parts += ["can", "not"]
        else:
            parts += filter(None, re.split("(-)", word))
    return parts


def _read(word: str, terms: Terms, alone: bool) -> Test:
    if "|" in word.strip("|"):
        return OneOf(*(_read(option, terms, False) for option in word.split("|") if option))
    if "'" in (short := straight(word).lower()):
        full = terms.any_of("lemma", [CONTRACTED[short]] if short in CONTRACTED else [])
        return OneOf(terms.any_of("word", [short, short.replace("'", "’")]), full)
    test = terms.read(word, alone)
    if not variants(word):
        return test
    lemmas = terms.corpus.vocabulary["lemma"].decode(terms.values("lemma", test, most=100))
    others = [other for known in {word, *lemmas} for other in (known, *variants(known))]
    return OneOf(test, terms.any_of("lemma", others), terms.any_of("word", variants(word)))


def _object_and_particle(particle: Test, terms: Terms) -> Pattern:
    """*gave the plan up*, but not *gave a talk up the road*. A pronoun needs no parse."""
    inside = OneOf(terms.any_of("pos", _OBJECT_TAGS), terms.any_of("word", ["of", "-"]))
    parsed = AllOf(particle, terms.any_of("dep", ["prt", "compound:prt", "advmod"]))
    no_preposition = AllOf(particle, Not(terms.any_of("dep", ["prep", "case", "agent"])))
    return Either(
        (
            series(Repeat(inside, 1, _LONGEST_OBJECT), parsed),
            series(terms.any_of("word", OBJECT_PRONOUNS), no_preposition),
        )
    )
