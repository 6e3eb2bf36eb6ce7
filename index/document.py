"""What a reader hands to the indexer."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from index.sentence import TokenTable


@dataclass
class Document:
    """Raw text as `paragraphs`, or text that came annotated as `tables`."""

    name: str
    source: str  # the absolute path of its file
    part: str = ""  # which document of that file, if it holds several
    meta: dict[str, str] = field(default_factory=dict)
    text: str = ""  # as it was read, before any cleaning
    paragraphs: Sequence[str] = ()
    tables: Sequence[TokenTable] = ()
    weight: float = 0  # its share of its file's bytes
    given_meta: dict[str, str] = field(default_factory=dict)  # by the user; overrides `meta`

    @cached_property
    def digest(self) -> str:
        """The same for the same words, however the file was saved."""
        digest = hashlib.sha256("\n".join(self.paragraphs).encode())
        for table in self.tables:
            for name, column in table.strings.items():
                digest.update(name.encode() + "\n".join(column).encode())
            digest.update(f"{table.sentence_starts}{table.heads}".encode() + bytes(table.spaces))
        return digest.hexdigest()
