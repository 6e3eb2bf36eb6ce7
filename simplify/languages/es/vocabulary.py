"""From Spanish words to lexicon entries."""

from collections.abc import Iterator

from index.languages.es.accents import ACCENT, UNACCENT
from index.languages.es.verbs import analyse
from index.sentence import Sentence
from simplify.languages.es.formation import derive
from simplify.languages.es.inflection import Agreement, adjective_form, marked_agreement, noun_form
from simplify.languages.es.phrases import PREPOSITIONS, is_usable, parse_phrase
from simplify.languages.es.verb_use import VerbUse
from simplify.languages.es.words import preposition_at
from simplify.languages.tokens import token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Match

__all__ = ["derive", "is_usable", "parse_phrase"]

NOUN_CLASSES = frozenset({"m", "f", "mf"})
FORMS = frozenset({"f", "pl"})
FRAME_WORDS = PREPOSITIONS | {"se", "obj", "que", "inf", "pl"}
SPLIT_EXPRESSIONS = False


def is_name(sentence: Sentence, i: int) -> bool:
    """Any capital counts, except that of a sentence's first word."""
    token = sentence.tokens[i]
    if token.word.islower():
        return False
    opens = not any(earlier.word[0].isalnum() for earlier in sentence.tokens[:i])
    titled = token_at(sentence, i + 1).word[:1].isupper() and token.pos != "VERB"
    return (
        not opens
        or titled
        or token.pos == "PROPN"
        or (not token.word[1:].islower() and len(token.word) > 1)
    )


def _stems(word: str) -> Iterator[str]:
    """What a noun or adjective may be listed under."""
    for stem in dict.fromkeys((word, word.removesuffix("s"), word.removesuffix("es"))):
        yield stem
        for bare in (stem, stem.removesuffix("a")):
            yield from (bare + "o", bare, bare + "e", bare.translate(UNACCENT), bare[:-1] + "z")
            yield bare[:-2] + bare[-2:].translate(ACCENT)


def _nominal_entries(word: str, pos: str, lexicon: Lexicon) -> list[Entry]:
    """Those that have `word` among their forms."""
    inflect = noun_form if pos == "NOUN" else adjective_form
    return [
        entry
        for stem in dict.fromkeys(_stems(word))
        for entry in lexicon.entries(stem, pos)
        if any(inflect(stem, entry, Agreement.of_slot(slot)) == word for slot in range(4))
    ]


def entry_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Entry | None:
    token, word = sentence.tokens[i], word_at(sentence, i)
    if token.pos == "NOUN":
        return _noun_at(sentence, i, lexicon)
    if token.pos == "ADV":
        return lexicon.find(word, "ADV")
    verb = lexicon.find(token.lemma, "VERB")
    adjective = next(iter(_nominal_entries(word, "ADJ", lexicon)), None)
    if token.pos == "VERB":
        state = token.feature("VerbForm") == "Part" and token_at(sentence, i - 1).lemma == "estar"
        return (adjective if state else None) or verb
    agent = word_at(sentence, i + 1) == "por" or token_at(sentence, i - 1).word == "sido"
    if verb and (agent or not adjective or verb.level < adjective.level):
        return verb
    return adjective or lexicon.find(token.lemma, "ADJ") or _verb_of_participle(word, lexicon)


def _verb_of_participle(word: str, lexicon: Lexicon) -> Entry | None:
    stem = word.removesuffix("s")[:-3]
    verbs = (lexicon.find(stem + ending, "VERB") for ending in ("ar", "er", "ir"))
    verb = next((verb for verb in verbs if verb and analyse(word, verb.lemma)[0]), None)
    nouns = _nominal_entries(word, "NOUN", lexicon)  # in apposition: señora delegada
    return None if verb and any(noun.level < verb.level for noun in nouns) else verb


def _noun_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Entry | None:
    word = word_at(sentence, i)
    entries = _nominal_entries(word, "NOUN", lexicon) or lexicon.entries(
        sentence.tokens[i].lemma, "NOUN"
    )
    shown = (
        marked_agreement(word_at(sentence, i - 1))
        if token_at(sentence, i - 1).pos in ("DET", "ADJ")
        else None
    )

    def misfit(entry: Entry) -> bool:
        feminine_form = "f" in entry.forms and word.startswith(entry.forms["f"])
        return (
            bool(shown)
            and not feminine_form
            and ("f" if shown and shown.feminine else "m") not in entry.gender
        )

    return min(entries, key=lambda entry: (misfit(entry), entry.level), default=None)


def expression_at(sentence: Sentence, i: int, lexicon: Lexicon) -> Match | None:
    token, word = sentence.tokens[i], word_at(sentence, i)
    following = word_at(sentence, i + 1)[:1]
    entries = [e for e in lexicon.expressions(word, following) if e.pos != "VERB"]
    if token.pos in ("NOUN", "ADJ") and token.lemma != word:
        entries += [e for e in lexicon.expressions(token.lemma) if e.pos in ("NOUN", "ADJ")]
    if token.pos in ("VERB", "AUX", "ADJ") and (use := VerbUse.of(sentence, i, i, token.lemma)):
        entries += lexicon.expressions(token.lemma + "se") if use.reflexive else []
        entries += [e for e in lexicon.expressions(token.lemma) if e.pos == "VERB"]
    matches = [Match(entry, found) for entry in entries if (found := _match(sentence, i, entry))]
    return max(matches, key=lambda match: len(match.tokens), default=None)


def _match(sentence: Sentence, start: int, entry: Entry) -> list[int]:
    """A verb's expression may have a word or two in between: *hacer especial hincapié*."""
    found = [start]
    words = entry.lemma.split()[1:]
    spare = 2 if entry.pos == "VERB" and not set(words) <= PREPOSITIONS else 0
    for k, expected in enumerate(words, 1):
        i = found[-1] + 1
        while not _is_word(sentence, i, expected, entry, k == len(words)):
            if not spare or token_at(sentence, i).pos not in ("ADV", "ADJ", "DET"):
                return []
            i, spare = i + 1, spare - 1
        found.append(i)
    return found


def _is_word(sentence: Sentence, i: int, expected: str, entry: Entry, is_last: bool) -> bool:
    word = word_at(sentence, i)
    if word == expected or (is_last and preposition_at(sentence, i) == expected):
        return True
    return entry.pos == "NOUN" and word in (f"{expected}s", f"{expected}es")


def parts_of(sentence: Sentence, i: int) -> list[int]:
    return [i]


def cue_matches(cue: str, word: str) -> bool:
    return word == cue.lower()


def lemmas_of(word: str, lexicon: Lexicon) -> list[str]:
    word = word.lower()
    entries = lexicon.entries(word) or lexicon.entries(word.removesuffix("se"), "VERB")
    if entries and (" " in word or not word.endswith(("s", "a"))):
        return [entries[0].lemma]
    entries += _nominal_entries(word, "NOUN", lexicon) + _nominal_entries(word, "ADJ", lexicon)
    if not entries and " " not in word:
        from index.dictionary import dictionary
        from index.languages.es.lemmas import verb_lemma

        return [verb_lemma(word) or dictionary("es").get(word, word)]
    return list(dict.fromkeys(entry.lemma for entry in sorted(entries, key=lambda e: e.level)))
