"""What Spanish adds to a simple query: its alphabet, and the pronoun of a *-se* verb."""

from collections.abc import Iterator, Sequence

from index.languages.es.accents import accented_spellings
from index.languages.es.words import AUXILIARIES, AUXILIARY_LINKS, CLITICS, REFLEXIVES
from index.query.pattern import Either, Pattern, Repeat, Shape, optional, series
from index.query.terms import Terms
from index.query.tokens import AllOf, Test

LETTERS = "ñ"
CASE_MATTERS = False


def other_spellings(word: str) -> Iterator[str]:
    """Verbs with pronouns attached, which no dictionary lists: *dámelo*."""
    if word.endswith(CLITICS):
        from index.languages.es.lemmas import is_known, verb_lemma

        yield from () if is_known(word.lower()) else filter(None, [verb_lemma(word.lower())])


def accented(word: str) -> Iterator[str]:
    return accented_spellings(word.lower())


def shapes(words: list[str], terms: Terms) -> list[Shape]:
    """*darse cuenta* finds *me di cuenta*, *nos hemos dado cuenta* and *dándose cuenta*."""
    verb = words[0].lower().removesuffix("se")
    if verb == words[0].lower() or not verb.endswith(("ar", "er", "ir", "ír")):
        return []
    own = _Forms(terms, [verb])
    if not own.words:
        if _is_plain_form(words[0], verb, terms):
            return []
        terms.missing.append(verb)
    auxiliary = _Forms(terms, AUXILIARIES)
    rest = [terms.read(word) for word in words[1:]]
    between = optional(terms.any_of("word", AUXILIARY_LINKS))
    chain = series(
        Repeat(series(between, auxiliary.not_finite), 0, 3),
        between,
        terms.restricted(own.not_finite),
    )
    second = terms.any_of("word", set(CLITICS) - {"se"})
    persons: list[Pattern] = [
        series(
            terms.any_of("word", [pronoun]),
            optional(second),
            Either((terms.restricted(own.finite(slot)), series(auxiliary.finite(slot), chain))),
        )
        for slot, pronoun in enumerate(REFLEXIVES)
    ]
    persons.append(series(auxiliary.with_pronoun, chain))
    return [
        Shape(series(terms.restricted(own.with_pronoun), *rest), len(words)),
        Shape(series(Either(tuple(persons)), *rest), 1, len(words)),
    ]


def _is_plain_form(word: str, verb: str, terms: Terms) -> bool:
    """*converse* and *disperse* only look like an infinitive with its pronoun."""
    from index.languages.es.lemmas import is_known

    return bool(terms.forms(terms.any_of("word", [word]))) or not is_known(verb)


class _Forms:
    """Tests for the forms that some verbs have in the corpus."""

    def __init__(self, terms: Terms, verbs: Sequence[str]) -> None:
        from index.languages.es.verbs import analyse

        self._terms = terms
        self.words = [
            (word, cell, clitics[0] if clitics else "")
            for verb in verbs
            for word in terms.forms(terms.any_of("lemma", [verb, f"{verb}se"]))
            for cells, clitics in [analyse(word, verb)]
            for cell in cells
        ]
        self._lemma = terms.any_of("lemma", [*verbs, *(f"{verb}se" for verb in verbs)])
        self.not_finite = self._test(
            [word for word, cell, clitic in self.words if not cell.finite and not clitic]
        )
        self.with_pronoun = self._test(
            [
                word
                for word, cell, clitic in self.words
                if clitic in ([REFLEXIVES[cell.slot]] if cell.finite else REFLEXIVES)
            ]
        )

    def finite(self, slot: int) -> Test:
        cells = (
            (word, cell)
            for word, cell, _ in self.words
            if cell.finite and cell.tense != "imperative"
        )
        return self._test([word for word, cell in cells if cell.slot == slot])

    def _test(self, words: list[str]) -> Test:
        return AllOf(self._lemma, self._terms.any_of("word", words))
