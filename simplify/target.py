"""A hard word and its candidates, as they pass from stage to stage."""

from dataclasses import dataclass, field
from typing import NamedTuple

from index.sentence import Sentence, Span, Token
from simplify.grading import Grade
from simplify.lexicon.entry import Entry, Sense
from simplify.lexicon.lexicon import Lexicon
from simplify.passage import Passage

# New tokens by their index. A token's word may be several words, or none.
Edits = dict[int, Token]


class Match(NamedTuple):
    """An expression of the lexicon, and the tokens that it takes."""

    entry: Entry
    tokens: list[int]


class Refusal(Exception):
    """A substitute cannot be made to fit with certainty. The message says why."""


@dataclass(frozen=True)
class Phrase:
    """A substitute taken apart: *no* (before), *tener* (head), *en cuenta* (after)."""

    head: str
    before: str = ""
    after: str = ""
    preposition: str = ""
    pronominal: bool = False
    entry: Entry | None = None  # of the head


@dataclass(eq=False)
class Candidate:
    text: str
    phrase: Phrase
    sense: Sense = field(default_factory=Sense)
    place: int = 0  # among its sense's substitutes
    loose: bool = False
    # Or "formation"; a suggestion's is "related", "gloss" or "model"; "verbatim" for the word of
    # a paper's method, which comes with its edits and goes past the grammar.
    source: str = "lexicon"
    form: str = ""  # inflected
    grade: Grade | None = None
    edits: Edits = field(default_factory=dict)
    rejected: str = ""  # why, if it is
    features: dict[str, float] = field(default_factory=dict)
    confidence: float = 0.0

    @property
    def is_suggestion(self) -> bool:
        """Shown and evaluated, but too often wrong for our own method to put in a sentence."""
        return self.source in ("related", "gloss", "model")


@dataclass(eq=False)
class Target:
    passage: Passage
    tokens: list[int]  # in sentence order
    entry: Entry  # one without senses stands in for a word that the lexicon lacks
    grade: Grade
    kept: str = ""  # why it must stay, if it must
    candidates: list[Candidate] = field(default_factory=list)
    chosen: Candidate | None = None

    @property
    def sentence(self) -> Sentence:
        return self.passage.sentence

    @property
    def token(self) -> Token:
        return self.sentence.tokens[self.tokens[0]]

    @property
    def parts(self) -> list[Span]:
        """The characters of each run of its tokens: two for *führt … ein*."""
        starts = [i for i in self.tokens if i - 1 not in self.tokens]
        ends = [i + 1 for i in self.tokens if i + 1 not in self.tokens]
        return [self.sentence.span(start, end) for start, end in zip(starts, ends, strict=True)]

    @property
    def span(self) -> Span:
        """Of its first part."""
        return self.parts[0]

    @property
    def word(self) -> str:
        return " … ".join(self.sentence.text[start:end] for start, end in self.parts)

    @property
    def viable(self) -> list[Candidate]:
        return [candidate for candidate in self.candidates if not candidate.rejected]

    def loses(self, preposition: str, candidate: Candidate, lexicon: Lexicon) -> bool:
        """Whether the word governs a preposition that nothing says the candidate can take."""
        phrase, pos = candidate.phrase, self.entry.pos
        if not preposition or preposition in (*candidate.sense.frame, phrase.preposition):
            return False
        names = [candidate.text] if phrase.after else [candidate.text, phrase.head]
        return lexicon.governs(self.entry.lemma, pos, preposition) and not any(
            lexicon.governs(name, pos, preposition) for name in names
        )
