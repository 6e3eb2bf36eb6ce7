"""Splits a German compound into words of the lexicon, and makes its entry from theirs."""

from collections.abc import Iterator
from dataclasses import replace

from index.frequency import zipf
from index.languages.de.lemmas import capitalised
from simplify.levels import Level
from simplify.lexicon.entry import Entry, Sense, Substitute
from simplify.lexicon.lexicon import Lexicon

# The frame of a sense that holds only where the context has named the compound's first part.
NAMED = "named"
_LINKS = ("", "s", "es", "n", "en", "er", "e", "ns")
UNDO_UMLAUT = str.maketrans("äöüÄÖÜ", "aouAOU")
_MIN_PART = 3
# Ends that look like words, but are suffixes or change their meaning in a compound.
_NO_HEADS = frozenset(
    "ion ei ade age ante ente ist tum sal ling bar haft schaft sam los ren ern".split()
)
# A compound made by exchanging a part must be in real use: once in ten million words.
_ATTESTED_ZIPF = 2.0


def split(word: str, pos: str, lexicon: Lexicon, depth: int = 2) -> list[Entry]:
    """The entries of the fewest and easiest parts; none if it is no compound."""
    word, splits = word.lower(), []
    for cut in range(2, len(word) - _MIN_PART + 1):
        end = word[cut:]
        head = lexicon.find(capitalised(end) if pos == "NOUN" else end, pos)
        if head and end not in _NO_HEADS and (first := _first_parts(word[:cut], lexicon, depth)):
            splits.append([*first, head])
    return min(splits, key=_cost, default=[])


def _cost(parts: list[Entry]) -> tuple[int, int]:
    return len(parts), sum(part.level + 2 * (len(part.lemma) <= _MIN_PART) for part in parts)


def _first_parts(text: str, lexicon: Lexicon, depth: int) -> list[Entry]:
    text = text.removesuffix("-")
    found = [e for guess in _bases(text) for e in lexicon.entries(guess)]
    if found:
        return [min(found, key=lambda e: (e.pos != "NOUN", e.lemma.lower() != text, e.level))]
    stems = (text.removesuffix(link) for link in _LINKS if text.endswith(link) and depth > 1)
    return next(filter(None, (split(stem, "NOUN", lexicon, depth - 1) for stem in stems)), [])


def _bases(text: str) -> Iterator[str]:
    """*Arbeits-*, *Länder-*, *Schul-*, *Wohn-*."""
    if len(text) < _MIN_PART:
        yield from [capitalised(text)] * (text == "öl")
        return
    for link in _LINKS:
        stem = text.removesuffix(link)
        if text.endswith(link) and len(stem) >= _MIN_PART:
            yield capitalised(stem)
            if link == "en":
                yield capitalised(stem) + "a"  # Firmen-
            if link in ("e", "er"):
                yield capitalised(stem.translate(UNDO_UMLAUT))
    yield from (text, capitalised(text) + "e", text + "en", text + "n")
    yield capitalised(text.removesuffix("s")) + "e"


def compound_entry(lemma: str, pos: str, lexicon: Lexicon) -> Entry | None:
    if not (parts := split(lemma, pos, lexicon)):
        return None
    first, head = parts[0], parts[-1]
    hardest = max(part.level for part in parts)
    level = hardest.harder(int(len(parts) > 2), at_least=Level.B1)
    gloss = " + ".join(_explained(part) for part in parts)
    entry = on_head(lemma, head, level, gloss)
    if pos != "NOUN" or len(parts) > 2 or first.pos != "NOUN":
        return entry
    senses = [sense for sense in entry.senses if sense.substitutes]
    senses += [Sense(substitutes=found, gloss=gloss) for found in _other_starts(first, head)]
    named = Sense(frozenset({NAMED}), (Substitute(head.lemma),), (first.lemma,), gloss)
    return replace(entry, senses=(*(senses or entry.senses), named))


def on_head(lemma: str, head: Entry, level: Level, gloss: str) -> Entry:
    """Declines like its last part, and takes over that part's substitutes where they fit."""
    start = lemma[: -len(head.lemma)]
    forms = {
        name: form if name == "decl" else _joined(start, form) for name, form in head.forms.items()
    }
    senses = [
        replace(sense, substitutes=tuple(_other_heads(start, sense)), gloss=gloss)
        for sense in head.senses
    ]
    # Where a compound is in real use, it also settles the sense of its head.
    senses = [sense for sense in senses if sense.substitutes or start.endswith("-")]
    return Entry(lemma, head.pos, head.gender, level, forms, (*senses,) or (Sense(gloss=gloss),))


def _joined(start: str, end: str) -> str:
    return start + (end if start.endswith("-") else end.lower())


def _is_attested(word: str) -> bool:
    return word.isalpha() and zipf(word, "de") >= _ATTESTED_ZIPF


def _other_heads(start: str, sense: Sense) -> Iterator[Substitute]:
    """*Gesetzesnovelle* gives *Gesetzesänderung*. After a hyphen, any close synonym will do."""
    for substitute in sense.substitutes:
        text = _joined(start, substitute.text)
        free = start.count("-") == 1 and start.endswith("-") and not substitute.loose
        if _is_attested(text) or (free and " " not in text):
            yield replace(substitute, text=text)


def _other_starts(first: Entry, head: Entry) -> Iterator[tuple[Substitute, ...]]:
    """*Konzernchef* gives *Firmenchef*."""
    for sense in first.senses if first.level > head.level else ():
        found = []
        for substitute in sense.substitutes:
            starts = (substitute.text + link for link in _LINKS)
            spellings = [_joined(s, head.lemma) for s in (*starts, substitute.text[:-1] + "en")]
            text = max(spellings, key=lambda spelling: zipf(spelling, "de"))
            found += [replace(substitute, text=text)] * _is_attested(text)
        yield from [tuple(found)] * bool(found)


def _explained(part: Entry) -> str:
    """A hard part with one sense brings its own easier word."""
    substitutes = part.senses[0].substitutes if len(part.senses) == 1 else ()
    hard = part.level > Level.B1 and substitutes
    return f"{part.lemma} ({substitutes[0].text})" if hard else part.lemma
