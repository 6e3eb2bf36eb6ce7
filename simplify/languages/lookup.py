"""What a language must provide for simplification, and how it is found."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Protocol, cast

from index.languages.lookup import language_module

if TYPE_CHECKING:
    from index.sentence import Sentence
    from simplify.lexicon.entry import Entry, Sense
    from simplify.lexicon.lexicon import Lexicon
    from simplify.target import Candidate, Edits, Match, Phrase, Target


class Vocabulary(Protocol):
    """`simplify/languages/CODE/vocabulary.py`: from words to entries."""

    NOUN_CLASSES: frozenset[str]  # the tags, form names and frame words of its lexicon
    FORMS: frozenset[str]
    FRAME_WORDS: frozenset[str]
    SPLIT_EXPRESSIONS: bool  # whether the grammar can replace an expression with words in between

    def is_name(self, sentence: Sentence, i: int) -> bool:
        """Whether a token may be part of a name, whatever the tagger says."""

    def entry_at(self, sentence: Sentence, i: int, lexicon: Lexicon) -> Entry | None:
        """The entry of a token, in the part of speech it has there."""

    def parts_of(self, sentence: Sentence, i: int) -> list[int]:
        """The token, and any later one whose word is part of its lemma."""

    def cue_matches(self, cue: str, word: str) -> bool:
        """Whether a word of the sentence, in lower case, counts as a sense's cue."""

    def expression_at(self, sentence: Sentence, i: int, lexicon: Lexicon) -> Match | None:
        """The longest expression that starts at a token."""

    def lemmas_of(self, word: str, lexicon: Lexicon) -> list[str]:
        """The lemmas that a word without context can be a form of, likeliest first."""

    def derive(self, lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
        """An entry for a word outside the lexicon, from the word it is formed on."""

    def parse_phrase(self, text: str, pos: str, lexicon: Lexicon) -> Phrase:
        """Take a substitute apart."""

    def is_usable(self, phrase: Phrase, pos: str) -> bool:
        """Whether the lexicon has what inflecting the phrase needs."""


class Grammar(Protocol):
    """`simplify/languages/CODE/grammar.py`: from a substitute to a correct sentence."""

    def frame_fit(self, target: Target, sense: Sense) -> float:
        """0 if the sentence rules the sense out, up to 1 if it has all that the sense needs."""

    def inflect(self, target: Target, candidate: Candidate) -> str:
        """The substitute alone, in the form of the word it replaces."""

    def realise(
        self, sentence: Sentence, target: Target, candidate: Candidate, lexicon: Lexicon
    ) -> Edits:
        """All that must change in `sentence`, which holds the earlier changes. Raises `Refusal`."""


def language_folder(lang: str) -> Path:
    return Path(__file__).parent / lang


def first_languages(lang: str) -> list[str]:
    """Those whose cognates can be told from their false friends."""
    return sorted(path.stem for path in (language_folder(lang) / "false_friends").glob("*.txt"))


def vocabulary(lang: str) -> Vocabulary:
    return cast(Vocabulary, language_module(lang, "vocabulary", "simplify"))


def grammar(lang: str) -> Grammar:
    return cast(Grammar, language_module(lang, "grammar", "simplify"))
