"""Rating sheets, from writing them to scoring them."""

import csv
import json

import pytest
from openpyxl import load_workbook

from simplify.evaluation.ratings import comparison_scores, fleiss_kappa, is_suitable
from simplify.result import Change, Simplified


@pytest.fixture
def systems(tmp_path):
    """Both agree on the first sentence."""
    for name, words in (("ours", "a b c"), ("theirs", "a x y")):
        results = (
            Simplified(f"=Sí {n} hard.", [Change("substitute", 6, 10, "hard", word)], [])
            for n, word in enumerate(words.split())
        )
        lines = (json.dumps(result.record()) + "\n" for result in results)
        (tmp_path / f"{name}.jsonl").write_text("".join(lines), "utf-8")
    return tmp_path / "ours.jsonl", tmp_path / "theirs.jsonl"


def filled(sheet, name, answer, delimiter=",", encoding="utf-8"):
    header, *rows = csv.reader(sheet.read_text("utf-8-sig").splitlines())
    with sheet.with_name(name).open("w", encoding=encoding, newline="") as file:
        rated = [row[:3] + answer(row[2]) for row in reversed(rows)]
        csv.writer(file, delimiter=delimiter).writerows([["Ana's ratings"], header, *rated])
    return sheet.with_name(name)


def test_kappa_of_a_worked_example():
    # Agreement is (1 + 1/3 + 0 + 1) / 4, and chance (6² + 5² + 1²) / 12².
    assert fleiss_kappa(["aaa", "aab", "abc", "bbb"]) == pytest.approx(22 / 82)
    assert fleiss_kappa(["a", "b"]) is fleiss_kappa(["aa", "aa"]) is None


def test_one_rating_is_not_unanimous():
    assert comparison_scores([["better"], ["worse"]])["unanimous"] is None
    assert comparison_scores([["better"], ["worse"] * 2, ["worse", "better"]])["unanimous"] == 0.5


@pytest.mark.parametrize(
    ("ratings", "suitable"),
    [
        ("better better worse", True),
        ("better similar similar", True),
        ("better similar worse", False),
        ("similar similar similar", False),
    ],
)
def test_degraeuwes_rule(ratings, suitable):
    assert is_suitable(ratings.split()) == suitable


def test_a_sheet_is_blind_and_inert_and_replaces_nothing(kwic, records, systems, tmp_path):
    kwic("eval", "sheet", *systems, "-o", tmp_path / "sheet.xlsx")
    book = load_workbook(tmp_path / "sheet.xlsx")
    _, *rows = book.active.iter_rows()
    assert sorted(row[2].value[-3] for row in rows) == list("abcxy")
    assert not any(c.data_type == "f" or "ours" in str(c.value) for row in rows for c in row)
    assert (
        "exists" in kwic("eval", "sheet", *systems, "-o", tmp_path / "sheet.csv", status=1).stderr
    )
    for row in rows:
        row[3].value = "Better "
    book.save(tmp_path / "ana.xlsx")
    scores = records("eval", "ratings", tmp_path / "sheet.key", tmp_path / "ana.xlsx")
    assert [(s["system"], s["items"], s["suitable"], s["kappa"]) for s in scores] == [
        ("ours", 3, 1, None),
        ("theirs", 3, 1, None),
        ("all", 5, 1, None),
    ]


def test_three_teachers_ratings(kwic, records, systems, tmp_path):
    kwic("eval", "sheet", *systems, "-o", sheet := tmp_path / "sheet.csv")
    sheets = [
        filled(sheet, "1.csv", lambda b: ["worse" if b[-3] in "xy" else "better"]),
        filled(sheet, "2.csv", lambda b: ["W" if b[-3] in "xyc" else "s"], ";", "cp1252"),
        filled(sheet, "3.tsv", lambda b: ["" if b[-3] == "y" else "Similar"], "\t", "utf-16"),
    ]
    ours, theirs, _ = records("eval", "ratings", tmp_path / "sheet.key", *sheets)
    assert (ours["suitable"], ours["similar"], ours["worse"]) == (0.6667, 0.6667, 0)
    assert (theirs["suitable"], theirs["worse"]) == (0.3333, 0.6667)
    assert "twice" in kwic("eval", "ratings", tmp_path / "sheet.key", *sheets * 2, status=1).stderr


def test_pimientas_three_grades(kwic, records, systems, tmp_path):
    kwic("eval", "sheet", systems[0], "--scale", "pimienta", "-o", sheet := tmp_path / "sheet.csv")
    sheets = [
        filled(sheet, "1.csv", lambda _: ["5", "2", ""]),
        filled(sheet, "2.csv", lambda _: ["4,0", "1.0", "3"], ";"),
    ]
    assert records("eval", "ratings", tmp_path / "sheet.key", *sheets) == [
        {"system": "ours", "items": 3, "fluency": 4.5, "meaning": 1.5, "simplicity": 3}
    ]


@pytest.mark.parametrize(("answer", "message"), [("good", "row 3 has 'good'"), ("", "nothing")])
def test_an_unclear_rating_is_named(kwic, systems, tmp_path, answer, message):
    kwic("eval", "sheet", *systems, "-o", sheet := tmp_path / "sheet.csv")
    rated = filled(sheet, "1.csv", lambda _: [answer])
    assert message in kwic("eval", "ratings", tmp_path / "sheet.key", rated, status=1).stderr


def test_a_sheet_is_not_scored_with_anothers_key(kwic, systems, tmp_path):
    for system in systems:
        kwic("eval", "sheet", system, "-o", system.with_suffix(".csv"))
    rated = filled(tmp_path / "ours.csv", "1.csv", lambda _: ["better"])
    assert "lacks" in kwic("eval", "ratings", tmp_path / "theirs.key", rated, status=1).stderr


def test_a_key_with_other_ids_gives_a_message(kwic, systems, tmp_path):
    kwic("eval", "sheet", *systems, "-o", sheet := tmp_path / "sheet.csv")
    rated = filled(sheet, "1.csv", lambda _: ["better"])
    (key := tmp_path / "odd.key").write_text(
        json.dumps({"format": 1, "scale": "degraeuwe", "systems": {"ours": [[1]]}}), "utf-8"
    )
    assert "lacks" in kwic("eval", "ratings", key, rated, status=1).stderr
