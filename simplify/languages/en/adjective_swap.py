"""Replaces an English adjective or adverb, in its degree and only where it can stand."""

from index.languages.en.spelling import american
from index.sentence import Sentence
from simplify.languages.en.inflection import compared
from simplify.languages.en.phrases import DEGREE_WORDS, PREPOSITIONS
from simplify.languages.en.syntax import is_negated, phrase_head
from simplify.languages.tokens import conjuncts, join, put, reword, token_at, word_at
from simplify.target import Edits, Phrase, Refusal, Target

_ONLY_BEFORE_NOUN = frozenset(
    "main chief former only mere top total whole very future next past inner outer".split()
)
_NEVER_BEFORE_NOUN = frozenset(
    """afraid alone asleep alive awake aware alike ashamed glad ill well worth ready sure sorry
    unable able upset over everywhere around back away gone done needed allowed against
    liked seen made left kept like near""".split()
)
_UNGRADED = frozenset(
    """main huge enormous excellent perfect impossible necessary essential only whole total dead
    same first last next top chief free wonderful amazing fantastic terrible awful endless giant
    many enough key final former little favorite best worst lasting needed""".split()
)
_DETERMINERS = frozenset(
    "many much enough some all few several every each no any more most".split()
)
_ONLY_AFTER_VERB = frozenset(
    "well hard fast again much early late enough together too before more alone forever".split()
)
_ONLY_BEFORE_ADJECTIVE = frozenset("very too so quite pretty fairly extremely".split())
_NEVER_LAST = _ONLY_BEFORE_ADJECTIVE | frozenset("just even almost nearly only still".split())
_CONJUNCTIONS = frozenset("but so and because although though while if when unless until".split())


def _degree(target: Target) -> str:
    """ "more" or "most" for a word with -er or -est."""
    word = american(target.word.lower())
    if word == target.entry.lemma or len(target.tokens) > 1 or word == target.entry.forms.get("uk"):
        return ""
    return "most" if word.endswith("st") else "more" if word.endswith(("er", "worse")) else ""


def _in_degree(phrase: Phrase, degree: str, pos: str) -> str:
    single = compared(phrase.head, degree, pos) if degree and not phrase.before else ""
    return join(single or join(degree, phrase.before, phrase.head), phrase.after)


def inflect_modifier(target: Target, phrase: Phrase) -> str:
    return _in_degree(phrase, _degree(target), target.entry.pos)


def swap_modifier(draft: Sentence, target: Target, phrase: Phrase) -> Edits:
    sentence, first, pos = target.sentence, target.tokens[0], target.entry.pos
    (_check_adjective if pos == "ADJ" else _check_adverb)(target, phrase)
    grader = word_at(sentence, first - 1)
    if grader in ("more", "most") and sentence.tokens[first - 1].dep == "amod":
        grader = ""  # more onerous rules, and not fewer
    if _degree(target) or grader in DEGREE_WORDS - {"as"} or _is_equated(sentence, first):
        _check_gradable(phrase)
    if grader not in ("more", "most") or not compared(phrase.head, grader, pos):
        return put(draft, target.tokens, inflect_modifier(target, phrase))
    earlier = token_at(sentence, first - 2)
    superlative = any(
        word_at(sentence, j) == "the" or sentence.tokens[j].dep in ("poss", "case")
        for j in range(max(0, first - 4), first)
    )
    shared = any(j > first for j in conjuncts(sentence, first))
    if shared or word_at(sentence, first - 3) == "more" or earlier.word.lower() == "or":
        raise Refusal("the comparison is shared with another word")
    if grader == "most" and not superlative:
        raise Refusal("*most* may not be a superlative here")
    return reword(draft, first - 1, "") | put(draft, target.tokens, _in_degree(phrase, grader, pos))


def _is_equated(sentence: Sentence, i: int) -> bool:
    return word_at(sentence, i - 1) == "as" == word_at(sentence, i + 1)


def _check_gradable(phrase: Phrase) -> None:
    words = join(phrase.before, phrase.head, phrase.after).split()
    comparative = phrase.head in ("better", "worse", "more", "less", "higher", "lower", "later")
    if words[0] in _UNGRADED | PREPOSITIONS | DEGREE_WORDS | {"a", "not"} or comparative:
        raise Refusal("the substitute cannot be graded")
    if phrase.before:
        raise Refusal("the substitute has an adverb of its own")


def _check_adjective(target: Target, phrase: Phrase) -> None:
    sentence, i = target.sentence, phrase_head(target.sentence, target.tokens)
    token, partners = sentence.tokens[i], conjuncts(sentence, i)
    first = sentence.tokens[token.head] if token.dep == "conj" else token
    following = token_at(sentence, target.tokens[-1] + 1)
    attributive = first.dep in ("amod", "compound", "nmod") and first.head > i
    adverbs = [j for j in sentence.children(i, "advmod") if j not in target.tokens]
    if phrase.before and adverbs:
        raise Refusal("the adjective already has an adverb")
    if attributive or following.pos in ("NOUN", "PROPN"):
        _check_before_noun(target, phrase)
    elif phrase.head in _ONLY_BEFORE_NOUN | _DETERMINERS - {"enough"}:
        raise Refusal("the substitute stands only before a noun")
    elif phrase.before.startswith("no"):
        after_be = token_at(sentence, target.tokens[0] - 1).word in ("is", "are", "was", "were")
        if not after_be or partners or is_negated(sentence, i):
            raise Refusal("the negation has no sure place")
    if phrase.after and sentence.children(i, "prep", "xcomp", "ccomp") and not phrase.preposition:
        raise Refusal("the adjective already has a complement")
    if token.dep in ("pobj", "nsubj", "dobj") and " " in join(phrase.before, phrase.head):
        raise Refusal("the adjective is used as a noun")


def _check_before_noun(target: Target, phrase: Phrase) -> None:
    sentence, i = target.sentence, target.tokens[0]
    noun = sentence.tokens[phrase_head(sentence, target.tokens)].head
    if phrase.after or phrase.before.startswith(("no", "a ", "too")) or phrase.preposition:
        raise Refusal("the substitute cannot stand before a noun")
    if phrase.head in _NEVER_BEFORE_NOUN:
        raise Refusal("the substitute cannot stand before a noun")
    crowded = any(j < i for j in sentence.children(noun, "det", "poss", "amod", "nummod"))
    if phrase.head in _DETERMINERS and (crowded or conjuncts(sentence, i)):
        raise Refusal("the noun already has a determiner")
    number = sentence.tokens[noun].feature("Number")
    if (phrase.head, number) in (("many", "Sing"), ("several", "Sing"), ("much", "Plur")):
        raise Refusal("the substitute needs another number")
    definite_only = phrase.head in ("main", "only", "same", "next", "best", "first", "last")
    if definite_only and not any(
        word_at(sentence, j) not in ("a", "an") for j in sentence.children(noun, "det", "poss")
    ):
        raise Refusal("the substitute needs *the*")
    if phrase.before and token_at(sentence, i - 1).pos in ("ADJ", "NOUN", "PROPN"):
        raise Refusal("the noun already has an adjective")


def _check_adverb(target: Target, phrase: Phrase) -> None:
    sentence, first, last = target.sentence, target.tokens[0], target.tokens[-1]
    following, words = token_at(sentence, last + 1), phrase.head.split()
    head = sentence.tokens[target.token.head]
    grades = following.pos in ("ADJ", "ADV") and target.token.head in (last + 1, last + 2)
    comparative = following.feature("Degree") == "Cmp" or following.word in ("more", "less", "too")
    opens = not token_at(sentence, first - 1).word.isalnum()
    before_verb = head.pos in ("VERB", "AUX") and target.token.head > last and not opens
    heavy = len(words) > 1 and not (words[-1].endswith("ly") or words[-1] in ("always", "often"))
    if phrase.head in _CONJUNCTIONS and not grades:
        fits = first == 0 and (following.word != "," or phrase.head == "so")
    elif phrase.head in ("much", "a lot", "far") and grades:
        fits = comparative
    elif phrase.head in _ONLY_BEFORE_ADJECTIVE:
        fits = grades and not comparative and following.word.lower() not in _UNGRADED
    elif (
        grades
        or before_verb
        or (token_at(sentence, first - 1).pos == "AUX" and following.pos != "PUNCT")
    ):
        fits = not heavy and words[-1] not in _ONLY_AFTER_VERB
    else:
        fits = phrase.head not in _NEVER_LAST or following.pos != "PUNCT" or opens
    if not fits:
        raise Refusal("the substitute cannot stand in this place")
    if words[0] == "not" and (
        is_negated(sentence, last) or token_at(sentence, first - 1).pos != "AUX"
    ):
        raise Refusal("the negation has no sure place")


def swap_link(draft: Sentence, target: Target, phrase: Phrase) -> Edits:
    """A conjunction takes a clause, and a preposition a noun."""
    last = phrase.head.split()[-1]
    takes_clause = any(target.sentence.tokens[i].dep == "mark" for i in target.tokens[-2:])
    takes_noun = bool(target.sentence.children(target.tokens[-1], "pobj"))
    if takes_noun and last in _CONJUNCTIONS - {"until"}:
        raise Refusal("the substitute needs a clause")
    if takes_clause and last in (PREPOSITIONS | {"despite"}) - {"as", "after", "before"}:
        raise Refusal("the substitute takes no clause")
    if token_at(target.sentence, target.tokens[-1] + 1).word in (",", "."):
        raise Refusal("nothing follows the link")
    return put(draft, target.tokens, phrase.head)
