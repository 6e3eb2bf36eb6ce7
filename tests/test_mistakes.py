"""Slips that must neither lose a file nor give a wrong result."""

import subprocess
import sys

from rich.console import Console

from kwic.views.side_by_side import Shown, side_by_side
from simplify.result import HardWord, Simplified

TREETAGGER = (
    "<s>\nKoeppen\tNE\t<unknown>\nlobt\tVVFIN\tloben\nXaver\tNE\t<unknown>\nso\tADV\tso\n</s>\n"
)


def test_output_never_replaces_an_input(kwic, tmp_path):
    (path := tmp_path / "mine.txt").write_text("El arancel sube.", "utf-8")
    assert "is an input" in kwic("profile", path, "-o", path, status=2).stderr
    assert path.read_text("utf-8") == "El arancel sube."


def test_no_hits_leave_an_earlier_export(kwic, add_text, tmp_path):
    add_text("El arancel sube.")
    (path := tmp_path / "deck.apkg").write_bytes(b"deck")
    kwic("perro", "-o", path)
    assert path.read_bytes() == b"deck"


def test_options_that_contradict_each_other(kwic, add_text, tmp_path):
    add_text("El arancel sube.")
    assert "kwic search" in kwic("arancel", "--count", "-o", tmp_path / "c.csv", status=2).stderr
    kwic("arancel", "--format", "csv", "-o", tmp_path / "c.xlsx", status=2)
    assert not list(tmp_path.glob("c.*"))


def test_own_text_stays_out_of_a_sample(kwic, tmp_path):
    assert "model-written" in kwic("add", tmp_path, "--corpus", "sample-es", status=2).stderr


def test_another_taggers_placeholders_and_tags(kwic, records, tmp_path):
    (path := tmp_path / "t.vrt").write_text(TREETAGGER * 3, "utf-8")
    kwic("add", path, "--corpus", "t", "--lang", "de", "--columns", "word,pos,lemma")
    assert kwic("Koeppen", "--count").stdout == "3\n"
    assert "loben" in [record["lemma"] for record in records("keywords")]


def test_profile_detects_the_language(records):
    text = "The government wants to curb the rising prices of food and houses in the city."
    assert "curb" in [row["lemma"] for row in records("profile", "-", stdin=text)]


def test_a_hard_verb_in_two_parts_is_shown_as_written():
    word = HardWord("called … off", "B2", "no easier word", "", 5, 11, False)
    _, block = side_by_side(
        [Shown(Simplified("They called it off.", [], [word]))], Console(width=80)
    )
    assert "They called* it off." in block.plain


def test_a_script_needs_no_main_guard_to_search_the_sample(tmp_path):
    (script := tmp_path / "script.py").write_text("import kwic\nprint(len(kwic.search('arancel')))")
    output = subprocess.run([sys.executable, script], capture_output=True, timeout=600, check=True)
    assert int(output.stdout) >= 30
