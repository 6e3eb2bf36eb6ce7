"""Reads one word of a simple query as a test on a token."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from index.dictionary import dictionary
from index.languages.lookup import searching
from index.query.strings import matching
from index.query.tokens import AllOf, Is, OneOf, Test
from index.store.corpus import Corpus
from index.store.positions import no_positions
from index.store.segment import Integers
from index.store.vocabulary import fold

# A lemma with less of a form's tokens than this is taken for the tagger's mistake.
_MIN_SHARE = 0.05
# What taggers write for a word that they have no lemma for
_NO_LEMMA = ("", "_", "--", "<unknown>", "@card@", "@ord@")
_SAMPLE = 5_000


class Terms:
    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.restriction: Test | None = None  # on a phrase's first word
        self.notes: list[str] = []
        self.missing: list[str] = []  # words that occur nowhere
        self._language = searching(corpus.lang)

    def any_of(self, attribute: str, strings: Iterable[str]) -> Is:
        """In any case."""
        vocabulary, wanted = (
            self.corpus.vocabulary[attribute].folded(),
            set(map(str.lower, strings)),
        )
        if len(wanted) > 8:
            return Is(attribute, np.flatnonzero([s in wanted for s in vocabulary.strings]))
        found = [vocabulary.find(string) for string in wanted]
        return Is(attribute, np.concatenate([no_positions(), *found]))

    def values(self, attribute: str, test: Test, most: int | None = None) -> Integers:
        """An attribute's id at each token that passes, or at about `most` of each segment's."""
        parts = [no_positions()]
        for segment in self.corpus.segments:
            found = test.positions(segment)
            parts.append(segment[attribute][found[:: len(found) // most + 1 if most else 1]])
        return np.concatenate(parts)

    def forms(self, test: Test) -> set[str]:
        """The word forms that pass it, in lower case."""
        ids = np.flatnonzero(np.bincount(self.values("word", test)))
        return {word.lower() for word in self.corpus.vocabulary["word"].decode(ids)}

    def read(self, typed: str, alone: bool = False) -> Test:
        """In a phrase, the other words settle most doubts about which lemma is meant."""
        if "|" in typed.strip("|"):
            return OneOf(*(self.read(option) for option in typed.split("|") if option))
        if re.search(r"\*|\?.|\w\?", typed):
            return self._wildcard(typed)
        for word in self._spellings(typed):
            if test := self._word(word, typed, alone):
                return test
        self.missing.append(typed)
        return Is("word", no_positions())

    def read_first(self, typed: str, alone: bool = False) -> Test:
        return self.restricted(self.read(typed, alone))

    def restricted(self, test: Test) -> Test:
        """For the word of a phrase that --pos speaks of."""
        return AllOf(test, self.restriction) if self.restriction else test

    def _wildcard(self, typed: str) -> Test:
        expression = re.escape(typed).replace(r"\*", ".*").replace(r"\?", ".")
        return Is("word", matching(self.corpus.vocabulary["word"], expression, case=True))

    def _spellings(self, typed: str) -> Iterator[str]:
        """What to look for, in order. The dictionary is loaded only if the first fails."""
        yield typed
        yield from self._language.other_spellings(typed)
        listed = dictionary(self.corpus.lang)
        cases = (typed, typed.lower(), typed.capitalize())
        if lemmas := [listed[word] for word in cases if word in listed]:
            yield from lemmas
            return
        letters = self._language.LETTERS
        for vocabulary in (self.corpus.vocabulary[name] for name in ("lemma", "word")):
            plain = vocabulary.folded(True, True, letters).find(fold(typed, True, True, letters))
            yield from vocabulary.decode(plain)
        yield from (listed[word] for word in self._language.accented(typed) if word in listed)

    def _word(self, word: str, typed: str, alone: bool) -> Test | None:
        """A lemma finds its forms, and a form its lemmas; either way the form itself is found."""
        lemmas = self.corpus.vocabulary["lemma"]
        lemma, form = self.any_of("lemma", [word]), self.any_of("word", [word])
        if self._language.CASE_MATTERS and len(exact := lemmas.find(word)):
            return Is("lemma", exact)
        counts = np.bincount(self.values("lemma", form, _SAMPLE), minlength=1)
        is_lemma = any(lemma.estimate(segment) for segment in self.corpus.segments)
        if not counts.any() and not is_lemma:
            return None
        likely = np.flatnonzero(counts >= max(1, _MIN_SHARE * counts.sum()))
        names = lemmas.decode(likely[np.argsort(-counts[likely], kind="stable")])
        others = list(
            dict.fromkeys(n for n in names if n.lower() not in (word.lower(), *_NO_LEMMA))
        )
        readings = [word, *others] if is_lemma else others
        if is_lemma and others and alone:
            self.notes.append(
                f"'{typed}' is a lemma, and also a form of {' and '.join(others)}. "
                "--pos chooses between them."
            )
        elif readings and [reading.lower() for reading in readings] != [typed.lower()]:
            self.notes.append(f"'{typed}' is read as a form of {' or '.join(readings)}.")
        lemma = lemma if is_lemma else self.any_of("lemma", others)
        all_found = np.isin(np.flatnonzero(counts), lemma.ids).all()
        return lemma if all_found and counts.sum() < _SAMPLE / 2 else OneOf(lemma, form)
