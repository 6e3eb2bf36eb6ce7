"""The words that point back at a German noun, and so depend on its gender."""

import re
from itertools import takewhile

from index.languages.de.searching import PARTICLE
from index.sentence import Sentence
from simplify.languages.de.declension import DETERMINERS, RELATIVE, Slot
from simplify.languages.de.noun_phrase import ROLES, NounPhrase
from simplify.languages.de.prepositions import GOVERNED
from simplify.languages.tokens import QUOTES, reword, token_at, word_at
from simplify.target import Edits, Refusal

_PERSONAL = {"m": "er|ihn|ihm", "f": "sie|ihr", "n": "es|ihm"}
_POSSESSIVE = {"m": "sein(e.?)?|dessen", "f": "ihr(e.?)?|deren", "n": "sein(e.?)?|dessen"}
_STANDING_ALONE = {
    "m": "der|den|dem|(dies|jen|welch|ein|kein|solch)e[rnm]",
    "f": "die|der|(dies|jen|welch|ein|kein|solch)er?",
    "n": "dem|(dies|jen|welch|ein|kein|solch)e[sm]|k?eins",
}
_GENDERS = {"m": "Masc", "f": "Fem", "n": "Neut"}
# A pronoun further into the next sentence mostly means something named in that one.
_OPENING_WORDS = 4


def repair_references(phrase: NounPhrase, old: str, new: str, next_sentence: str) -> Edits:
    """Puts the noun's relative pronoun in the new gender. Refuses if more may refer to it."""
    sentence, noun = phrase.sentence, phrase.noun
    relative = _relative_after(sentence, noun)
    own = relative is not None and word_at(sentence, relative) in _relatives(old)
    for i in range(noun + 1, len(sentence.tokens)):
        if not (own and i == relative) and _may_refer(sentence, i, noun, old, new):
            raise Refusal(f"'{sentence.tokens[i].word}' may refer to it")
    opening = re.findall(r"\w+", next_sentence.lower())[:_OPENING_WORDS]
    if (
        old != "n"
        and any(re.fullmatch(_PERSONAL[old], word) for word in opening)
        and not _has_rival(sentence, noun, old)
    ):
        raise Refusal("the next sentence may refer to it")
    return _regender(sentence, relative, old, new) if own and relative is not None else {}


def _relatives(gender: str) -> set[str]:
    return {form for slot, form in RELATIVE.items() if slot.gender == gender}


def _relative_after(sentence: Sentence, noun: int) -> int | None:
    """A relative pronoun that can belong to no other noun."""
    i = noun + 1
    while token_at(sentence, i).word in QUOTES or token_at(sentence, i).pos in ("VERB", "AUX"):
        i += 1
    i += token_at(sentence, i).dep == PARTICLE
    if word_at(sentence, i) != ",":
        return None
    i += 1 + (token_at(sentence, i + 1).pos == "ADP")
    token = token_at(sentence, i)
    return i if token.pos == "PRON" or token.word in ("dessen", "deren") else None


def _has_rival(sentence: Sentence, noun: int, gender: str) -> bool:
    """Whether the subject is another word of that gender, which a pronoun would rather mean."""
    name = _GENDERS[gender]
    return sentence.tokens[noun].dep != "nsubj" and any(
        token.dep == "nsubj" and token.feature("Gender") == name and token.pos in ("PRON", "PROPN")
        for token in sentence.tokens[:noun]
    )


def _may_refer(sentence: Sentence, i: int, noun: int, old: str, new: str) -> bool:
    token, word = sentence.tokens[i], word_at(sentence, i)
    if token.pos in ("VERB", "AUX") or token.dep in ("expl", "ph"):
        return False
    if re.fullmatch(f"{_PERSONAL[old]}|{_POSSESSIVE[old]}", word):
        unchanged = {old, new} == {"m", "n"} and word not in ("er", "ihn", "es")
        return not unchanged and not _has_rival(sentence, noun, old)
    comma = i - 1 - (token_at(sentence, i - 1).pos == "ADP")
    if word in _relatives(old) and word_at(sentence, comma) == "," and _opens_clause(sentence, i):
        return not _belongs_to(sentence, comma - 1, i, old) or comma - 1 == noun
    following = token_at(sentence, i + 1)
    if token.pos == "ADJ" and word_at(sentence, i - 1) in DETERMINERS:  # als die alte
        return following.pos == "PUNCT" and token_at(sentence, i + 2).pos not in ("ADJ", "NOUN")
    alone = token.pos == "PRON" or (following.pos == "DET" and following.feature("Case") == "Gen")
    return alone and bool(re.fullmatch(_STANDING_ALONE[old], word))


def _opens_clause(sentence: Sentence, i: int) -> bool:
    """Before a noun, a relative pronoun may be tagged as its article."""
    clause = list(takewhile(lambda token: token.word not in ",.;:", sentence.tokens[i:]))
    return clause[0].pos == "PRON" or clause[-1].feature("VerbForm") == "Fin"


def _belongs_to(sentence: Sentence, noun: int, relative: int, gender: str) -> bool:
    """Whether a relative pronoun agrees with a nearer noun, and the parser gives it to that."""
    tokens, verb = sentence.tokens, relative
    while tokens[verb].dep != "rc" and tokens[verb].head != verb:
        verb = tokens[verb].head
    plural = tokens[noun].feature("Number") == "Plur"
    agrees = gender == "f" if plural else tokens[noun].feature("Gender") == _GENDERS[gender]
    return agrees and tokens[verb].head == noun


def _regender(sentence: Sentence, i: int, old: str, new: str) -> Edits:
    token = sentence.tokens[i]
    cases = {s.case for s, form in RELATIVE.items() if s.gender == old and form == token.word}
    if governed := GOVERNED.get(word_at(sentence, i - 1)):
        cases &= set(governed)
    elif (old, token.word) == ("f", "der"):  # far more often a masculine further back
        raise Refusal("the relative pronoun may belong to another noun")
    forms = {RELATIVE[Slot(case, new)] for case in cases}
    if len(forms) > 1 and (role := _role(sentence, i)) in cases:
        forms = {RELATIVE[Slot(role, new)]}
    if len(forms) != 1:
        raise Refusal("the relative pronoun's case is not known")
    return reword(sentence, i, forms.pop())


def _role(sentence: Sentence, i: int) -> str:
    """Its case, if the tagger and the parser agree and nothing else has that role."""
    token = sentence.tokens[i]
    twins = sentence.children(token.head, token.dep)
    role = ROLES.get(token.dep, "")
    return role if role == token.feature("Case") and len(twins) == 1 else ""
