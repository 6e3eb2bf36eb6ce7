"""Reads the sets of the CWI 2018 shared task, and tags their words."""

import csv
import lzma
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from index import progress
from index.annotate.tagger import tag
from index.errors import InputError
from index.readers.encoding import decode
from index.readers.limits import read_whole, using
from index.readers.paragraphs import clean
from simplify.evaluation.cwi import Item, item_words
from simplify.identifiers.classifier import Words

_COLUMNS = "an id, a sentence, a word's start and end in it, and the word, with tabs between"
_LABEL = 9


def read_cwi(path: Path, labelled: bool = False) -> list[Item]:
    with using(path):
        try:
            lines = decode(_unpacked(path)).split("\n")
            items = [_item(line, n, labelled) for n, line in enumerate(lines, 1) if line.strip()]
        except (csv.Error, lzma.LZMAError, EOFError) as error:
            raise InputError(str(error)) from error
    if not items:
        raise InputError(f"{path} holds no items.")
    return items


def _unpacked(path: Path) -> bytes:
    with lzma.open(path) if path.suffix == ".xz" else path.open("rb") as file:
        return read_whole(file)


def _item(line: str, number: int, labelled: bool) -> Item:
    # The task's own files quote nothing, though their sentences may open with a quotation mark.
    quoting: Any = csv.QUOTE_MINIMAL if line.startswith('"') else csv.QUOTE_NONE
    fields = next(csv.reader([line], delimiter="\t", quoting=quoting))
    try:
        text, start, end, word = fields[1], int(fields[2]), int(fields[3]), clean(fields[4])
    except (IndexError, ValueError):
        raise InputError(f"line {number} should have {_COLUMNS}") from None
    # The shared task lists añadiéndole as añadiendo: then only the offsets tell.
    word = word if word in clean(text) else clean(text[start:end])
    # Cleaning moves the characters, so the word is found again, nearest to where it was.
    text, moved = clean(text), len(clean(f"{text[:start]}.")) - 1
    places = [i for i in range(len(text)) if text.startswith(word, i)]
    if not word or not places:
        raise InputError(f"the sentence of line {number} lacks its word")
    start = min(places, key=lambda i: abs(i - moved))
    label = "".join(fields[_LABEL : _LABEL + 1]).strip()
    if label not in ("0", "1") and (label or labelled):
        raise InputError(f"line {number} should have 0 or 1 in column {_LABEL + 1}")
    return Item(text, start, start + len(word), label == "1" if label else None)


def tagged_words(items: Sequence[Item], lang: str) -> list[Words]:
    texts = dict.fromkeys(item.text for item in items)
    sentences = {}
    with progress.task("Tagging", len(texts)) as advance:
        for text in texts:
            sentences[text] = list(tag([text], lang))
            advance(1)
    return [item_words(item, sentences[item.text]) for item in items]
