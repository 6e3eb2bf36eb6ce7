"""Replaces a Spanish verb, with the pronoun and preposition that go with either side."""

from index.languages.es.verbs import Cell, conjugation
from index.languages.es.words import CLITICS, REFLEXIVES
from index.sentence import Sentence
from simplify.languages.es.inflection import names_person
from simplify.languages.es.phrases import CONTRACTIONS, PREPOSITIONS
from simplify.languages.es.spelling import extend
from simplify.languages.es.verb_use import VerbUse, complement_kind
from simplify.languages.es.words import preposition_at, set_preposition
from simplify.languages.tokens import conjuncts, is_repeated, join, put, reword, token_at, word_at
from simplify.lexicon.entry import Sense
from simplify.lexicon.lexicon import Lexicon
from simplify.target import Edits, Phrase, Refusal

# A1 entries list no senses, so those that take a clause or an infinitive are named here.
_BASIC_FRAMES = {
    "que": {"decir", "pensar", "creer", "saber", "ver", "querer", "pedir", "necesitar", "esperar",
            "entender", "escribir", "contestar", "recordar", "hacer", "oír"},
    "inf": {"querer", "poder", "necesitar", "saber", "pedir", "pensar", "esperar", "preferir"},
}  # fmt: skip
_JOINERS = ("y", "e", "o", "u", "ni", ",", "sino", "también", "como", "no", "que")
_NO_PASSIVE = {"tener", "haber", "ser", "estar", "ir", "venir", "poder", "quedar", "valer"}


def governed(sense: Sense) -> str:
    return next(iter(sense.prepositions(PREPOSITIONS)), "")


def frame_fit(use: VerbUse, sense: Sense) -> float:
    takes = sense.frame & {"obj", "que", "inf"}
    preposition = governed(sense)
    fit = 1.0
    if "se" in sense.frame:
        if not use.reflexive:
            return 0.0
    elif use.reflexive:
        if use.finite and (use.reflexive != "se" or use.attached):  # fíjense is no passive
            return 0.0
        fit = 0.6 if takes else 0.3  # the passive or impersonal se
    if preposition and use.find_preposition(preposition) is None:
        fit *= 0.5 if takes else 0.2
    if use.complement and not takes:
        return 0.0 if use.passive else fit * (0.7 if preposition or use.reflexive else 0.15)
    if use.complement not in takes and takes and not (use.reflexive and "se" not in sense.frame):
        fit *= 0.8 if preposition else 0.5
    return fit


def conjugate(use: VerbUse, phrase: Phrase, attached: tuple[str, ...]) -> str:
    form = conjugation(phrase.head).get(use.cell)
    if not form:
        raise Refusal("the substitute lacks this form")
    if use.may_be_past and form != conjugation(phrase.head).get(Cell("preterite", 3)):
        raise Refusal("the tense is uncertain")
    if attached and use.cell.tense == "imperative" and use.cell.slot in (3, 4):
        raise Refusal("the pronoun changes this imperative")
    return join(extend(form, "".join(attached)) if attached else form, phrase.after)


def swap_verb(use: VerbUse, sense: Sense, phrase: Phrase, lexicon: Lexicon) -> Edits:
    sentence = use.sentence
    if use.passive and (
        phrase.pronominal
        or phrase.before
        or phrase.head in _NO_PASSIVE
        or (phrase.after and phrase.after.split()[0] not in PREPOSITIONS)
    ):
        raise Refusal("the substitute has no passive")
    if phrase.after and _has_adverb_of_degree(use):
        raise Refusal("an adverb would split the phrase")
    attached, lead, edits = _pronoun_edits(use, "se" in sense.frame, phrase.pronominal)
    added, more = _preposition_edits(use, sense, phrase, lexicon)
    edits |= more
    if phrase.before:
        if use.negated:
            raise Refusal("a second negation")
        if use.preceding or not _is_simple(use) or _is_coordinated(use):
            raise Refusal("the negation has no sure place")
        lead = join(phrase.before, lead)
    text = join(conjugate(use, phrase, attached), added)
    if lead and use.first != use.i:
        edits |= reword(sentence, use.first, join(lead, word_at(sentence, use.first)))
    else:
        text = join(lead, text)
    return edits | put(sentence, list(range(use.i, use.last + 1)), text)


def _has_adverb_of_degree(use: VerbUse) -> bool:
    return word_at(use.sentence, use.last + 1) in (
        "mucho",
        "más",
        "menos",
        "tanto",
        "poco",
        "muy",
        "bastante",
    )


def _is_simple(use: VerbUse) -> bool:
    """A finite verb or a perfect tense."""
    perfect = use.first == use.i - 1 and use.sentence.tokens[use.first].lemma == "haber"
    return bool(use.finite and use.finite.tense != "imperative" and (use.first == use.i or perfect))


def _is_coordinated(use: VerbUse) -> bool:
    """Shares an auxiliary or a complement with another verb."""
    partners = conjuncts(use.sentence, use.i)
    return any(abs(i - use.i) <= 2 or use.cell.tense == "participle" for i in partners)


def _pronoun_edits(use: VerbUse, had: bool, needs: bool) -> tuple[tuple[str, ...], str, Edits]:
    """The pronouns to attach, the one to put in front, and any that must go."""
    if had == needs:
        return use.attached, "", {}
    if len(use.clitics) > had or _is_coordinated(use):
        raise Refusal("the verb has another pronoun")
    if had and use.attached:
        return (), "", {}
    if had and use.preceding:
        return (), "", reword(use.sentence, use.preceding[0], "")
    if had or not use.finite or use.finite.tense == "imperative":
        raise Refusal("the pronoun has no sure place")
    pronoun = REFLEXIVES[use.finite.slot]
    if use.cell.tense in ("infinitive", "gerund"):
        return (pronoun,), "", {}
    if not _is_simple(use):
        raise Refusal("the pronoun has no sure place")
    return (), pronoun, {}


def _preposition_edits(
    use: VerbUse, sense: Sense, phrase: Phrase, lexicon: Lexicon
) -> tuple[str, Edits]:
    """The preposition to add after the verb, and the edits to one that is there."""
    sentence, old, new = use.sentence, governed(sense), phrase.preposition
    if old == new:
        if not old and use.complement in ("que", "inf") and use.complement not in sense.frame:
            _require_frame(phrase, use.complement)
        return "", {}
    if _is_coordinated(use):
        raise Refusal("the complement is shared with another verb")
    if not old:
        return _add_preposition(use, new)
    i = use.find_preposition(old)
    if i is None or i < use.i or is_repeated(sentence, i, _JOINERS, preposition_at):
        raise Refusal("the preposition cannot be changed with certainty")
    if not new:
        if i != use.next or "obj" in sense.frame or use.passive:
            raise Refusal("the complement cannot become an object")
        kind = complement_kind(sentence, i + 1)
        if kind in ("que", "inf"):
            _require_frame(phrase, kind)
        elif _is_person(sentence, i, lexicon) and phrase.head != "tener":
            new = "a"
    return "", set_preposition(sentence, i, new)


def _add_preposition(use: VerbUse, new: str) -> tuple[str, Edits]:
    sentence, following = use.sentence, use.last + 1
    passive_se = use.reflexive == "se" and use.finite and use.finite.slot == 5
    if use.passive or passive_se or use.has_object_clitic:
        raise Refusal("the object cannot take a preposition")
    if use.complement == "obj" and preposition_at(sentence, following) == "a":
        return "", set_preposition(sentence, following, new)
    objects = sentence.children(use.i, "obj", "ccomp", "xcomp")
    in_front = any(i < use.i and word_at(sentence, i) not in CLITICS for i in objects)
    if in_front or not objects or not complement_kind(sentence, following):
        raise Refusal("no object follows for the preposition")
    return new, {}


def _require_frame(phrase: Phrase, kind: str) -> None:
    senses = phrase.entry.senses if phrase.entry else ()
    if phrase.after or not (
        phrase.head in _BASIC_FRAMES[kind] or any(kind in s.frame for s in senses)
    ):
        raise Refusal("the substitute does not take this complement")


def _is_person(sentence: Sentence, i: int, lexicon: Lexicon) -> bool:
    """Whether the phrase after the preposition at `i` takes the personal *a*."""
    fused = word_at(sentence, i) in CONTRACTIONS
    noun = next(
        (t for t in sentence.tokens[i + 1 : i + 5] if t.pos in ("NOUN", "PROPN", "PRON")), None
    )
    if noun is None or (
        noun.pos != "NOUN" and noun.word.lower() not in ("lo", "eso", "esto", "algo", "nada")
    ):
        raise Refusal("the object may need the personal a")
    entry = lexicon.find(noun.lemma, "NOUN")
    personal = entry and (
        names_person(entry)
        or entry.lemma in ("persona", "gente", "mujer", "hombre", "familia", "víctima")
    )
    return bool(personal) and (fused or token_at(sentence, i + 1).pos == "DET")
