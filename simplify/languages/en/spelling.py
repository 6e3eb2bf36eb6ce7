"""Spells a substitute as its text is spelt, and gives it *a* or *an*."""

import re
from collections import ChainMap

from index.languages.en.spelling import AMERICAN, BRITISH
from index.sentence import Sentence
from simplify.languages.en.inflection import indefinite_article
from simplify.languages.tokens import QUOTES, reword
from simplify.target import Edits, Refusal, Target

_BRITISH_SIGNS = re.compile(r"£|\b(?:per cent|whilst|amongst|learnt|mrs? |uk\b|britain|british)")
_AMERICAN_SIGNS = re.compile(r"\b(?:percent|gotten|toward\b|mrs?\. |u\.s\.)")
_EITHER = re.compile("iz(e|ing|ation)|program")  # found in British print too
# Spellings that differ in only one part of speech
_BRITISH_AS = {
    "NOUN": {"license": "licence", "licenses": "licences", "tire": "tyre", "tires": "tyres"},
    "VERB": {f"practic{ending}": f"practis{ending}" for ending in ("e", "es", "ed", "ing")},
}
_OPENERS = QUOTES | {"("}


def respell(text: str, target: Target) -> tuple[str, bool]:
    """The text in its passage's spelling, and whether that spelling is sure to suit it."""
    words, passage = text.split(), target.passage
    british = ChainMap(_BRITISH_AS.get(target.entry.pos, {}), BRITISH)
    if not any(word in british for word in words):
        return text, True
    lead = _british_lead(f"{passage.before} {passage.sentence.text} {passage.after}".lower())
    if lead > 0:
        return " ".join(british.get(word, word) for word in words), True
    return text, lead < 0 or "iz" in text


def _british_lead(text: str) -> float:
    words = re.findall("[a-z]+", text)
    british = sum(word in AMERICAN for word in words)
    american = sum(word in BRITISH and not _EITHER.search(word) for word in words)
    hints = len(_BRITISH_SIGNS.findall(text)) - len(_AMERICAN_SIGNS.findall(text))
    return british - american + (hints + len(_EITHER.findall(text)) * -0.5) / 4


def smooth(sentence: Sentence, edits: Edits, target: Target) -> Edits:
    i = target.tokens[0]
    text, sure = respell(edits[i].word, target)
    if not sure:
        raise Refusal("the text's spelling is not known")
    edits = edits | reword(sentence, i, text)
    return edits | _articles(sentence, edits)


def _articles(sentence: Sentence, edits: Edits) -> Edits:
    found: Edits = {}
    words = [edits.get(i, token).word for i, token in enumerate(sentence.tokens)]
    for i, word in enumerate(words):
        if word.lower() in ("a", "an") and sentence.tokens[i].pos == "DET":
            rest = (j for j in range(i + 1, len(words)) if words[j] and words[j] not in _OPENERS)
            if (j := next(rest, i)) in edits:
                if words[j].split()[0] == "other":
                    raise Refusal("it would have to join the article")
                found |= reword(sentence, i, indefinite_article(words[j]))
    return found
