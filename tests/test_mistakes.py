"""Slips that must neither lose a file nor give a wrong result."""

import os
import subprocess
import sys

import pytest
from rich.console import Console

from kwic.commands import main
from kwic.views.side_by_side import Shown, side_by_side
from simplify.result import HardWord, Simplified

TREETAGGER = (
    "<s>\nKoeppen\tNE\t<unknown>\nlobt\tVVFIN\tloben\nXaver\tNE\t<unknown>\nso\tADV\tso\n</s>\n"
)


@pytest.mark.parametrize(
    ("command", "option"),
    [
        ("profile", "-o"),
        ("eval substitutes", "--predictions"),
        ("eval cwi", "--predictions"),
        ("train cwi", "-o"),
    ],
)
def test_output_never_replaces_an_input(kwic, tmp_path, command, option):
    (path := tmp_path / "mine.txt").write_text("El arancel sube.", "utf-8")
    assert "is an input" in kwic(*command.split(), path, option, path, status=2).stderr
    assert path.read_text("utf-8") == "El arancel sube."


def test_an_empty_result_leaves_an_earlier_export(kwic, add_text, tmp_path):
    add_text("El arancel sube.")
    for command, name in (("search", "a.apkg"), ("freq", "b.csv"), ("collocates", "c.txt")):
        (path := tmp_path / name).write_bytes(b"earlier")
        assert "stays as it is" in kwic(command, "perro", "-o", path).stderr
        assert path.read_bytes() == b"earlier"
    kwic("freq", "arancel", "-o", tmp_path / "b.csv")
    assert "arancel,1" in (tmp_path / "b.csv").read_text("utf-8")


def test_an_empty_word_list_is_no_query(kwic, add_text, tmp_path):
    add_text("El arancel sube.")
    (path := tmp_path / "empty.txt").touch()
    assert "holds no words" in kwic("--words", path, status=1).stderr


def test_an_unreadable_input_is_named(kwic, tmp_path):
    (path := tmp_path / "bin.tsv").write_bytes(b"\0\1\2")
    assert "bin.tsv: it is not text" in kwic("eval", "substitutes", path, status=1).stderr
    assert "standard input: it is not" in kwic("level", "-", stdin=b"\0\1\2", status=1).stderr


def test_keep_is_refused_where_nothing_is_replaced(kwic):
    assert "--keep" in kwic("level", "casa", "--keep", __file__, status=2).stderr


def test_a_title_gets_its_accents_back_under_an_ascii_locale(kwic, add_text, tmp_path):
    add_text("El año pasa.")
    kwic("año".encode().decode("ascii", "surrogateescape"), "-o", page := tmp_path / "page.html")
    assert "<title>año" in page.read_text("utf-8")


@pytest.mark.parametrize(("first", "expanded"), [("add", True), ("freq", False), ("a*", False)])
def test_windows_expands_wildcards_only_for_files(monkeypatch, first, expanded):
    given = {}
    monkeypatch.setattr(main, "cli", given.update)
    monkeypatch.setattr(main.gc, "set_threshold", lambda _: None)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "argv", ["kwic", first, "a*"])
    main.main()
    assert given["windows_expand_args"] == expanded


def test_options_that_contradict_each_other(kwic, add_text, tmp_path):
    add_text("El arancel sube.")
    assert "kwic freq" in kwic("arancel", "--count", "-o", tmp_path / "c.csv", status=2).stderr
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
    assert "They called* it off." in "".join(segment.text for segment in block.segments)


def test_a_script_needs_no_main_guard_to_search_the_sample(tmp_path):
    (script := tmp_path / "script.py").write_text("import kwic\nprint(len(kwic.search('arancel')))")
    output = subprocess.run([sys.executable, script], capture_output=True, timeout=600, check=True)
    assert int(output.stdout) >= 30


def test_an_ascii_locale_opens_paths_with_accents(tmp_path):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    (text := tmp_path / "año.vrt").write_text("señal\tseñal\tNOUN\n", "utf-8")
    for arguments in (
        ("add", text, "-c", "año", "--lang", "es", "--columns", "word,lemma,pos"),
        ("señal", "-c", "año"),
    ):
        command = [sys.executable, "-m", "kwic", *arguments]
        done = subprocess.run(command, env=os.environ | locale, capture_output=True, check=True)
    assert "1 of 1 hits in año" in done.stderr.decode()
