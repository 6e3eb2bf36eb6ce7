"""Where a German verb stands in its clause, and where that clause ends."""

import re
from collections.abc import Sequence

from index.languages.de.finiteness import has_subject
from index.languages.de.searching import PARTICLE
from index.sentence import Sentence, Token
from simplify.languages.de.noun_phrase import first_conjunct
from simplify.languages.tokens import QUOTES, token_at, word_at
from simplify.target import Refusal

VERBS = ("VERB", "AUX")
_STOPS = tuple(".!?;:")
_BREAKS = (*_STOPS, ",", "–", "—", "-", ")")
_QUESTION_WORD = re.compile("w(er|en|em|as|ann|arum|eshalb|ie|ieso|o.*|elche.?)")


def is_finite(token: Token) -> bool:
    return token.feature("VerbForm") == "Fin"


def particle_of(sentence: Sentence, verb: int) -> list[int]:
    return sentence.children(verb, PARTICLE)


def governor(sentence: Sentence, verb: int) -> int | None:
    """The verb that an infinitive or a participle depends on."""
    first = sentence.tokens[first_conjunct(sentence, verb)]
    depends = first.dep in ("oc", "pd") and sentence.tokens[first.head].pos in VERBS
    return first.head if depends and not is_finite(first) else None


def opener(sentence: Sentence, verb: int) -> int | None:
    """The conjunction or pronoun that sends the verb to the end, if no comma comes between."""
    for i in reversed(range(verb)):
        token = sentence.tokens[i]
        if token.word in _BREAKS or is_finite(token):
            return None
        comma = word_at(sentence, i - 1 - (token_at(sentence, i - 1).pos == "ADP")) == ","
        relative = token.feature("PronType") == "Rel" or _QUESTION_WORD.fullmatch(token.word)
        if token.pos == "SCONJ" or (comma and relative):
            return i
    return None


def stands_last(sentence: Sentence, verb: int) -> bool:
    """Whether a finite verb closes a subordinate clause. Refuses if the signs disagree."""
    tokens, following = sentence.tokens, token_at(sentence, verb + 1)
    closes = following.pos in ("", "PUNCT", "CCONJ") or following.word in ("als", "wie")
    if opener(sentence, verb) is not None and (closes or following.pos == "ADP"):
        return True
    first = first_conjunct(sentence, verb)
    marked = [tokens[v].dep == "rc" or bool(sentence.children(v, "cp")) for v in (verb, first)]
    if closes and (marked[0] or (marked[1] and not has_subject(sentence, verb))):
        return True
    if marked[0] or opener(sentence, verb) is not None or (closes and tokens[first].dep != "ROOT"):
        raise Refusal("the verb's place in its clause is not known")
    return False


def clause_end(sentence: Sentence, verb: int) -> int:
    """The token before which the particle of a main clause's verb goes."""
    end = _first_break(sentence, verb)
    tokens = sentence.tokens
    later = [tokens[i] for i in sentence.children(verb) if i > end]
    if any(t.dep in ("nsubj", "obj", "iobj", "op") and t.pos not in VERBS for t in later):
        raise Refusal("the clause is interrupted")
    if token_at(sentence, end - 1).pos == "ADP":
        raise Refusal("the verb may have a particle")
    if word_at(sentence, end) not in ("", *_STOPS) and _resumes(tokens[end:]):
        raise Refusal("the clause is interrupted")
    return end


def _first_break(sentence: Sentence, verb: int) -> int:
    tokens, quoted, bracketed = sentence.tokens, False, False
    for i in range(verb + 1, len(tokens)):
        token = tokens[i]
        if token.word == "(" or bracketed:
            bracketed = token.word != ")"
        elif token.word in QUOTES:
            if not quoted and not tokens[i - 1].space:
                return i
            quoted = not quoted
        elif token.pos in VERBS or token.pos == "SCONJ" or (quoted and token.word in _BREAKS):
            raise Refusal("the end of the clause is not known")
        elif (token.word in _BREAKS or token.pos == "CCONJ") and not _continues(sentence, i, verb):
            return i
    return len(tokens)


def _continues(sentence: Sentence, i: int, verb: int) -> bool:
    """Whether a comma or conjunction only joins the items of a list."""
    tokens = sentence.tokens
    if (
        tokens[i].word not in (",", "und", "oder", "sowie", "bzw.", "bis")
        and tokens[i].pos != "CCONJ"
    ):
        return False
    end = next((j for j in range(i + 1, len(tokens)) if tokens[j].word in _BREAKS), len(tokens))
    rest = range(i + 1, end)
    listed = any(
        tokens[j].dep in ("cj", "cd") and verb < first_conjunct(sentence, j) < i for j in rest
    )
    if not any(tokens[j].pos in VERBS for j in rest):
        return listed or tokens[i].pos == "CCONJ"
    if tokens[i].pos == "CCONJ" and tokens[tokens[i].head].pos not in VERBS:
        return True
    if i == verb + 1 and token_at(sentence, i + 1).pos in VERBS and tokens[i].pos == "CCONJ":
        raise Refusal("the verb shares its clause with another")
    return listed


def _resumes(rest: Sequence[Token]) -> bool:
    """Whether what seems to follow the clause may be inserted in it."""
    marks = "".join("," if t.word in _BREAKS else "v" if t.pos in VERBS else "w" for t in rest)
    dashes = rest[0].word in "–—-" and any(token.word in "–—-" for token in rest[1:])
    return dashes or bool(re.match(",w+v*,w+(,|$)", marks))
