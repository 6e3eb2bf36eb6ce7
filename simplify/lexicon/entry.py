"""A lexicon entry, and the one line of text that holds it (specified in docs/lexicon.md)."""

import re
from dataclasses import dataclass
from typing import Self

from index.errors import InputError
from simplify.levels import Level

# Any other tag is one of the language's classes of noun.
_PARTS_OF_SPEECH = {"v": "VERB", "adj": "ADJ", "adv": "ADV", "link": "LINK"}

_WORDS = r"[^\W\d_]+(?:[ '-][^\W\d_]+)*"
_SUBSTITUTE = rf"~?{_WORDS}(?::\d)?"
_HEAD = re.compile(
    rf"(?P<lemma>{_WORDS}) \| (?P<tag>adj|adv|link|[a-z]{{1,2}}) "
    r"(?P<level>[ABC][12])(?P<forms>(?: \w+=[\w-]+)*)"
)
_SENSE = re.compile(
    rf"(?:\[(?P<frame>{_WORDS})\] ?)?"
    rf"(?P<substitutes>{_SUBSTITUTE}(?:, {_SUBSTITUTE})*)?"
    rf"(?: ?\{{(?P<cues>{_WORDS})\}})?"
    r"(?: ?= (?P<gloss>[^={}\[\]~]+))?"
)


@dataclass(frozen=True)
class Substitute:
    text: str
    loose: bool = False  # loses a nuance, or fits only some contexts
    rating: int | None = None  # in how many of ten uses a second model expects it to be good


@dataclass(frozen=True)
class Sense:
    frame: frozenset[str] = frozenset()
    substitutes: tuple[Substitute, ...] = ()
    cues: tuple[str, ...] = ()
    gloss: str = ""

    @property
    def meaning(self) -> str:
        return self.gloss or ", ".join([s.text for s in self.substitutes if not s.loose][:2])

    def prepositions(self, known: frozenset[str]) -> list[str]:
        return sorted(self.frame & known)


@dataclass(frozen=True, eq=False)
class Entry:
    lemma: str
    pos: str
    gender: str  # a noun's class; in English, whether it is countable
    level: Level
    forms: dict[str, str]
    senses: tuple[Sense, ...]

    @classmethod
    def bare(cls, lemma: str, pos: str, level: Level) -> Self:
        return cls(lemma, pos, "", level, {}, ())

    @property
    def is_expression(self) -> bool:
        return " " in self.lemma


def of_gender(nouns: list[Entry], gender: str) -> Entry | None:
    """Of a lemma's entries, easiest first. With no gender given, one must be much the commoner."""
    if gender:
        return next((noun for noun in nouns if gender in noun.gender), None)
    clear = len(nouns) == 1 or (len(nouns) > 1 and nouns[0].level < nouns[1].level)
    return nouns[0] if clear else None


def parse_entry(line: str) -> Entry:
    fields = line.split(" | ")
    head = _HEAD.fullmatch(" | ".join(fields[:2]))
    if not head:
        raise InputError("expected 'lemma | tag level forms'")
    pos = _PARTS_OF_SPEECH.get(head["tag"], "NOUN")
    gender = head["tag"] if pos == "NOUN" else ""
    forms = dict(form.split("=") for form in head["forms"].split())
    senses = tuple(_parse_sense(field) for field in fields[2:])
    return Entry(head["lemma"], pos, gender, Level[head["level"]], forms, senses)


def _parse_sense(field: str) -> Sense:
    sense = _SENSE.fullmatch(field)
    if not sense or not (sense["substitutes"] or sense["gloss"]):
        raise InputError(f"expected '[frame] substitute, ~loose {{cues}} = gloss', not '{field}'")
    frame, substitutes, cues, gloss = sense.groups("")
    return Sense(
        frozenset(frame.split()),
        tuple(parse_substitute(text) for text in substitutes.split(", ") if text),
        tuple(cues.split()),
        gloss,
    )


def parse_substitute(written: str) -> Substitute:
    text, _, rating = written.lstrip("~").partition(":")
    return Substitute(text, written[0] == "~", int(rating) if rating else None)
