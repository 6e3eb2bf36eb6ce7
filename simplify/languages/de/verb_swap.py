"""Replaces a German verb: both of its parts, and its auxiliary."""

from index.frequency import zipf
from index.languages.de.verbs import INFINITIVE, PARTICIPLE, PRESENT_PARTICIPLE, ZU, conjugation
from simplify.languages.de.clause import clause_end, stands_last
from simplify.languages.de.complements import set_preposition, set_reflexive
from simplify.languages.de.noun_phrase import first_conjunct
from simplify.languages.de.verb_use import VerbUse, conjugation_of
from simplify.languages.tokens import join, reword, token_at, word_at
from simplify.lexicon.entry import Sense
from simplify.target import Edits, Phrase, Refusal

_NO_PASSIVE = frozenset("haben bekommen kriegen besitzen kennen wissen kosten wollen sein".split())
# A declined participle that is rarer than this sounds made up: angegangenen.
_ADJECTIVE_ZIPF = 2.3
_MODALS = frozenset("können müssen dürfen sollen wollen mögen lassen werden".split())


def inflect_verb(use: VerbUse, phrase: Phrase) -> str:
    """In one piece, as at the end of a clause."""
    forms = conjugation_of(phrase.head, phrase.entry)
    if use.cell not in forms.forms:
        raise Refusal("the substitute has no such form")
    word = forms.joined(use.cell) + use.ending
    return join(phrase.before, word)


def swap_verb(use: VerbUse, sense: Sense, phrase: Phrase) -> Edits:
    _check_form(use, phrase)
    _check_added_words(use, phrase)
    edits = set_preposition(use, sense, phrase) | _set_auxiliary(use, phrase)
    return set_reflexive(use, phrase, edits | _place(use, phrase, edits))


def _check_form(use: VerbUse, phrase: Phrase) -> None:
    forms = conjugation_of(phrase.head, phrase.entry).forms
    if not phrase.entry or use.cell not in forms:
        raise Refusal("the substitute cannot be conjugated")
    word = inflect_verb(use, phrase).rpartition(" ")[2]
    if not zipf(forms[use.cell].rpartition(" ")[2] if use.cell.finite else word, "de"):
        raise Refusal("the substitute's form is not in use")
    if (
        use.cell.tense == "konjunktiv2"
        and forms[use.cell] == forms[use.cell._replace(tense="preterite")]
    ):
        raise Refusal("the substitute would lose the subjunctive")
    if use.passive and (phrase.pronominal or phrase.head in _NO_PASSIVE or _takes_sein(phrase)):
        raise Refusal("the substitute has no passive")
    if phrase.head in _MODALS and (use.cell == PARTICIPLE or "inf" in use.complements):
        raise Refusal("the substitute takes a bare infinitive")
    adjectival = (
        use.ending or use.cell == PRESENT_PARTICIPLE or use.sentence.tokens[use.verb].pos != "VERB"
    )
    if adjectival and (phrase.before or phrase.pronominal or phrase.head in _NO_PASSIVE):
        raise Refusal("the substitute cannot serve as an adjective")
    adverbial = (
        use.sentence.tokens[use.verb].pos == "ADV" and use.sentence.tokens[use.verb].dep == "mo"
    )
    if adverbial or (use.ending and zipf(word, "de") < _ADJECTIVE_ZIPF):
        raise Refusal("the substitute cannot serve as an adjective")
    if adjectival and use.cell == PARTICIPLE and use.with_sein != _takes_sein(phrase):
        raise Refusal("the substitute cannot serve as an adjective")


def _check_added_words(use: VerbUse, phrase: Phrase) -> None:
    """*stark fallen* cannot take another adverb, nor *nicht haben* an indefinite object."""
    words, tokens = phrase.before.split(), use.sentence.tokens
    if any(word.startswith(("nicht", "kein")) for word in words):
        raise Refusal("a negation cannot be placed")
    if words and words[-1].islower():
        others = [tokens[i] for i in use.sentence.children(use.verb) if i not in use.parts]
        if any(t.feature("Degree") or t.word in ("um", "sehr") for t in others if t.dep == "mo"):
            raise Refusal("the verb already has an adverb")


def _takes_sein(phrase: Phrase) -> bool:
    return bool(phrase.entry and phrase.entry.forms.get("aux") == "sein") and not phrase.pronominal


def _set_auxiliary(use: VerbUse, phrase: Phrase) -> Edits:
    if use.cell != PARTICIPLE or use.passive or use.auxiliary not in ("haben", "sein"):
        return {}
    transitive = "obj" in use.complements and not phrase.preposition
    wanted = "sein" if _takes_sein(phrase) and not transitive else "haben"
    if wanted == use.auxiliary:
        return {}
    sentence, i = use.sentence, use.governors[0]
    if first_conjunct(sentence, use.verb) != use.verb or use.child("cd", "cj") is not None:
        raise Refusal("another verb may share the auxiliary")
    cells = conjugation(use.auxiliary).cells(word_at(sentence, i))
    if not cells:
        raise Refusal("the auxiliary's form is not known")
    third = [cell for cell in cells if cell.finite and cell.slot in (2, 5)]
    subject = use.child("nsubj")
    first_person = subject is not None and word_at(sentence, subject) in ("ich", "wir", "ihr")
    cell = cells[0] if first_person or not third else third[0]
    if INFINITIVE in cells and sentence.tokens[i].feature("VerbForm") == "Inf":
        cell = INFINITIVE
    return reword(sentence, i, conjugation(wanted).forms[cell])


def _place(use: VerbUse, phrase: Phrase, edits: Edits) -> Edits:
    sentence, verb = use.sentence, use.verb
    forms = conjugation_of(phrase.head, phrase.entry)
    closing = join(phrase.before, forms.particle)
    in_front = use.parts and use.parts[-1] < verb
    old_joined = not use.parts and conjugation_of(use.entry.lemma, use.entry).particle
    if (
        use.cell.finite
        and not in_front
        and not old_joined
        and (use.parts or (closing and not stands_last(sentence, verb)))
    ):
        return _place_apart(use, forms.forms[use.cell], closing, edits)
    zu = [verb - 1] if use.cell == ZU and word_at(sentence, verb - 1) == "zu" else []
    replaced = [*use.parts, *zu, verb]
    if in_front and (
        replaced != list(range(replaced[0], verb + 1))
        or (use.cell.finite and not stands_last(sentence, verb))
    ):
        raise Refusal("a part of the verb opens the clause")
    text = inflect_verb(use, phrase)
    if zu and not use.parts and text.startswith("zu "):
        return reword(sentence, verb, text.removeprefix("zu "))
    emptied = {i: token for j in replaced for i, token in reword(sentence, j, "").items()}
    return emptied | reword(sentence, verb, text)


def _place_apart(use: VerbUse, finite: str, closing: str, edits: Edits) -> Edits:
    """The verb keeps its place in a main clause, and the rest of it goes to the end."""
    sentence = use.sentence
    placed = reword(sentence, use.verb, finite)
    if use.parts:
        for i in use.parts:
            placed |= reword(sentence, i, closing if i == use.parts[0] else "")
        return placed
    end = clause_end(sentence, use.verb)
    before, following = sentence.tokens[end - 1], token_at(sentence, end)
    if end - 1 == use.verb or not following.word or end - 1 in edits:
        word = (edits | placed).get(end - 1, before).word
        return placed | reword(sentence, end - 1, join(word, closing))
    # The mark that ends the clause carries it, since the word before may be one that must stay.
    text = f"{closing} {following.word}" if before.space else f" {closing}{following.word}"
    return placed | reword(sentence, end, text)
