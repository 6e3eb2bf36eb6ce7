"""Grammar alone: a substitute is forced through the realiser."""

import csv
from pathlib import Path

import pytest
from swapping import force

from index.languages.lookup import language_codes

ROWS = [
    row
    for path in sorted((Path(__file__).parent / "cases").glob("swaps*.tsv"))
    for row in csv.DictReader(path.open(encoding="utf-8"), delimiter="\t", quoting=csv.QUOTE_NONE)
    if row["lang"] in language_codes()
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['replace']}-{row['with']}")
def test_swap(row):
    swapped = force(row["lang"], row["sentence"], {row["replace"]: row["with"]})
    assert swapped == row["expected"], row["why"]


def test_a_noun_and_its_adjective_change_together():
    swaps = {"ingente": "alto", "gravamen": "tasa"}
    assert force("es", "Pagan un gravamen ingente.", swaps) == "Pagan una tasa alta."


def test_agreement_never_touches_the_search_word():
    sentence, swaps = "Pagan el gravamen aduanero.", {"gravamen": "tasa"}
    assert force("es", sentence, swaps) == "Pagan la tasa aduanera."
    assert force("es", sentence, swaps, marks=(3,)) == "-"
