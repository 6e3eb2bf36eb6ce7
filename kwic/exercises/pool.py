"""The words that may serve as wrong options."""

import re
from functools import cache
from random import Random

from kwic.corpora import sample_folders
from simplify.languages.lookup import vocabulary
from simplify.levels import Level
from simplify.lexicon.entry import Entry
from simplify.lexicon.lexicon import Lexicon, load_lexicon
from simplify.target import Target
from simplify.toolkit import Toolkit

_WORD = re.compile(r"\w+")


def unrelated_entries(target: Target, kit: Toolkit, random: Random) -> list[Entry]:
    """No synonyms. The nearest in level first, so that the answer is not the one hard word."""
    level = min(max(target.grade.level, Level.B1), kit.learner.level + 1)
    related = _related(target.entry, kit.lexicon)
    entries = [
        entry
        for entry in _suitable(kit.lang, target.entry.pos)
        if entry.level <= level and related.isdisjoint(_names(entry))
    ]
    random.shuffle(entries)
    return sorted(entries, key=lambda entry: max(1, level - entry.level))


@cache
def _suitable(lang: str, pos: str) -> list[Entry]:
    """Only the sample's words, since the whole lexicon holds some that no teacher would print."""
    lexicon, printable = load_lexicon(lang), _sample_words(lang)
    singles = (entry for word in sorted(printable) for entry in lexicon.entries(word, pos))
    expressions = (
        entry
        for word in sorted(printable)
        for entry in lexicon.expressions(word)
        if entry.pos == pos and printable.issuperset(entry.lemma.split())
    )
    return [entry for entry in (*singles, *expressions) if _is_narrow(entry, lexicon)]


@cache
def _sample_words(lang: str) -> set[str]:
    lexicon, lemmas_of = load_lexicon(lang), vocabulary(lang).lemmas_of
    folders = (folder for folder in sample_folders().values() if folder.name == lang)
    texts = (path.read_text("utf-8") for folder in folders for path in folder.glob("*.txt"))
    words = {word for text in texts for word in _WORD.findall(text)}
    return words.union(*(lemmas_of(word, lexicon)[:1] for word in words))


def _is_narrow(entry: Entry, lexicon: Lexicon) -> bool:
    """People, nationalities and words of many uses fit too many sentences by chance."""
    is_person = "f" in entry.forms or entry.gender == "mf"
    explaining = _WORD.findall(" ".join(_names(entry) | _glossing(entry)))
    names_place = any(word.istitle() and not lexicon.level(word) for word in explaining)
    has_few_uses = len(entry.senses) <= 2 and len(lexicon.entries(entry.lemma)) == 1
    return has_few_uses and not (is_person or names_place or _is_vague(entry, lexicon))


def _is_vague(entry: Entry, lexicon: Lexicon) -> bool:
    """An adjective that means no more than *muy bueno* can describe anything."""
    heads = (name.split()[-1] for name in _names(entry) - {entry.lemma})
    basic = (lexicon.find(head, "ADJ") for head in heads if entry.pos == "ADJ")
    return any(found and found.level <= Level.A2 for found in basic)


def _names(entry: Entry) -> set[str]:
    return {entry.lemma} | {x.text for sense in entry.senses for x in sense.substitutes}


def _glossing(entry: Entry) -> set[str]:
    return {word for sense in entry.senses for word in _WORD.findall(sense.gloss)}


@cache
def _related(entry: Entry, lexicon: Lexicon) -> set[str]:
    """What can replace it, what it can replace, and the words that explain it."""
    replaced = (other for other in lexicon.mentioning(entry.lemma) if entry.lemma in _names(other))
    return _names(entry).union(_glossing(entry), *map(_names, replaced))
