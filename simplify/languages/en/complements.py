"""The prepositions and clauses that easy nouns and adjectives take."""

from simplify.languages.en.syntax import phrase_head
from simplify.languages.tokens import token_at
from simplify.target import Candidate, Refusal, Target

_NOUNS = {
    "to": """answer solution reaction reply response change damage danger threat risk harm visit
        trip journey road path route door key entrance link connection end limit help aid support
        gift payment loan promise message letter speech return move introduction invitation right
        cost loss benefit advantage barrier block problem addition attention access challenge cut
        improvement increase rise fall drop shock surprise insult guide clue secret approach
        alternative opposition service advice warning call request offer sale loyalty""",
    "inf": """way chance ability power right need plan decision wish desire attempt effort promise
        agreement offer reason time place opportunity freedom permission duty job aim goal order
        request demand call pressure failure refusal idea method tool step action measure money
        campaign fight struggle race move program project law rule deal threat courage strength
        energy willingness unwillingness responsibility intention tendency push invitation
        suggestion advice system machine device motivation encouragement skill space room""",
    "that": """idea belief fact claim view opinion feeling hope fear worry news sign proof evidence
        chance possibility statement suggestion promise rule theory argument warning doubt concern
        message agreement decision condition guess thought sense risk danger demand report complaint
        discovery knowledge understanding conclusion impression announcement rumor story""",
    "on": """effect influence tax limit ban attack report book study opinion view information advice
        agreement decision discussion talk comment pressure attention focus control rule law work
        research expert interest profit return cost charge fee duty check mark war vote news idea
        position data weight dependence policy deal speech article spending stress""",
    "against": """fight war attack action protest protection defense campaign case charge claim
        complaint argument evidence crime violence law rule vote reaction struggle battle threat
        warning anger""",
    "into": "research study investigation look change move entry way trip journey step",
    "over": "control power argument fight disagreement worry concern anger discussion victory",
    "toward": "attitude feeling step move progress change way anger hate trend effort",
}
_ADJECTIVES = {
    "to": """important necessary essential useful helpful harmful dangerous bad good similar close
        open new clear obvious known familiar related connected linked equal kind nice friendly
        rude polite loyal true fair unfair available central key vital attractive interesting
        acceptable unknown common opposed sensitive damaging special strange visible limited""",
    "inf": """able unable likely unlikely ready willing unwilling happy glad sad sorry afraid keen
        eager easy hard difficult possible impossible important necessary essential good bad wise
        sensible safe dangerous free sure certain quick slow surprised shocked pleased proud lucky
        right wrong useful interesting nice fair unfair expensive cheap allowed determined silly
        stupid strange normal common usual unusual rare enough careful reasonable excited""",
    "that": """sure certain clear obvious likely unlikely possible impossible important necessary
        essential true afraid worried happy glad sad sorry angry surprised shocked aware confident
        hopeful strange surprising good bad lucky proud pleased disappointed amazing vital""",
    "of": """afraid scared frightened proud full sure certain aware tired typical free short guilty
        capable careful critical jealous ashamed fond empty kind unsure""",
    "about": """worried nervous happy unhappy sad angry excited sure unsure certain uncertain clear
        unclear honest open serious careful hopeful positive negative doubtful curious upset
        confused quiet anxious enthusiastic confident concerned right wrong""",
    "on": "keen dependent based hard strict clear tough focused",
}


def check_complement(target: Target, candidate: Candidate) -> None:
    """What follows the word must suit the substitute, unless the lexicon has provided for it."""
    phrase, i = candidate.phrase, target.tokens[-1] + 1
    kind = _kind(target, i)
    table = _NOUNS if target.entry.pos == "NOUN" else _ADJECTIVES
    if kind not in table or kind in candidate.sense.frame or phrase.preposition:
        return
    head = phrase.entry.lemma if phrase.entry else phrase.head
    if head not in table[kind].split() and not _is_degree_clause(target, i):
        raise Refusal("the substitute does not take this complement")


def _kind(target: Target, i: int) -> str:
    sentence, following = target.sentence, token_at(target.sentence, i)
    head = phrase_head(sentence, target.tokens)
    word = {"towards": "toward", "upon": "on"}.get(following.word, following.word)
    if word == "to" and following.pos == "PART":
        own = following.head in sentence.children(head, "acl", "xcomp")
        return "inf" if own or target.entry.pos == "ADJ" else ""
    if word == "that":
        return word if following.dep == "mark" else ""
    own = following.head == head or target.entry.lemma in _NOUNS.get(word, "").split()
    return word if following.dep == "prep" and own else ""


def _is_degree_clause(target: Target, i: int) -> bool:
    """*too big to fail*, *so big that*"""
    before = token_at(target.sentence, target.tokens[0] - 1).word
    return (before, token_at(target.sentence, i).word) in (("too", "to"), ("so", "that"))
