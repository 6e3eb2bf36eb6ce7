"""German lemmas by part of speech: guesses are kept only if a dictionary or conjugation agrees."""

import re
from collections.abc import Iterator
from functools import lru_cache

from index.dictionary import dictionary
from index.frequency import zipf
from index.languages.de.verbs import PARTICIPLE, PRESENT_PARTICIPLE, Cell, conjugation

ENDINGS = ("em", "en", "er", "es", "e", "")  # of an adjective
_CACHED_WORDS = 200_000
# Shorter ends of a word are suffixes or chance more often than the heads of compounds.
_MIN_HEAD = 4
_IHR = 4  # the rarest person


def is_known(word: str) -> bool:
    return word in dictionary("de")


def capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]


def respelt(word: str) -> str:
    """Today's spelling of an old or Swiss one: *muß*, *ausserdem*."""
    long = re.sub("(ei|ie|[aeäAÄ]u|[gG]r[oö])ss(?=e[nr]|e?$)", r"\1ß", word)
    return next(filter(is_known, (long, word, word.replace("ß", "ss"))), long)


@lru_cache(_CACHED_WORDS)
def is_verb(word: str) -> bool:
    """The dictionary has one lemma for a form, so it is asked for forms that only a verb has."""
    verb = conjugation(word)
    cells = (Cell("present", 1), Cell("preterite", 1), Cell("preterite", 2), Cell("present", 2))
    return any(dictionary("de").get(verb.joined(c)) == word for c in cells if c in verb.forms)


def _infinitive_guesses(word: str) -> Iterator[str]:
    yield dictionary("de").get(word, word)
    stem = re.sub("(e?te?(st|n|t)?|e?st|e?nd?|e)$", "", word)
    for bare in (stem, stem.replace("ge", "", 1), stem.replace("zu", "", 1), word):
        yield from (bare + "en", bare + "n")
    for cut in range(2, min(9, len(word) - 2)):  # a prefix before a known form
        if base := dictionary("de").get(word[cut:]):
            yield word[:cut] + base


@lru_cache(_CACHED_WORDS)
def verb_lemma(word: str, guess: str = "", finite: bool | None = None) -> str:
    """The infinitive that `word` is a form of, or "". `guess` is the tagger's."""
    fitting = {
        verb: cells
        for form in dict.fromkeys((word.replace("ß", "ss"), word, word.replace("ss", "ß")))
        for verb in dict.fromkeys((*_infinitive_guesses(form), guess))
        if (cells := _cells(form, verb))
    }

    def likelihood(verb: str) -> tuple[bool, bool, float]:
        usual = [cell for cell in fitting[verb] if cell.slot != _IHR and cell.tense != "imperative"]
        votes = (verb == guess) + (verb == dictionary("de").get(word))
        return any(c.finite == finite for c in usual), bool(usual), zipf(verb, "de") + votes

    return max(fitting, key=likelihood, default="")


def _cells(word: str, verb: str) -> list[Cell]:
    return conjugation(verb).cells(word) if is_known(verb) and is_verb(verb) else []


@lru_cache(_CACHED_WORDS)
def is_finite_form(word: str, has_subject: bool) -> bool:
    """Without a subject, only if no adjective has such a form: *gehst*, but not *bezahlte*."""
    verb = dictionary("de").get(word, "")
    cells = _cells(word, verb) if verb else []
    like_adjective = word.endswith(ENDINGS[:-1]) or is_known(word + "em")
    finite = [cell.finite for cell in cells]
    return any(finite) and (has_subject or (all(finite) and not like_adjective))


@lru_cache(_CACHED_WORDS)
def participle_of(word: str) -> str:
    """The verb whose present or past participle, without an ending, `word` is, or ""."""
    verb = verb_lemma(word, finite=False) if word.endswith(("t", "n", "nd")) else ""
    return verb if {PARTICIPLE, PRESENT_PARTICIPLE} & set(_cells(word, verb)) else ""


@lru_cache(_CACHED_WORDS)
def noun_lemma(word: str, guess: str = "", plural: bool = False) -> str:
    """An unknown compound declines like its last part."""
    first, hyphen, last = word.rpartition("-")
    if first and last:
        return first + hyphen + noun_lemma(last, guess.rpartition("-")[2], plural)
    word, guess = respelt(capitalised(word)), capitalised(guess)
    listed = dictionary("de").get(word, "")
    if listed[:1].isupper():
        return _among_listed(word, listed, guess, plural)
    for cut in range(3, len(word) - _MIN_HEAD + 1) if not listed else ():
        head = capitalised(word[cut:])
        if dictionary("de").get(head, "")[:1].isupper():
            return word[:cut] + noun_lemma(head, guess[cut:], plural).lower()
    return guess or word


def _among_listed(word: str, listed: str, guess: str, plural: bool) -> str:
    """The dictionary gives one lemma, where a form may have two."""
    if word.endswith("chen") and not listed.endswith(("ch", "che", "chen", "cher")):
        return word  # a diminutive is a word of its own
    stem = listed.removesuffix("r")
    if stem != listed and listed in (dictionary("de").get(stem + end) for end in ("", "m", "n")):
        return stem  # declines as an adjective: der Abgeordnete
    if listed == word and plural:  # Reisen, Fragen
        others = (guess, word.removesuffix("n")) if word.endswith("en") else (guess,)
        return next((o for o in others if o != word and dictionary("de").get(o) == o), word)
    own_forms = (dictionary("de").get(word + ending) for ending in ("n", "s"))
    if guess == word and not plural and word in own_forms:
        return word  # die Halle, das Treffen
    others = (guess, dictionary("de").get(word.removesuffix("n"), listed))
    common = (o for o in others if o != word and zipf(o, "de") > zipf(listed, "de") + 1)
    return next((o for o in common if dictionary("de").get(o) == o), listed)


@lru_cache(_CACHED_WORDS)
def adjective_lemma(word: str, guess: str = "") -> str:
    """A participle stays one: *erworbenen* gives *erworben*."""
    word = respelt(word)
    listed = dictionary("de").get(word, "").lower()
    stems = [word.removesuffix(e) for e in ENDINGS if word.endswith(e)]
    if participle := next(filter(participle_of, stems), ""):
        return participle
    if listed not in ("", word) and not is_verb(listed):
        bare = listed.removesuffix("er")  # the dictionary has letzter and innerer
        return bare if bare in stems else listed
    known = (stem for stem in (*stems, guess) if stem != word and is_known(stem + "em"))
    return next(known, word if listed == word else stems[0] if guess in ("", word) else guess)
