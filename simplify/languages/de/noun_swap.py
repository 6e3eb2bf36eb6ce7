"""Replaces a German noun, and brings the words that agree with it into its gender."""

import re

from index.frequency import zipf
from index.sentence import Sentence
from simplify.languages.de.adjectives import stem
from simplify.languages.de.declension import (
    DETERMINERS,
    Slot,
    adjective_ending,
    feminine,
    genders,
    noun_forms,
)
from simplify.languages.de.noun_phrase import NounPhrase
from simplify.languages.de.prepositions import CONTRACTIONS, GOVERNED, with_article
from simplify.languages.de.references import repair_references
from simplify.languages.tokens import join, reword, token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.target import Edits, Phrase, Refusal

# A plural this many Zipf units below its singular (Streite) is avoided, unless it is common itself.
_RARE_PLURAL, _COMMON_ZIPF = 1.2, 3.7
_OWN_GENDER = re.compile("(k?ein|jed|welch)(e[rnms]?|s)|(erst|letzt|größt|wichtigst|best)e[rnms]?")


def _entries(word: str, old: Entry, phrase: Phrase) -> tuple[Entry, Entry]:
    """Both nouns, in the feminine where the text speaks of a woman."""
    new = phrase.entry
    if not new or not old.gender:
        raise Refusal("the gender is not known")
    woman = feminine(old)
    if woman and word.lower().startswith(woman.lemma.lower()):
        old = woman
    elif not (old.gender == "f" and old.forms.get("pl", "").endswith("innen")):
        return old, new
    if not (feminine(new) or new.gender == "f" or new.forms.get("decl")):
        raise Refusal("the substitute has no feminine")
    return old, feminine(new) or new


def _new_slot(slot: Slot, old: Entry, new: Entry, phrase: Phrase) -> Slot:
    woman = slot.gender == "f" and (old.forms.get("decl") or old.lemma.endswith("in"))
    gender = "p" if slot.gender == "p" else "f" if woman and "f" in genders(new) else new.gender
    if slot.gender != "p" and (gender == "p" or phrase.head == new.forms.get("pl") != new.lemma):
        raise Refusal("the substitute is plural")
    if gender not in genders(new) or (gender == "p" and _has_rare_plural(new)):
        raise Refusal("the substitute has no plural")
    if woman and old.forms.get("decl") and gender != "f":
        raise Refusal("the substitute has no feminine")
    return Slot(slot.case, gender)


def _has_rare_plural(entry: Entry) -> bool:
    plural = zipf(entry.forms.get("pl", entry.lemma), "de")
    return zipf(entry.lemma, "de") - plural > _RARE_PLURAL and plural < _COMMON_ZIPF


def _declined(phrase: Phrase, entry: Entry, slot: Slot, article: str) -> str:
    ending = adjective_ending(slot, article)
    adjectives = (stem(re.sub("e[rs]?$", "", word)) + ending for word in phrase.before.split())
    return join(*adjectives, noun_forms(entry, slot, article)[0])


def inflect_noun(sentence: Sentence, noun: int, entry: Entry, phrase: Phrase) -> str:
    """Its likeliest form, also where the swap would be refused."""
    try:
        old, new = _entries(sentence.tokens[noun].word, entry, phrase)
        group = NounPhrase.of(sentence, noun)
        slot = next(iter(group.likely(group.slots(old))), Slot("Nom", old.gender))
        return _declined(phrase, new, _new_slot(slot, old, new, phrase), "")
    except Refusal:
        return join(phrase.before, phrase.head)


def swap_noun(sentence: Sentence, noun: int, entry: Entry, phrase: Phrase, after: str) -> Edits:
    """Every case and number that the phrase can be in must give the same words."""
    old, new = _entries(sentence.tokens[noun].word, entry, phrase)
    group = NounPhrase.of(sentence, noun)
    _check_neighbours(group, old, new, phrase)
    slots = group.slots(old)
    for choice in (slots, group.likely(slots)):
        try:
            results = [_swap(group, slot, old, new, phrase, after) for slot in choice]
        except Refusal:
            if choice is slots:
                continue
            raise
        if results and all(result == results[0] for result in results):
            return results[0]
    raise Refusal("the noun's case is not known")


def _check_neighbours(group: NounPhrase, old: Entry, new: Entry, phrase: Phrase) -> None:
    sentence, noun = group.sentence, group.noun
    if any(word_at(sentence, i)[1:].endswith("-") for i in (noun - 2, noun - 1)):
        raise Refusal("it completes another word")  # Ein- und Ausfuhr
    if _is_preposition(group):
        raise Refusal("it works as a preposition")
    counted = re.fullmatch("(ein|jed)(e.?)?", group.article) and not group.adjectives
    if counted and "pl" not in new.forms:
        raise Refusal("the substitute cannot be counted")
    if _is_fixed(group, old, new):
        raise Refusal("it is part of a fixed phrase")
    if phrase.before and group.adjectives:
        raise Refusal("the noun already has an adjective")
    titles = token_at(sentence, noun + 1).pos == "PROPN" and not group.article
    if titles and old.gender == "m" and ("f" not in new.forms or new.forms.get("decl")):
        raise Refusal("the substitute is no title")
    if old.gender != new.gender and _OWN_GENDER.fullmatch(_partitive(group)):
        raise Refusal("a word before it shows its gender")  # eine der Novellen


def _is_preposition(group: NounPhrase) -> bool:
    """A capital makes the tagger see a noun: *Mithilfe eines Krans*, *Dank guter Pflege*."""
    sentence, noun = group.sentence, group.noun
    bare = group.start == noun and token_at(sentence, noun - 1).pos != "ADP"
    following = token_at(sentence, noun + 1)
    governs = following.pos in ("DET", "ADJ", "NOUN", "PROPN", "NUM") or following.word == "von"
    return word_at(sentence, noun) in GOVERNED and bare and governs


def _is_fixed(group: NounPhrase, old: Entry, new: Entry) -> bool:
    """A singular straight after its preposition: *in Kraft treten*, *im Zusammenhang mit*."""
    before, token, following = (token_at(group.sentence, group.noun + i) for i in (-1, 0, 1))
    if before.pos != "ADP" or token.word != old.lemma or old.forms.get("decl"):
        return False
    if group.article:
        return before.word.lower() == "im" and following.word in ("mit", "auf", "zu", "von")
    countable = "pl" in old.forms or "pl" in new.forms
    return countable and following.pos in ("VERB", "AUX", "PUNCT", "PART", "ADJ", "PROPN", "")


def _partitive(group: NounPhrase) -> str:
    sentence, start = group.sentence, group.start
    if word_at(sentence, start - 1) == "von":
        return word_at(sentence, start - 2)
    return word_at(sentence, start - 1) if group.article.endswith("er") else ""


def _swap(
    group: NounPhrase, slot: Slot, old: Entry, new: Entry, phrase: Phrase, after: str
) -> Edits:
    sentence, target = group.sentence, _new_slot(slot, old, new, phrase)
    article = group.article and DETERMINERS[group.article][target]
    edits = reword(sentence, group.noun, _declined(phrase, new, target, article))
    if target == Slot("Dat", "p") and _shows_dative(new) and not _shows_dative(old):
        _check_dative(group)
    if target == slot:
        return edits
    _check_bounds(group)
    endings = adjective_ending(slot, group.article), adjective_ending(target, article)
    for i in group.adjectives:
        edits |= reword(sentence, i, sentence.tokens[i].word.removesuffix(endings[0]) + endings[1])
    references = repair_references(group, slot.gender, target.gender, after)
    return edits | references | _set_article(group, article, may_fuse=not references)


def _shows_dative(entry: Entry) -> bool:
    return noun_forms(entry, Slot("Dat", "p")) != noun_forms(entry, Slot("Nom", "p"))


def _check_dative(group: NounPhrase) -> None:
    """An adjective's -en is no proof: it also follows a *die* that the phrase has missed."""
    sentence, before = group.sentence, group.start - 1
    if group.adjectives and token_at(sentence, before).pos == "ADP":
        before -= 1  # die von den meisten geteilten Ansichten
    missed = word_at(sentence, before) in DETERMINERS and (group.adjectives or not group.article)
    governed = "Dat" in GOVERNED.get(group.preposition, ())
    if missed or not (group.article or governed or sentence.tokens[group.noun].dep == "iobj"):
        raise Refusal("the noun's case is not known")


def _check_bounds(group: NounPhrase) -> None:
    """All that shows the gender must be inside the phrase, and belong to this noun alone."""
    sentence, start, noun = group.sentence, group.start, group.noun
    before = token_at(sentence, start - 1)
    if group.determiner is None and (
        before.word.lower() in DETERMINERS
        or (group.adjectives and before.pos in ("NOUN", "PROPN", "NUM", "ADV", "PUNCT") and start)
    ):
        raise Refusal("its article is not known")
    if before.pos == "DET" and group.determiner is not None:
        raise Refusal("it has two determiners")
    joined_after = token_at(sentence, noun + 1).pos == "CCONJ" or word_at(sentence, noun + 1) == ","
    if start < noun and joined_after and token_at(sentence, noun + 2).pos == "NOUN":
        raise Refusal("it shares its article with another noun")
    if (
        group.determiner is None
        and before.pos == "CCONJ"
        and (
            token_at(sentence, start - 2).pos == "NOUN"
            and NounPhrase.of(sentence, start - 2).article
        )
    ):
        raise Refusal("it shares its article with another noun")


def _set_article(group: NounPhrase, article: str, may_fuse: bool) -> Edits:
    sentence, i = group.sentence, group.determiner
    if i is None or article == group.article:
        return {}
    if word_at(sentence, i) in CONTRACTIONS:
        return reword(sentence, i, with_article(group.preposition, article))
    fused = with_article(word_at(sentence, i - 1), article)
    if may_fuse and fused in CONTRACTIONS:
        return reword(sentence, i - 1, fused) | reword(sentence, i, "")
    return reword(sentence, i, article)
