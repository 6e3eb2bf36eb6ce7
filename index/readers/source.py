"""One file as a reader sees it: unpacked, wherever it came from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import IO

from index.document import Document
from index.readers.limits import read_whole
from index.readers.paragraphs import clean, cut
from index.sentence import TokenTable


@dataclass(frozen=True)
class ReadOptions:
    columns: Sequence[str] = ()  # what a vertical file's columns hold
    text_column: str = ""  # a table's column of text, by name or number


@dataclass
class Source:
    stream: IO[bytes]
    name: str  # as users see it
    path: str = ""  # of the file on disk
    member: str = ""  # its path inside that file, if that is an archive
    folder: str = ""
    suffix: str = ""  # in lower case, without that of a compressor
    named: bool = True  # by the user, rather than found in a folder or an archive
    options: ReadOptions = field(default_factory=ReadOptions)
    # How often each path has been met in the file on disk; all its members share this.
    members: Counter[str] = field(default_factory=Counter)
    _keys: Counter[str] = field(default_factory=Counter, init=False)

    def __post_init__(self) -> None:
        self.suffix = self.suffix or PurePosixPath(self.name).suffix.lower()

    def read(self) -> bytes:
        return read_whole(self.stream)

    def document(
        self,
        content: Sequence[str] | TokenTable,
        meta: Mapping[str, str] | None = None,
        text: str | None = None,
        key: str = "",
        label: str = "",
    ) -> Document:
        """If the file holds several, `key` tells this one again later, and `label` names it."""
        self._keys[key] += 1
        repeat = f"~{self._keys[key]}" * (self._keys[key] > 1)
        label = label or (key + repeat if key else repeat[1:])
        fields = {"folder": self.folder, **(meta or {})}
        document = Document(
            f"{self.name}#{label}" if label else self.name,
            self.path,
            f"{self.member}#{key}{repeat}" if key or repeat else self.member,
            {clean(name): value for name in fields if (value := clean(fields[name]))},
        )
        if isinstance(content, TokenTable):
            document.tables = [content] if len(content) else []
        else:
            document.paragraphs = [piece for p in map(clean, content) if p for piece in cut(p)]
            document.text = "\n\n".join(document.paragraphs) if text is None else text
        return document
