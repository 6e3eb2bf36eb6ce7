"""What the app says around the lines."""

import os

from rich.text import Text

from kwic.browser.session import Session
from kwic.corpora import origin
from kwic.exports.formats import DOCUMENTS, TABLES
from kwic.views.terminal import plain

# Each row fits 80 columns.
KEYS = (
    {"Tab": "next hard word", "←→": "any word", "k": "I know this word", "c": "context and source"},
    {
        "a": "accept",
        "o": "original",
        "A/O": "always",
        "Enter": "other word, or your own",
        "u": "undo",
    },
    {"s": "star", "e": "export starred", "/": "search", "+-": "level", "r": "sort", "q": "quit"},
)
ORDER_NAMES = {
    "best": "best examples first",
    "corpus": "order in the text",
    "node": "the word's form",
    "L1": "1st word to the left",
    "L2": "2nd word to the left",
    "R1": "1st word to the right",
    "R2": "2nd word to the right",
}


def heading(session: Session, query: str, order: str, cursor: int, total: int) -> Text:
    parts = [
        session.level.name,
        f"{min(cursor + 1, total):,} of {total:,}" + " starred" * session.selection.starred,
        f"sort: {order}",
        origin(session.corpus),
    ]
    searched = plain(query, "bold")
    searched.truncate(24, overflow="ellipsis")
    return Text("  ").join(filter(None, [searched, *map(plain, parts)]))


def query_hint(_: str) -> str:
    return 'A word, a phrase, or CQL such as [pos="ADJ"] [pos="NOUN"]'


def export_hint(name: str) -> str:
    if os.path.isfile(os.path.expanduser(name.strip())):  # noqa: PTH111, PTH113
        return "This file exists, and will be replaced."
    endings = " ".join(f".{ending}" for ending in (*DOCUMENTS, *TABLES))
    return f"Endings: {endings} (.apkg is for Anki)"
