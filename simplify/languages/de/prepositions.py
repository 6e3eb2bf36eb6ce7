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

# The lexicon gives few nouns a frame, so those that govern a preposition are named here.
_NOUNS = {
    "auf": """Zugriff Angriff Anschlag Attacke Überfall Anspruch Recht Antrag Antwort Reaktion
        Hinweis Verweis Hoffnung Aussicht Chance Blick Sicht Einfluss Wirkung Effekt Folge Druck
        Verzicht Rücksicht Bezug Vorbereitung Lust Wut Ärger Jagd Verdacht Steuer Zoll Abgabe Rabatt
        Garantie Klage Konzentration Fokus Wechsel Umstellung Anstieg Erhöhung Senkung Rückgang
        Prüfung Gebühr""",
    "an": """Interesse Kritik Zweifel Mangel Bedarf Anteil Teilnahme Beteiligung Erinnerung Glaube
        Freude Spaß Appell Bitte Frage Forderung Nachricht Brief Anpassung Angebot Menge Verlust
        Aufruf""",
    "nach": "Frage Suche Wunsch Bedürfnis Sehnsucht Verlangen Streben Forderung Ruf Geruch Schrei",
    "vor": "Angst Furcht Sorge Scheu Schutz Warnung Respekt Achtung Flucht Ekel",
    "um": """Bitte Sorge Angst Kampf Streit Konflikt Debatte Diskussion Wettbewerb Bemühung
        Bewerbung""",
    "zu": """Zugang Zutritt Weg Eingang Kontakt Beziehung Verhältnis Verbindung Nähe Liebe Beitrag
        Bereitschaft Fähigkeit Möglichkeit Pflicht Mut Neigung Hang Aufruf Einladung Erlaubnis Recht
        Grund Anlass Gegensatz Unterschied Vergleich Alternative Zustimmung Meinung Frage""",
}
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


def noun_governs(noun: str, preposition: str) -> bool:
    """A compound governs what its last part does."""
    return noun.lower().endswith(tuple(_NOUNS.get(preposition, "").lower().split()))


def governed_case(preposition: str) -> str:
    """After a verb or adjective; "" where that depends on the word: *denken an*, *zweifeln an*."""
    cases = GOVERNED.get(preposition, ())
    usual = {"über": "Acc", "auf": "Acc", "vor": "Dat", "unter": "Dat"}
    return cases[0] if len(cases) == 1 else usual.get(preposition, "")
