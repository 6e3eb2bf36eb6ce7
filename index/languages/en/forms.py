"""English word forms, from lemminflect's tables."""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from index.compiled import Table


@cache
def _table(name: str) -> Table:
    return Table("lemminflect", name, lambda: _read(name).items())


def _read(name: str) -> dict[str, str]:
    """Read from the package's files, since importing it also imports spaCy, which takes seconds."""
    spec = find_spec("lemminflect")
    assert spec and spec.origin
    data = (Path(spec.origin).parent / "resources" / f"{name}_lu.csv.gz").read_bytes()
    rows = (line.split(",", 2) for line in gzip.decompress(data).decode().splitlines())
    return {f"{word},{pos}": rest for word, pos, rest in rows}


def listed_lemmas(word: str, pos: str) -> list[str]:
    found = _table("lemma").get(f"{word},{pos.lower()}")
    return found.split("/") if found else []


def listed_forms(lemma: str, pos: str) -> list[list[str]]:
    """Each form's variants: the plural; past, participle, -ing and -s; or -er and -est."""
    found = _table("infl").get(f"{lemma},{pos.lower()}")
    if found is None:
        return []
    return [[form for form in cell.split("/") if form.isalpha()] for cell in found.split(",")]
