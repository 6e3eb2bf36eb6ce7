"""What English verbs can be followed by."""

from simplify.languages.en.phrases import PREPOSITIONS, REFLEXIVES
from simplify.languages.en.verb_use import VerbUse
from simplify.languages.tokens import word_at
from simplify.lexicon.entry import Sense
from simplify.target import Phrase, Refusal

# Easy verbs list few frames in the lexicon, so what they take is named here.
_TAKES = {
    "that": """say think believe know see show mean hope feel find learn hear understand explain
        agree decide remember forget write read add answer guess promise suggest admit claim argue
        prove report announce notice realize discover state warn expect imagine accept demand ask
        insist confirm predict complain worry fear deny reply repeat stress check shout""",
    "inf": """want try need hope plan decide agree promise start begin continue learn like love
        hate prefer choose refuse fail manage offer expect aim seem appear help ask wish forget
        threaten work fight struggle hurry rush tend pretend prepare wait claim intend mean""",
    "ing": """start begin stop finish keep continue like love hate enjoy try avoid consider suggest
        imagine remember include involve mean risk need admit deny delay allow recommend prevent""",
    "wh": """know see show understand explain decide ask say learn remember forget check discover
        guess wonder consider discuss describe study examine choose imagine predict test measure
        judge question calculate confirm affect control change notice realize tell""",
    "quote": """say add explain answer reply write ask shout argue claim admit warn agree suggest
        think believe insist report state complain joke note announce repeat remember continue""",
    "complement": "consider find call make keep judge name seem look become stay remain prove",
    "obj inf": """ask tell want allow force cause help teach encourage order invite persuade expect
        need advise push get lead warn urge require convince inspire beg choose permit drive pay
        use design train believe consider motivate""",
    "obj obj": "give offer send show tell pay bring buy leave lend teach promise allow cost win",
    "obj that": "tell show warn remind promise teach convince persuade inform",
    "from": "stop prevent keep protect save ban take get remove separate hide free move discourage",
    "to": "give send offer pay bring show limit add connect link tie move sell pass leave reduce",
    "with": "fill cover mix compare connect link provide supply replace share combine help trust",
    "into": "turn change divide put break make force push split",
    "for": "blame criticize praise thank punish pay keep use prepare choose attack",
    "on": "put place force base spend",
    "of": "accuse rob warn remind inform clear",
    "as": """see describe use consider regard choose name show present praise accept treat
        recognize know sell offer give keep hire employ list criticize attack reject elect pick""",
    "oneself": """prepare protect defend hurt hide find see describe call ask tell show teach allow
        give help control free save blame introduce present express limit stop force push calm""",
}
_NO_OBJECT = """say think agree argue hope insist complain fall rise go come happen appear disappear
    seem look listen wait die arrive live stay talk speak reply laugh exist last belong"""
_WITH_STATES = "highly firmly deeply well heavily closely very most long hard ill"
_NO_PASSIVE = "be have get go come become lack fit suit cost want like let mean last own"
_PASSIVE_WITH_PREPOSITION = """deal-with look-after look-at look-into ask-for talk-about pay-for
    care-for agree-on laugh-at call-for speak-about vote-for"""


def takes(phrase: Phrase, complement: str) -> bool:
    senses = phrase.entry.senses if phrase.entry and not phrase.after else ()
    listed = any(set(complement.split()) <= sense.frame for sense in senses)
    basic = not phrase.after and phrase.head in _TAKES.get(complement, "").split()
    return basic or (listed and " " not in complement)


def other_prepositions(use: VerbUse, sense: Sense) -> list[str]:
    """Those beside the sense's that may bring in a complement: not an agent's, nor a date's."""
    sentence, own = use.sentence, {use.find(word) for word in sense.prepositions(PREPOSITIONS)}
    return [
        word
        for word in sorted(PREPOSITIONS - {"by"})
        if (i := use.find(word)) is not None
        and i not in own
        and not any(sentence.tokens[j].pos == "NUM" for j in sentence.children(i, "pobj"))
    ]


def frame_fit(use: VerbUse, sense: Sense) -> float:
    frame, governed = sense.frame, sense.prepositions(PREPOSITIONS)
    wanted = frame & {"obj", "that", "inf", "ing"}
    found = any(use.find(preposition) is not None for preposition in governed)
    if use.is_stranded and (not found or "obj" in frame):
        return 0.0
    if use.has_object and "obj" not in frame:
        return 0.3 if use.is_passive and found else 0.0
    fit = 1.0 if found or not governed else 0.5 if wanted else 0.15
    clause = {"quote": "that", "wh": "that"}.get(use.clause, use.clause)
    if use.has_object:
        return fit * (0.7 if frame & {"inf"} and not clause else 1.0)
    if clause in frame or (found and "obj" not in frame):
        return fit
    if clause in ("that", "ing"):
        return fit * (0.5 if "obj" in frame else 0.2)
    if use.is_attributive:
        return fit * (0.7 if wanted else 1.0)
    return fit * (0.25 if wanted else 0.8 if clause else 1.0)


def check_complements(use: VerbUse, sense: Sense, phrase: Phrase) -> None:
    if use.is_passive:
        _check_passive(use, phrase)
    plain = not phrase.after and not phrase.preposition
    if (
        use.has_object
        and phrase.head in ("be", "come", "go")
        and phrase.after
        and not phrase.preposition
    ):
        raise Refusal("the substitute takes no object")
    if use.has_object and plain and phrase.head in _NO_OBJECT.split() and len(sense.frame) > 1:
        raise Refusal("the substitute takes no such object")
    needed = "complement" if use.clause == "as" else use.clause
    if use.has_object and use.clause in ("inf", "that"):
        needed = f"obj {needed}"
    if any(use.sentence.tokens[j].pos != "ADP" for j in use.dependents("dative")):
        needed = "obj obj"
    if not needed and "as" not in sense.frame and _has_role(use):
        needed = "as"
    if len(use.object) == 1 and word_at(use.sentence, use.object[0]) in REFLEXIVES:
        needed = needed or "oneself"
    promised = sense.frame == {needed} or (
        needed == "that" and "that" in sense.frame and phrase.after
    )
    if needed == "ing" and phrase.preposition:
        return
    if needed and not promised and not (takes(phrase, needed) and not phrase.preposition):
        raise Refusal("the substitute does not take this complement")


def _has_role(use: VerbUse) -> bool:
    """*was hailed as a hero*"""
    i = use.find("as")
    return i is not None and use.has_object and bool(use.sentence.children(i, "pobj", "amod"))


def _check_passive(use: VerbUse, phrase: Phrase) -> None:
    if word_at(use.sentence, use.i - 1) in _WITH_STATES.split():
        raise Refusal("the adverb belongs with this participle")
    if use.is_stranded and phrase.preposition and not strands_preposition(phrase):
        raise Refusal("the substitute has no passive")
    if phrase.head in _NO_PASSIVE.split():
        raise Refusal("the substitute has no passive")


def strands_preposition(phrase: Phrase) -> bool:
    return f"{phrase.head}-{phrase.preposition}" in _PASSIVE_WITH_PREPOSITION.split()
