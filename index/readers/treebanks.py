"""CoNLL-U. A contraction stays one token, with the annotation of its first part."""

import unicodedata
from collections.abc import Iterator
from itertools import chain
from typing import Any

from conllu.parser import parse_token_and_metadata

from index.document import Document
from index.errors import InputError
from index.readers.encoding import decode_lines
from index.readers.limits import parsing
from index.readers.source import Source
from index.sentence import Sentence, Token, TokenTable

# A longer text is stored as several documents, which bounds memory.
_MAX_DOCUMENT = 1_000_000
# The store keeps the distance to a token's head in 16 bits.
_MAX_SENTENCE = 30_000
_AS_WRITTEN: dict[str, Any] = {"feats": lambda cells, i: cells[i]}


def read_conllu(source: Source) -> Iterator[Document]:
    sentences: list[Sentence] = []
    key, size = "", 0
    for number, block in _blocks(source):
        with parsing(f"CoNLL-U in the sentence that ends at line {number}"):
            rows = parse_token_and_metadata(block, field_parsers=_AS_WRITTEN)
            sentence = _sentence(rows)
        if (opens := "# newdoc" in block) or size > _MAX_DOCUMENT:
            if sentences:
                yield source.document(TokenTable.of(sentences), {"id": key}, key=key)
            sentences, size = [], 0
            key = rows.metadata.get("newdoc id") or "" if opens else key
        sentences += [sentence] if sentence.tokens else []
        size += len(sentence.tokens)
    yield source.document(TokenTable.of(sentences), {"id": key}, key=key)


def _blocks(source: Source) -> Iterator[tuple[int, str]]:
    block: list[str] = []
    for number, line in enumerate(chain(chain.from_iterable(decode_lines(source.stream)), [""])):
        if line.strip():
            block.append(line)
        elif block:
            yield number, unicodedata.normalize("NFC", "\n".join(block))
            block = []
        if len(block) > _MAX_SENTENCE:
            raise InputError(f"line {number} is in a sentence of over {_MAX_SENTENCE:,} tokens")


def _sentence(rows: list[Any]) -> Sentence:
    if any(row["id"] is None or "misc" not in row for row in rows):
        raise ValueError("a line lacks its number or some of the ten columns")
    words = {row["id"]: row for row in rows if isinstance(row["id"], int)}
    places: dict[int, int] = {}  # a word's id: the written token that holds it
    written: list[tuple[Any, Any]] = []
    for row in rows:
        first, sign, last = (row["id"], "-", row["id"]) if row["id"] in words else row["id"]
        if sign == "-" and first not in places:
            if first > last or not all(id in words for id in range(first, last + 1)):
                raise ValueError(f"the contraction {first}-{last} lacks some of its words")
            places |= dict.fromkeys(range(first, last + 1), len(written))
            written.append((row, words[first]))
    return Sentence(
        [_token(row, word, places.get(word["head"], i)) for i, (row, word) in enumerate(written)]
    )


def _token(written: Any, word: Any, head: int) -> Token:
    if not written["form"].strip():
        raise ValueError("a token has no form")
    values = (word[name] for name in ("lemma", "upos", "feats", "deprel"))
    lemma, pos, morph, dep = ("" if value == "_" else value or "" for value in values)
    space = (written["misc"] or {}).get("SpaceAfter") != "No"
    return Token(written["form"], lemma, pos, morph, "ROOT" if dep == "root" else dep, head, space)
