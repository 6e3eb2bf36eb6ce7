"""What reaches a terminal, a pipe or a spreadsheet."""

import csv
import io
import subprocess
import sys

import pytest
from corpora import build
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from kwic.views.rows import wrapped, wrapped_from_the_end
from kwic.views.side_by_side import Shown, side_by_side
from simplify.result import Change, Simplified

FAR = "Para esquivar las multas, " + "que suben cada año un poco más, " * 6 + "pagan el arancel."


@pytest.mark.parametrize("width", [40, 80, 120, 200])
def test_every_change_shows_without_colour(add_text, kwic, width):
    add_text(f"{FAR}\nUn arancel raro frena a las alondras.")
    shown = kwic("arancel", "--simplify", width=width).stdout
    assert all(mark in shown for mark in ("[esquivar]", "[evitar]", "alondras*", "pájaro"))
    rows = shown.splitlines()
    assert max(map(cell_len, rows)) <= width
    assert len({row.index("arancel") for row in rows if "arancel" in row}) == 1


def test_plain_lines_align_in_cells(kwic):
    build(["日本語 x a", "b x c", "palabra " * 30 + "x"])
    rows = kwic("x", width=80).stdout.splitlines()
    assert len({cell_len(row[: row.index(" x")]) for row in rows}) == 1


@pytest.mark.parametrize(
    "options", [[], ["--simplify"], ["--context", 1], ["--format", "csv"], ["--format", "jsonl"]]
)
def test_text_is_never_markup_or_an_escape_code(kwic, options):
    build(["[red] [b] :smile: \x1b[2J \x9b2J arancel"])
    shown = kwic("arancel", *options, width=200).stdout
    assert "[red] [b] :smile:" in shown
    assert not {"\x1b", "\x9b"} & set(shown)


def test_no_cell_is_a_formula(kwic):
    build(["=1+1 x"])
    (row,) = csv.DictReader(io.StringIO(kwic("x", "--format", "csv").stdout))
    assert (row["left"], row["node"]) == ("'=1+1 ", "x")


@pytest.mark.parametrize("chosen", ["table", "jsonl"])
def test_a_closed_pipe_ends_quietly(chosen):
    build([f"x {i}" for i in range(5000)])
    command = [sys.executable, "-m", "kwic", "x", "-n", "0", "--format", chosen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        assert child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_a_plain_search_loads_no_model():
    build(["x y"])
    command = [sys.executable, "-X", "importtime", "-m", "kwic", "x"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"torch", "spacy", "transformers", "wordfreq", "simplemma"}


@pytest.mark.parametrize("width", [80, 120])
def test_a_labels_style_does_not_spread_to_its_row(width):
    result = Simplified(
        "Quieren esquivar eso.", [Change("substitute", 8, 16, "esquivar", "evitar")], []
    )
    console = Console(width=width)
    _, block = side_by_side([Shown(result)], console)
    assert [s.style for s in block.segments if "Quieren" in s.text] == [None, None]


@given(st.text("ab ñ日\t\n", max_size=80), st.integers(2, 30))
@settings(derandomize=True, max_examples=300)
def test_rows_fit_and_lose_nothing(text, width):
    styled = Text.assemble(text[:5], (text[5:20], "bold"), text[20:])
    for rows in (wrapped(styled, width), wrapped_from_the_end(styled, width, len(text))):
        texts = ["".join(segment.text for segment in row) for row in rows]
        assert all(cell_len(row) <= width and row.isprintable() for row in texts)
        assert "".join("".join(texts).split()) == "".join(text.split())
        bold = "".join(segment.text for row in rows for segment in row if segment.style)
        assert "".join(bold.split()) == "".join(text[5:20].split())


def test_the_original_lines_are_on_screen_only_until_they_are_simplified(kwic, monkeypatch):
    monkeypatch.setattr("kwic.commands.shared.output.Output.on_screen", True)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    first, cached = (kwic("arancel", "--simplify", "-n", 3).stdout for _ in range(2))
    assert first.endswith(cached)
    preview = first.removesuffix(cached)
    assert "arancel" in preview
    assert preview.endswith("\x1b[1A\x1b[2K" * 4)  # up, and erase: three lines and a spare one
