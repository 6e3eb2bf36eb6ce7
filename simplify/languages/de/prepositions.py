"""German prepositions: the cases they take, and how they fuse with an article or *da*."""

import re

from simplify.lexicon.entry import Sense

_TAKING = {
    ("Acc",): "durch für gegen ohne um wider",
    ("Dat",): "aus außer bei gegenüber mit nach seit von zu gemäß entgegen samt",
    ("Acc", "Dat"): "an auf hinter in neben über unter vor zwischen",
    ("Gen",): """angesichts anhand anlässlich anstelle aufgrund außerhalb bezüglich hinsichtlich
        infolge innerhalb jenseits mithilfe seitens ungeachtet zugunsten zulasten zwecks""",
    ("Gen", "Dat"): "wegen trotz während statt dank laut mittels mangels binnen",
}
GOVERNED = {word: cases for cases, words in _TAKING.items() for word in words.split()}
PREPOSITIONS = frozenset(GOVERNED) | {"als", "bis", "ab"}

_USUAL = {
    "am": ("an", "dem"), "beim": ("bei", "dem"), "im": ("in", "dem"), "ins": ("in", "das"),
    "vom": ("von", "dem"), "zum": ("zu", "dem"), "zur": ("zu", "der"),
}  # fmt: skip
CONTRACTIONS = _USUAL | {
    "ans": ("an", "das"), "aufs": ("auf", "das"), "durchs": ("durch", "das"),
    "fürs": ("für", "das"), "übers": ("über", "das"), "ums": ("um", "das"),
    "unterm": ("unter", "dem"), "vorm": ("vor", "dem"), "überm": ("über", "dem"),
}  # fmt: skip
_CONTRACTED = {parts: word for word, parts in _USUAL.items()}


def preposition_in(word: str) -> str:
    """*in* for *in*, *im*, *in der* and *darin*; "" for other words."""
    word = word.lower().partition(" ")[0]
    if word in CONTRACTIONS:
        return CONTRACTIONS[word][0]
    bare = re.sub("^(?:(?:da|wo)(?:r(?=[aiuü]))?|hier)", "", word)
    return word if word in PREPOSITIONS else bare if len(GOVERNED.get(bare, ())) else ""


def with_article(preposition: str, article: str) -> str:
    return _CONTRACTED.get((preposition, article)) or f"{preposition} {article}".strip()


def with_da(preposition: str) -> str:
    return ("dar" if preposition[0] in "aiuü" else "da") + preposition


def governed(sense: Sense) -> str:
    return next(iter(sense.prepositions(PREPOSITIONS)), "")


def governed_case(preposition: str) -> str:
    """After a verb or adjective; "" where that depends on the word: *denken an*, *zweifeln an*."""
    cases = GOVERNED.get(preposition, ())
    usual = {"über": "Acc", "auf": "Acc", "vor": "Dat", "unter": "Dat"}
    return cases[0] if len(cases) == 1 else usual.get(preposition, "")
