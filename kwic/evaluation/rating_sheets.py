"""Blind rating sheets from simplified lines, and the key that says whose each item is."""

import hashlib
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from index.errors import InputError
from index.readers.encoding import decode
from index.readers.limits import read_path, using
from kwic.evaluation.rating_scales import SCALES, Scale
from kwic.exports.files import writing
from kwic.exports.formats import format_of, write_records
from simplify.result import Change, Simplified

_KEY_FORMAT = 1


class Key(NamedTuple):
    scale: str
    systems: dict[str, list[str]]  # the ids of each one's items


class Pair(NamedTuple):
    node: str
    original: str
    simplified: str

    @property
    def id(self) -> str:
        """From the text, so another sheet's rows are noticed. Its letter keeps it text in Excel."""
        return "i" + hashlib.sha256(repr(tuple(self)).encode()).hexdigest()[:9]


def make_sheet(
    paths: Sequence[Path], scale: str, size: int | None, seed: int
) -> tuple[list[dict[str, str]], Key]:
    """What several systems agree on is rated once, and counts for each."""
    drawn = random.Random(seed)
    stems = [path.stem for path in paths]
    systems: dict[str, list[Pair]] = {}
    for path in paths:
        made = list(dict.fromkeys(_pairs(path, SCALES[scale])))
        if not made:
            raise InputError(f"{path} holds no changes to rate.")
        name = path.stem if stems.count(path.stem) == 1 else str(path)
        systems[name] = drawn.sample(made, min(len(made), size or len(made)))
    pairs = list(dict.fromkeys(pair for made in systems.values() for pair in made))
    searched = any(pair.node for pair in pairs)
    rows = [
        {"item": pair.id}
        | ({"word to learn": pair.node} if searched else {})
        | {"A: original": pair.original, "B: simplified": pair.simplified}
        | {f"{name} ({hint})": "" for name, hint in SCALES[scale].questions.items()}
        for pair in drawn.sample(pairs, len(pairs))
    ]
    return rows, Key(scale, {name: [pair.id for pair in made] for name, made in systems.items()})


def _pairs(path: Path, scale: Scale) -> Iterator[Pair]:
    with using(path):
        text = decode(read_path(path))
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            result, node = Simplified.from_record(record), str(record.get("node", ""))
            if scale.per_change:
                yield from (Pair(node, *bracketed(result, change)) for change in result.substitutes)
            elif result.substitutes:
                yield Pair(node, result.sentence, result.text)
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{path}, line {number}: expected what `kwic WORD --simplify -o FILE.jsonl` writes."
            ) from error


def bracketed(result: Simplified, change: Change) -> tuple[str, str]:
    """Both sentences, with brackets on the change to rate."""
    old, new = (
        replace(change, replacement=f"[{x}]") for x in (change.original, change.replacement)
    )
    changes = [new if other is change else other for other in result.changes]
    return replace(result, changes=[old]).text, replace(result, changes=changes).text


def write_sheet(rows: list[dict[str, str]], key: Key, path: Path) -> Path:
    """Returns the key's path. Neither file replaces another, which raters may be using."""
    name, key_path = format_of(path, ("xlsx", "csv", "tsv")), path.with_suffix(".key")
    if taken := next(filter(Path.exists, (path, key_path)), None):
        raise InputError(f"{taken} exists. Choose another name, or remove it.")
    with writing(path) as sheet, writing(key_path) as file:
        write_records(rows, name, sheet, saved=True)
        file.write(json.dumps({"format": _KEY_FORMAT, **key._asdict()}, indent=1).encode())
    return key_path


def read_key(path: Path) -> Key:
    try:
        stored: Any = json.loads(path.read_bytes())
        if stored["format"] > _KEY_FORMAT:
            raise InputError(f"{path} comes from a newer kwic. Upgrade to read it.")
        systems = {name: list(map(str, ids)) for name, ids in dict(stored["systems"]).items()}
        key = Key(stored["scale"], systems)
        SCALES[key.scale]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is not the .key file that `kwic eval sheet` wrote.") from error
    return key
