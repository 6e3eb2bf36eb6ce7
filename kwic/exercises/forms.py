"""Other words in the form that a gap needs, so that grammar alone rules none of them out."""

from dataclasses import replace

from index.frequency import zipf
from index.spelling import without_accents
from simplify.levels import Level
from simplify.lexicon.entry import Entry
from simplify.target import Candidate, Refusal, Target
from simplify.toolkit import Toolkit

_SOME_FIT = 0.1  # asked of a verb where the answer has no frame to compare with
_EVERYDAY_ZIPF = 4.4  # an advanced word that is so frequent owes it to another of its spelling


def form_of(entry: Entry, target: Target, kit: Toolkit) -> str:
    """Empty if it has no such form."""
    try:
        return kit.grammar.inflect(target, _candidate(entry, kit))
    except Refusal:
        return ""


def matching_form(entry: Entry, target: Target, kit: Toolkit) -> str:
    """Empty unless it is in use, is unmistakable, and would leave the other words as they are."""
    if not _is_alike(entry, target, kit):
        return ""
    form = form_of(entry, target, kit)
    if entry.pos == "NOUN" and target.token.feature("Number") == "Plur" and form == entry.lemma:
        return ""  # it may have no plural
    is_clear = form and zipf(form, kit.lang) > 0 and not _is_homograph(form, entry, kit)
    return form if is_clear and _leaves_neighbours(entry, target, kit) else ""


def _is_homograph(form: str, entry: Entry, kit: Toolkit) -> bool:
    """*pasa* is a raisin to few readers. A verb is let off, since its participles all are."""
    others = set(kit.vocabulary.lemmas_of(form, kit.lexicon)) - {entry.lemma}
    is_too_common = entry.level >= Level.B2 and zipf(form, kit.lang) > _EVERYDAY_ZIPF
    return entry.pos != "VERB" and (is_too_common or any(map(kit.lexicon.level, others)))


def _candidate(entry: Entry, kit: Toolkit) -> Candidate:
    phrase = kit.vocabulary.parse_phrase(entry.lemma, entry.pos, kit.lexicon)
    return Candidate(entry.lemma, phrase if entry.is_expression else replace(phrase, entry=entry))


def _is_alike(entry: Entry, target: Target, kit: Toolkit) -> bool:
    own = target.entry
    if entry.is_expression != own.is_expression:
        return False
    if entry.is_expression:
        new, old = _candidate(entry, kit).phrase, _candidate(own, kit).phrase
        if (new.pronominal, new.preposition) != (old.pronominal, old.preposition):
            return False
    if entry.pos == "NOUN":
        return entry.gender == _noun_class(target)
    return entry.pos != "VERB" or _fit(entry, target, kit) >= (_fit(own, target, kit) or _SOME_FIT)


def _fit(verb: Entry, target: Target, kit: Toolkit) -> float:
    """How well it takes the objects and prepositions of the gap's verb."""
    return max((kit.grammar.frame_fit(target, sense) for sense in verb.senses), default=0)


def _noun_class(target: Target) -> str:
    """The tagger decides for a person, whose gender varies, and for a word outside the lexicon."""
    own = target.entry
    is_settled = own.gender not in ("", "mf") and "f" not in own.forms
    return own.gender if is_settled else target.token.feature("Gender")[:1].lower() or "n"


def _leaves_neighbours(entry: Entry, target: Target, kit: Toolkit) -> bool:
    """*an* before a vowel, *el* before *agua*. Where the grammar cannot tell, the letter does."""
    candidate, tokens = _candidate(entry, kit), target.sentence.tokens
    try:
        edits = kit.grammar.realise(target.sentence, target, candidate, kit.lexicon)
    except Refusal:
        return _opening(entry.lemma) == _opening(target.word)
    return all(
        token.word.lower() == tokens[i].word.lower()
        for i, token in edits.items()
        if i not in target.tokens
    )


def _opening(word: str) -> str:
    """The letters that the word before may depend on; nothing for other consonants."""
    letter = without_accents(word[0].lower())
    return letter if letter in "aeiouh" else ""
