"""From German words to lexicon entries."""

import re

from index.dictionary import dictionary
from index.languages.de.lemmas import (
    ENDINGS,
    adjective_lemma,
    capitalised,
    is_known,
    noun_lemma,
    participle_of,
    verb_lemma,
)
from index.languages.de.searching import SPLIT
from index.sentence import Sentence
from simplify.languages.de.adjectives import forms_of
from simplify.languages.de.clause import particle_of
from simplify.languages.de.declension import CASES, Slot, feminine, genders, noun_forms
from simplify.languages.de.expressions import expression_at
from simplify.languages.de.formation import derive
from simplify.languages.de.noun_phrase import NounPhrase
from simplify.languages.de.phrases import is_usable, parse_phrase
from simplify.languages.de.prepositions import PREPOSITIONS
from simplify.languages.tokens import token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon

__all__ = ["derive", "expression_at", "is_usable", "parse_phrase"]

NOUN_CLASSES = frozenset({"m", "f", "n", "p"})
FORMS = frozenset({"pl", "gen", "f", "decl", "sep", "aux", "cmp", "sup"})
FRAME_WORDS = PREPOSITIONS | {"sich", "obj", "dat", "gen", "dass", "inf", "pl"}
SPLIT_EXPRESSIONS = True

_TITLES = frozenset({"Herr", "Herrn", "Frau", "Dr.", "Prof."})


def is_name(sentence: Sentence, i: int) -> bool:
    """Every noun has a capital, so its neighbours tell: *Herr Zoll*, *der Oberste Gerichtshof*."""
    token, before = sentence.tokens[i], token_at(sentence, i - 1)
    if not token.word[0].isupper():
        return False
    if token.pos == "PROPN" or re.search("[a-zäöü][A-Z]|^[A-ZÄÖÜ]{2,}s?$", token.word):
        return True
    if token.pos != "NOUN":
        return not _opens(sentence, i)
    titled = before.pos == "ADJ" and before.word[0].isupper() and not before.word.endswith("er")
    surname = before.pos == "PROPN" and not before.word.endswith("s") and token.head == i - 1
    in_name = token.dep == "pnc" or before.dep == "pnc" or before.word in _TITLES or surname
    return in_name or (titled and not _opens(sentence, i - 1)) or not _may_be_noun(token.lemma)


def _opens(sentence: Sentence, i: int) -> bool:
    before = (
        t.word for t in reversed(sentence.tokens[:i]) if t.word[0].isalnum() or t.word in ":–"
    )
    return next(before, ":") in ":–"


def _may_be_noun(lemma: str) -> bool:
    """A dictionary has it, or its last part."""
    ends = (lemma[cut:] for cut in range(max(1, len(lemma) - 3)))
    return any(is_known(capitalised(end)) for end in ends) or is_known(lemma.lower())


def _noun_entries(word: str, lemma: str, lexicon: Lexicon) -> list[Entry]:
    """Those that have `word` among their forms."""
    word = capitalised(word)
    stems = [lemma, word, *(word[:-cut] for cut in (1, 2, 3, 5)), word[:-1] + "r", word + "r"]
    stems += [word[:-2] + "e", word[:-5] + "e"]
    entries = (entry for stem in dict.fromkeys(stems) for entry in lexicon.entries(stem, "NOUN"))
    return [entry for entry in entries if _has_form(entry, word)]


def _has_form(entry: Entry, word: str) -> bool:
    slots = [Slot(case, gender) for gender in genders(entry) for case in CASES]
    woman = feminine(entry)
    return any(word in noun_forms(entry, slot) for slot in slots) or bool(
        woman and _has_form(woman, word)
    )


def _adjective_entry(word: str, lemma: str, lexicon: Lexicon) -> Entry | None:
    stems = [word.removesuffix(ending) for ending in reversed(ENDINGS) if word.endswith(ending)]
    guesses = dict.fromkeys([*stems, lemma, *(stem + "e" for stem in stems)])
    entries = (entry for guess in guesses for entry in lexicon.entries(guess, "ADJ"))
    return next((entry for entry in entries if forms_of(word, entry.lemma, entry)), None)


def entry_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Entry | None:
    token, word = sentence.tokens[i], word_at(sentence, i)
    if token.pos == "NOUN":
        return _noun_at(sentence, i, lexicon)
    adjective = _adjective_entry(word, token.lemma, lexicon)
    if token.pos == "VERB":
        state = token.feature("VerbForm") == "Part" and (
            token.dep in ("pd", "mo") or sentence.tokens[token.head].lemma == "sein"
        )
        verb = lexicon.find(token.lemma, "VERB")
        state = state and not (verb and verb.forms.get("aux") and token.dep == "oc")
        return (adjective if state else None) or verb
    adverb = lexicon.find(word, "ADV") if token.pos == "ADV" and token.dep != "pd" else None
    if found := [entry for entry in (adverb, adjective) if entry]:
        return (
            min(found, key=lambda entry: entry.level)
            if adjective and adjective.lemma != word
            else found[0]
        )
    return lexicon.find(participle_of(adjective_lemma(word)), "VERB")


def _noun_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Entry | None:
    token = sentence.tokens[i]
    entries = _noun_entries(token.word, token.lemma, lexicon)
    if len(entries) < 2:
        return entries[0] if entries else lexicon.find(token.lemma, "NOUN")
    group = NounPhrase.of(sentence, i)
    return min(entries, key=lambda e: (not group.slots(e), e.level, e.lemma != token.lemma))


def parts_of(sentence: Sentence, i: int) -> list[int]:
    """Both parts of a verb whose lemma holds its particle."""
    particles = particle_of(sentence, i) if SPLIT in sentence.tokens[i].morph else []
    return [i, *(j for j in particles if j > i)]


def cue_matches(cue: str, word: str) -> bool:
    """A noun also counts as the end of a compound."""
    return word.endswith(cue.lower()) if cue[0].isupper() and len(cue) > 3 else word == cue.lower()


def lemmas_of(word: str, lexicon: Lexicon) -> list[str]:
    """A word with a capital is a noun first of all, and one without it last of all."""
    word = word.removeprefix("sich ")
    lower = word.lower()
    if entries := lexicon.entries(word):
        return [entries[0].lemma]
    if " " in word:
        return [word]
    listed = dictionary("de").get(lower, lower)
    others = [
        lexicon.find(lower),
        _adjective_entry(lower, listed, lexicon),
        lexicon.find(verb_lemma(lower), "VERB"),
    ]
    nouns = _noun_entries(lower, noun_lemma(lower), lexicon)
    found = [*nouns, *others] if word[:1].isupper() else [*others, *nouns]
    unlisted = noun_lemma(word) if word[:1].isupper() else verb_lemma(word) or adjective_lemma(word)
    return list(dict.fromkeys(entry.lemma for entry in found if entry)) or [unlisted]
