"""Replaces a German adjective, in its degree and with its ending, or an adverb."""

import re

from index.frequency import zipf
from index.sentence import Sentence
from simplify.languages.de.adjectives import Form, adjective_form, forms_of
from simplify.languages.de.prepositions import GOVERNED, PREPOSITIONS, governed_case
from simplify.languages.tokens import join, put, token_at, word_at
from simplify.lexicon.entry import Entry
from simplify.target import Edits, Phrase, Refusal

_DEGREE_WORDS = frozenset(
    """sehr so zu wie besonders äußerst ganz recht ziemlich höchst extrem eher relativ wenig weniger
    allzu völlig derart überaus etwas ebenso genauso nicht kaum fast nahezu vollkommen""".split()
)
_ONLY_BEFORE_NOUNS = re.compile(
    "(ander|besonder|letzt|nächst|inner|äußer|ober|unter|mittler|weiter|erst|link)e?"
    "|(heut|jetz|damal|bisher|dort|hies|ehemal|vor|derzeit|einst|bald|sonst|sofort)ig"
)
_NEVER_DECLINED = frozenset("genug egal prima super allein pleite schade oft anders klasse".split())
# None of these can fill the place before a finite verb, as a true adverb does.
_NEVER_FIRST = frozenset(
    "aber denn und oder sondern sehr nur ganz etwa fast sogar ja wohl wirklich".split()
)
_NOT_GRADED_BY_SEHR = frozenset("mehr weniger".split())


def form_at(sentence: Sentence, i: int, entry: Entry) -> Form:
    """*schwerer* has an ending before a noun, and is a comparative elsewhere."""
    token = sentence.tokens[i]
    forms = forms_of(token.word.lower(), entry.lemma, entry)
    attributive = token.pos == "ADJ" and (
        token.dep != "pd" or token_at(sentence, i + 1).pos == "NOUN"
    )
    if not forms:
        raise Refusal("the adjective's form is not known")
    return max(forms, key=lambda form: bool(form.ending) == attributive)


def inflect_adjective(phrase: Phrase, form: Form) -> str:
    return join(phrase.before, adjective_form(phrase.head, phrase.entry, form))


def swap_adjective(sentence: Sentence, tokens: list[int], entry: Entry, phrase: Phrase) -> Edits:
    i = tokens[-1]
    form = form_at(sentence, i, entry) if len(tokens) == 1 else Form("", "")
    word = adjective_form(phrase.head, phrase.entry, form)
    if len(tokens) > 1 and word_at(sentence, i) != entry.lemma.split()[-1]:
        raise Refusal("the adjective's form is not known")
    if form != ("", "") and (not _is_declinable(phrase) or not zipf(word, "de")):
        raise Refusal("the substitute has no such form")
    if not form.ending and _ONLY_BEFORE_NOUNS.fullmatch(phrase.head):
        raise Refusal("the substitute stands only before a noun")
    if phrase.before == "nicht" and (form.ending or "kein" in sentence.text):
        raise Refusal("a negation cannot be placed")
    if phrase.before and form.degree:
        raise Refusal("the substitute cannot be compared")
    if phrase.head in ("viel", "wenig") and form.ending and _is_singular(sentence, i):
        raise Refusal("the substitute needs a plural")
    if word_at(sentence, tokens[0] - 2)[1:].endswith("-"):
        raise Refusal("it completes another word")
    _check_grading(sentence, tokens, phrase)
    return put(sentence, tokens, inflect_adjective(phrase, form))


def _is_singular(sentence: Sentence, i: int) -> bool:
    return sentence.tokens[i].feature("Number") != "Plur" or token_at(sentence, i - 1).pos == "DET"


def _is_declinable(phrase: Phrase) -> bool:
    is_adverb = phrase.entry and phrase.entry.pos != "ADJ"
    has_preposition = PREPOSITIONS & set(phrase.before.split()) - {"zu"}
    return not (is_adverb or has_preposition or phrase.head in _NEVER_DECLINED)


def _check_grading(sentence: Sentence, tokens: list[int], phrase: Phrase) -> None:
    before, following = token_at(sentence, tokens[0] - 1), token_at(sentence, tokens[-1] + 1)
    modified = before.pos == "ADV" and before.head in tokens
    graded = before.word.lower() in _DEGREE_WORDS
    if phrase.before and (graded or modified) and phrase.head.islower():
        raise Refusal("it already has a word of degree")
    if phrase.head == "sehr" and graded and before.word.lower() not in ("so", "nicht"):
        raise Refusal("it already has a word of degree")
    comparative = following.feature("Degree") == "Cmp" or following.word in _NOT_GRADED_BY_SEHR
    if comparative and phrase.head in ("sehr", "ganz", "ziemlich", "besonders", "stark", "groß"):
        raise Refusal("the substitute cannot grade a comparative")
    grades = sentence.tokens[tokens[-1]].pos == "ADV" and following.pos in ("ADJ", "ADV")
    if grades and not comparative and phrase.head in ("viel", "groß", "stark", "hoch"):
        raise Refusal("the substitute cannot grade an adjective")
    if phrase.head == "groß" and sentence.tokens[tokens[-1]].dep == "mo":
        raise Refusal("the substitute cannot describe an action")


def swap_adverb(sentence: Sentence, tokens: list[int], phrase: Phrase) -> Edits:
    before, following = token_at(sentence, tokens[0] - 1), token_at(sentence, tokens[-1] + 1)
    opens = before.pos in ("", "PUNCT", "CCONJ")
    if opens and following.feature("VerbForm") == "Fin" and phrase.head in _NEVER_FIRST:
        raise Refusal("the substitute cannot open a clause")
    if not opens and phrase.head in ("und", "oder", "denn", "sondern"):
        raise Refusal("the substitute must open a clause")
    _check_grading(sentence, tokens, phrase)
    return put(sentence, tokens, join(phrase.before, phrase.head, phrase.preposition))


def swap_link(sentence: Sentence, tokens: list[int], entry: Entry, phrase: Phrase) -> Edits:
    """An expression that works as a preposition gives way only to one with the same case."""
    text = join(phrase.before, phrase.head, phrase.preposition)
    old, new = (_case_after(words.split()) for words in (entry.lemma, text))
    if not old or old != new or word_at(sentence, tokens[-1]) != entry.lemma.split()[-1]:
        raise Refusal("the substitute takes another case")
    if new == "Gen" and token_at(sentence, tokens[-1] + 1).pos not in ("DET", "ADJ"):
        raise Refusal("no genitive follows")
    return put(sentence, tokens, text)


def _case_after(words: list[str]) -> str:
    last = words[-1]
    if last[0].isupper():  # im Zuge
        return "Gen"
    return "Gen" if "Gen" in GOVERNED.get(last, ()) else governed_case(last)
