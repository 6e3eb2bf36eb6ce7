"""A table that gives files their metadata: a row for each file, a column for each field."""

from pathlib import Path, PurePosixPath

from index.document import Document
from index.errors import InputError
from index.readers.limits import read_path, using
from index.readers.paragraphs import clean
from index.readers.tables import header_place, read_rows

_KEYS = "file filename path archivo fichero datei doc document documento id name".split()


class MetadataTable:
    def __init__(self, path: Path | None) -> None:
        self._rows = _read(path) if path else {}
        self._used: set[str] = set()

    def applied(self, document: Document) -> Document:
        """A row may name it by its path, its name with or without extensions, or its id."""
        if not self._rows:
            return document
        for key in _names(document):
            if key in self._rows:
                self._used.add(key)
                document.given_meta |= self._rows[key]
        return document

    def unused(self) -> list[str]:
        return [key for key in self._rows if key not in self._used]


def _names(document: Document) -> list[str]:
    """From the least exact to the most."""
    member, _, key = document.part.partition("#")
    path = PurePosixPath(_key(document.source), _key(member))
    tails = ["/".join(path.parts[-i:]) for i in range(1, len(path.parts))]
    stems = [PurePosixPath(path.stem).stem, path.stem]
    return [*stems, *tails, str(path), _key(document.name), _key(key)]


def _key(name: str) -> str:
    return clean(name).replace("\\", "/").removeprefix("./").lower()


def _read(path: Path) -> dict[str, dict[str, str]]:
    with using(f"the metadata in {path}"):
        rows = read_rows(read_path(path))
    rows = rows[header_place(rows, _KEYS) :]
    header, *body = [[clean(cell) for cell in row] for row in rows] or [[]]
    names = [name.lower() for name in header]
    if sum(map(bool, names)) < 2:
        raise InputError(f"{path} needs a header, a column of file names and at least one more.")
    key = names.index(next((name for name in _KEYS if name in names), next(filter(None, names))))
    return {
        _key(row[key]): {
            name: cell
            for i, (name, cell) in enumerate(zip(header, row, strict=False))
            if i != key and name and cell
        }
        for row in body
        if any(row[key : key + 1])
    }
