"""Simple queries on text that the real tagger has read."""

import csv
from pathlib import Path

import pytest
from corpora import build

from index.languages.lookup import language_codes

ROWS = [
    row
    for path in sorted((Path(__file__).parent / "cases").glob("search*.tsv"))
    for row in csv.DictReader(path.open(encoding="utf-8"), delimiter="\t", quoting=csv.QUOTE_NONE)
    if row["lang"] in language_codes()
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['lang']}-{row['query']}")
def test_case(row, add_text, kwic):
    add_text(row["text"], lang=row["lang"])
    assert kwic("search", row["query"], "--count").stdout == f"{row['hits']}\n", row["why"]


def test_a_hit_in_two_parts_spans_both_and_marks_only_its_own(add_text, records):
    add_text("Ayer nos hemos dado cuenta del error.")
    (record,) = records("darse cuenta")
    assert (record["left"], record["node"]) == ("Ayer ", "nos hemos dado cuenta")
    assert record["lemmas"][1:] == ["dar", "cuenta"]


def test_an_ambiguous_form_names_each_reading(kwic):
    build(["fue/ir/VERB va/ir/VERB fue/ser/AUX es/ser/AUX era/era/NOUN"])
    result = kwic("fue", "--count")
    assert result.stdout == "4\n"
    assert "ir or ser" in result.stderr
    assert kwic("fue", "--pos", "aux", "--count").stdout == "2\n"


def test_a_lemma_is_not_flooded_by_another_that_it_is_a_form_of(kwic):
    build(["estado/estado/NOUN estados/estado/NOUN estado/estar/AUX está/estar/AUX"])
    result = kwic("estado", "--count")
    assert result.stdout == "3\n"
    assert "also a form of estar" in result.stderr


@pytest.mark.parametrize(
    ("query", "count"),
    [("arancel*", 3), ("*ario", 1), ("ta?a", 1), ("tasa|arancel", 3), ("un * alto", 1),
     ("un arancel | la tasa", 2), ("un arancel|tasa", 1), ("alto la", 0)],
)  # fmt: skip
def test_wildcards_and_alternatives(kwic, query, count):
    build(["Un arancel alto", "la tasa y los Aranceles/arancel", "arancelario"])
    assert kwic(query, "--count").stdout == f"{count}\n"


def test_no_hits_is_no_error_and_suggests_near_words(kwic):
    build(["el arancel sube"])
    result = kwic("arancl")
    assert (result.stdout, "Near words: arancel" in result.stderr) == ("", True)


def test_the_total_is_given_beside_the_page(kwic):
    build([f"palabra {i}" for i in range(30)])
    assert "20 of 30 hits" in kwic("palabra").stderr
    assert len(kwic("palabra", "--limit", 0).stdout.splitlines()) == 30


def test_an_unknown_part_of_speech_lists_the_known(kwic):
    build(["a/a/NOUN"])
    assert "NOUN" in kwic("a", "--pos", "noun2", status=1).stderr


def test_a_commands_misuse_suggests_search(kwic):
    assert "kwic search level" in kwic("level", status=2).stderr


def test_an_id_survives_indexing_again(add_text, records):
    add_text("El arancel sube.", corpus="one")
    (first,) = records("arancel")
    add_text("Otro texto va delante.", "other.txt", corpus="two")
    add_text("El arancel sube.", corpus="two")
    (second,) = records("arancel")
    assert (second["id"], second["start"]) == (first["id"], first["start"] + 5)


def test_accents_typed_under_an_ascii_locale(add_text, kwic, records):
    add_text("El arancel es dañino para todos.")
    typed = "dañino".encode().decode("ascii", "surrogateescape")
    assert kwic(typed, "--count").stdout == "1\n"
    assert records("level", typed)[0]["lemma"] == "dañino"


def test_a_part_of_speech_restricts_the_verb_of_a_sich_query(add_text, records):
    add_text("Die Kunden ärgern sich über den Preis.", lang="de")
    assert [len(records("sich ärgern", "--pos", pos)) for pos in ("verb", "noun")] == [1, 0]
