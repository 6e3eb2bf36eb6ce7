"""Reads filled rating sheets, one from each rater, and scores each system."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from index.errors import InputError
from index.readers.limits import read_path, using
from index.readers.paragraphs import clean
from index.readers.tables import Rows, column, read_sheets
from kwic.evaluation.rating_scales import SCALES
from kwic.evaluation.rating_sheets import Key

Answers = dict[tuple[str, str], str]  # by item and question


def rating_scores(key: Key, paths: Sequence[Path]) -> list[dict[str, Any]]:
    """A row for each system, and one for all together. Items that nobody rated are left out."""
    given: dict[tuple[str, str], list[str]] = defaultdict(list)
    for path in paths:
        for place, answer in _read(path, key).items():
            given[place].append(answer)
    scale = SCALES[key.scale]
    rated = {item for item, _ in given}
    groups = list(key.systems.items())
    groups += [("all", sorted(rated))] if len(groups) > 1 else []
    rows = []
    for name, ids in groups:
        if items := [item for item in ids if item in rated]:
            ratings = {q: [given[item, q] for item in items] for q in scale.questions}
            rows.append({"system": name, "items": len(items), **scale.score(ratings)})
    return rows


def _name(heading: str) -> str:
    return clean(heading).lower().partition("(")[0].strip()


def _read(path: Path, key: Key) -> Answers:
    answers: Answers = {}
    with using(f"the sheet {path}"):
        sheets = read_sheets(read_path(path))
        for number, item, question, answer in _cells(list(sheets.values()), key):
            if answers.setdefault((item, question), answer) != answer:
                raise InputError(f"row {number} rates the item {item} again, and differently")
        if not answers:
            raise InputError("nothing in it is rated")
    return answers


def _cells(sheets: list[Rows], key: Key) -> Iterator[tuple[int, str, str, str]]:
    """The row's number, its item, a question and the answer, wherever one is given."""
    scale = SCALES[key.scale]
    wanted = ["item", *scale.questions]
    known = {item for ids in key.systems.values() for item in ids}
    headers = [
        (rows, i)
        for rows in sheets
        for i, row in enumerate(rows)
        if {*wanted} <= {*map(_name, row)}
    ]
    if not headers:
        raise InputError(f"no row has the headings {', '.join(wanted)}")
    for rows, start in headers:
        names = [_name(cell) for cell in rows[start]]
        columns = [column(rows[start + 1 :], names.index(name)) for name in wanted]
        for number, cells in enumerate(zip(*columns, strict=True), start + 2):
            item, *answers = map(_name, cells)
            if item == "item" or not any(answers):
                continue
            if item not in known:
                raise InputError(f"row {number} has the item '{item}', which this key lacks")
            for question, answer in zip(wanted[1:], answers, strict=True):
                if answer:
                    yield number, item, question, _checked(answer, scale.answers, number)


def _checked(answer: str, allowed: Sequence[str], number: int) -> str:
    """A comparison may be cut short, and a spreadsheet may give a grade decimals."""
    whole, _, decimals = answer.replace(",", ".").partition(".")
    for option in allowed:
        if whole and option.startswith(whole) and not decimals.strip("0"):
            return option
    raise InputError(f"row {number} has '{answer}', which is not one of {', '.join(allowed)}")
