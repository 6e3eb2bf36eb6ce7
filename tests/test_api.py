"""The Python API, and its documented examples."""

import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import kwic


def test_the_documented_examples(add_text):
    add_text("Sube un arancel. Otro arancel baja. Nadie paga aranceles. Sin aranceles se vive.")
    manual = Path(__file__).parents[1] / "docs" / "api.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


def test_importing_is_cheap_and_every_name_is_there():
    code = "import kwic, sys; assert 'numpy' not in sys.modules; from kwic import *"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_command_and_the_api_give_the_same_records(add_text, records):
    add_text("La planta permitirá esquivar los aranceles. Sube un arancel. Otro arancel baja.")
    found = kwic.search("arancel").sorted("L1", 2)
    given = [line.record() | result.record() for line, result in found.simplified("b1")]
    assert given == records("arancel", "-s", "--level", "B1", "--sort", "L1", "-n", 2)
    assert (len(found[1:]), found.total) == (1, 3)


@pytest.mark.parametrize(
    "call",
    [
        lambda: kwic.simplify("Hola.", "xx"),
        lambda: kwic.simplify("Hola.", method="nobody"),
        lambda: kwic.search("a", "missing"),
        lambda: kwic.search(""),
        lambda: kwic.search("a").sorted("L9"),
    ],
)
def test_misuse_raises_our_error(add_text, call):
    add_text("Hola.")
    with pytest.raises(kwic.KwicError):
        call()


def test_an_index_gives_a_line(add_text):
    add_text("Sube un arancel. Nadie paga aranceles.")
    found = kwic.search("arancel")
    assert [found[0].id, found[-1].id] == [line.id for line in found]
    with pytest.raises(IndexError):
        found[2]


def test_a_lines_document_comes_back_as_it_was_read(add_text):
    add_text(text := "Sube  el arancel.\n\n\tOtra línea.\n")
    found = kwic.search("arancel")
    assert found.original_text(found[0]) == text
