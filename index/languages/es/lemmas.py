"""Spanish lemmas by part of speech: guesses are kept only if a dictionary or conjugation agrees."""

import re
from collections.abc import Iterator
from functools import lru_cache

from index.dictionary import dictionary
from index.frequency import zipf
from index.languages.es.accents import ACCENT, UNACCENT, accented_spellings
from index.languages.es.verbs import analyse, split_clitics

_CACHED_WORDS = 200_000
# The tagger saw the context, so its verb loses only to one this many times commoner (salar, salir).
_TRUST = 30
_SHORT_ADJECTIVES = {
    "buen": "bueno",
    "gran": "grande",
    "mal": "malo",
    "mala": "malo",
    "malas": "malo",
    "primer": "primero",
    "tercer": "tercero",
}
# Spelling changes before -ísimo, undone: riquísimo, larguísimo, felicísimo, amabilísimo.
_SUPERLATIVE_STEMS = (("qu", "co"), ("gu", "go"), ("c", "z"), ("bil", "ble"))
_PARTICIPLES = (
    ("puest", "poner"), ("scrit", "scribir"), ("biert", "brir"), ("uelt", "olver"),
    ("hech", "hacer"), ("fech", "facer"), ("dich", "decir"), ("vist", "ver"),
    ("muert", "morir"), ("rot", "romper"), ("impres", "imprimir"),
)  # fmt: skip
_STEM_CHANGES = (("ie", "e"), ("ue", "o"), ("i", "e"), ("u", "o"), ("zc", "c"), ("qu", "c"))


def is_known(word: str) -> bool:
    return word in dictionary("es")


@lru_cache(_CACHED_WORDS)
def with_accent(word: str) -> str:
    """The word as it should be spelt, if it was written without its accent: *dias*, *tambien*."""
    if not word.isascii():
        plain = word.translate(UNACCENT)
        return plain if not is_known(word) and len(word) < 4 and is_known(plain) else word  # dió
    if dictionary("es").get(word, "é").isascii():
        return word
    return max([word, *filter(is_known, accented_spellings(word))], key=_frequency)


def _frequency(word: str) -> float:
    """In a billion words."""
    return 10**z if (z := zipf(word, "es")) else 0


def _infinitive_guesses(form: str) -> Iterator[str]:
    yield dictionary("es").get(form, form)
    for length in range(max(1, len(form) - 8), len(form)):
        stem = form[:length].translate(UNACCENT)
        stems = [stem, re.sub("gu$", "g", stem), re.sub("c$", "z", stem)]
        stems += [new.join(stem.rsplit(old, 1)) for old, new in _STEM_CHANGES if old in stem]
        yield from (stem + ending for stem in stems for ending in ("ar", "er", "ir"))


@lru_cache(_CACHED_WORDS)
def verb_lemma(word: str, guess: str = "") -> str:
    """The infinitive that `word` is a form of, or "". `guess` is the tagger's."""
    forms = [word, *(stem for stem, _ in split_clitics(word))]
    guesses = {lemma for form in forms for lemma in _infinitive_guesses(form)} | {guess}
    stem = word.removesuffix("s")[:-1]
    guesses |= {stem.removesuffix(old) + new for old, new in _PARTICIPLES if stem.endswith(old)}
    fitting = [lemma for lemma in sorted(guesses) if is_known(lemma) and analyse(word, lemma)[0]]
    return max(fitting, key=lambda v: _frequency(v) * (_TRUST if v == guess else 1), default="")


@lru_cache(_CACHED_WORDS)
def participle_of(word: str) -> str:
    """The verb whose participle `word` is, or ""."""
    verb = verb_lemma(word) if re.search("(ad|[ií]d|t|ch|s)[oa]s?$", word) else ""
    return verb if any(cell.tense == "participle" for cell in analyse(word, verb)[0]) else ""


@lru_cache(_CACHED_WORDS)
def can_only_be_verb(word: str) -> bool:
    """Has an ending or pronoun that nouns lack: *costeó*, *postergándola*, but not *tomate*."""
    if not is_known(word) and re.search("[aei](r|ndo)(me|te|se|nos|l[aeo]s?){1,2}$", word):
        return bool(verb_lemma(word))
    if not re.search(
        "(ó|aron|ieron|aban?|ían|ábamos|íamos|zco|[aei]r(án|emos|ían)|[áé]ndo.+|[áéí]rse.+|[aei]rse)$",
        word,
    ):
        return False
    verb = verb_lemma(word)
    return bool(verb) and dictionary("es").get(word, verb) in (verb, f"{verb}se")


def is_lexicalised(participle: str, verb: str) -> bool:
    """An adjective in its own right is commoner than its infinitive: *privado*, *divertido*."""
    return _frequency(participle.rstrip("s")[:-1] + "a") > _frequency(verb)


def _singular_guesses(word: str) -> Iterator[str]:
    if word.endswith("ces"):
        yield word[:-3] + "z"
    if re.search("[lrndjysíú]es$", word):
        stem = word[:-2]
        yield stem
        if stem[-1] in "ns" and stem[-2:-1] in tuple("aeiou"):
            yield stem[:-2] + stem[-2].translate(ACCENT) + stem[-1]
        yield stem.translate(UNACCENT)
    yield word[:-1]


def singular(word: str) -> str:
    """Takes the commonest known singular: *fines* gives *fin*, not the verb form *fine*."""
    listed = dictionary("es").get(word, "")
    if not word.endswith("s") or listed == word:
        return word
    guesses = [guess for guess in _singular_guesses(word) if is_known(guess)]
    if listed in guesses or listed.translate(UNACCENT) == word[:-2].translate(UNACCENT):
        return listed
    return max((guess for guess in guesses if len(guess) > 1), key=_frequency, default=word)


@lru_cache(_CACHED_WORDS)
def common_singular(word: str) -> str:
    """The singular if it is in real use, else "": *Aranceles* has one, *Honduras* has not."""
    lemma = singular(word)
    return lemma if lemma != word and _frequency(lemma) > _frequency(word) / 5 > 0 else ""


def masculine(word: str) -> str:
    """The singular in -o of a word in -o, -a, -os or -as."""
    return word.removesuffix("s")[:-1] + "o"


def listed_masculine(word: str) -> str:
    """Its masculine singular if the dictionary lists the word under that, else ""."""
    return masculine(word) if dictionary("es").get(word) == masculine(word) else ""


def _regular_singular(word: str) -> str:
    """For a word that no dictionary has."""
    word = re.sub("ones$", "ón", word)
    return re.sub("(?<=[aeiou][lrnd])es$|(?<=[íú])es$|(?<![su])(?<!si)s$", "", word)


@lru_cache(_CACHED_WORDS)
def noun_lemma(word: str, guess: str, plural: bool) -> str:
    if not is_known(word):
        return _regular_singular(word) if plural else word
    listed = dictionary("es")[word]
    if word.isascii() and verb_lemma(word) == listed != word:
        # A first person of its verb, unless the noun was written without its accent
        accented = [noun for noun in accented_spellings(word) if dictionary("es").get(noun) == noun]
        word = max([word, *accented], key=_frequency)
    if listed == word and plural and is_known(guess) and _frequency(guess) > _frequency(word) / 20:
        return guess  # the dictionary lists plurals with senses of their own: datos, fondos
    return singular(word)


@lru_cache(_CACHED_WORDS)
def adjective_lemma(word: str, guess: str) -> str:
    if word in _SHORT_ADJECTIVES:
        return _SHORT_ADJECTIVES[word]
    if superlative := re.fullmatch("(.+)ísim[oa]s?", word):
        return _positive(superlative[1]) or guess
    if not is_known(word) and not is_known(word.removesuffix("s")):
        lemma = re.sub("esa$", "és", re.sub("ora$", "or", _regular_singular(word)))
        return re.sub("(?<!ist)(?<!col)(?<!crat)a$", "o", lemma)
    lemma = singular(word)
    if listed := listed_masculine(word):
        return listed
    if lemma == word and word.endswith("s") and is_known(guess):
        return guess
    if not lemma.endswith("a"):
        return lemma if is_known(word) else guess
    listed = dictionary("es").get(lemma, "")
    if listed and listed.translate(UNACCENT) == lemma[:-1].translate(UNACCENT):
        return listed  # española, francesa
    masculines = [form for form in (lemma[:-1] + "o", guess) if _is_masculine(form)]
    if lemma.endswith(("ista", "ícola", "crata")) and len(lemma) > 7:
        return lemma
    return next((m for m in masculines if _frequency(m) > _frequency(lemma) / 50), lemma)


def _is_masculine(word: str) -> bool:
    """Rules out verb forms such as *mejoro*, which the dictionary knows as well."""
    return not word.endswith("a") and (
        dictionary("es").get(word) == word or bool(participle_of(word))
    )


def _positive(stem: str) -> str:
    guesses = [stem + "o", stem + "e", stem]
    guesses += [
        stem.removesuffix(old) + new for old, new in _SUPERLATIVE_STEMS if stem.endswith(old)
    ]
    if listed := listed_masculine(stem + "as"):  # finísimo is not from fin
        return listed
    return max(filter(is_known, guesses), key=_frequency, default="")
