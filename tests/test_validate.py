"""The checks on a lexicon, and its tidying."""

import pytest

from simplify.lexicon import lexicon, validate
from simplify.lexicon.entry import parse_entry


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty lexicon in place of the Spanish one."""
    for module in (lexicon, validate):
        monkeypatch.setattr(module, "language_folder", lambda lang: tmp_path)
    (tmp_path / "lexicon").mkdir()
    return tmp_path / "lexicon"


@pytest.mark.parametrize(
    ("line", "faults"),
    [
        ("morada | f C1 | casa", []),
        ("morada | f C1", ["needs a sense"]),
        ("morada | n C1 | casa", ["unknown tag n"]),
        ("morada | f C1 gen=moradas | casa", ["unknown form gen"]),
        ("morada | f C1 | [dat] casa", ["unknown frame dat"]),
        ("morada | f C1 | ~casa", ["needs a gloss"]),
        ("morada | f C1 | morada", ["is its own substitute"]),
        ("morada | f C1 | piso", ["the substitute 'piso' has no entry to inflect it by"]),
    ],
)
def test_an_entrys_faults(line, faults):
    words = lexicon.Lexicon(["casa | f A1", line])
    assert list(validate.entry_faults(parse_entry(line), "es", words)) == faults


def test_a_files_faults(folder):
    (folder / "c.txt").write_text("cosa | f A1\ncasa | f A1\ncasa | f A1\ncoche\n", "utf-8")
    order, malformed, twice = validate.faults("es")
    assert "not in order" in order
    assert "c.txt:4: expected" in malformed
    assert twice == "es: casa: is listed twice"


def test_tidying_keeps_each_line_once_under_its_letter(folder):
    (folder / "a.txt").write_text("casa | f A1\nazul | adj A1\n", "utf-8")
    (folder / "new.txt").write_text("árbol | m A1\n\ncasa | f A1\n", "utf-8")
    validate.tidy("es")
    assert {path.name: path.read_text("utf-8") for path in folder.iterdir()} == {
        "a.txt": "árbol | m A1\nazul | adj A1\n",
        "c.txt": "casa | f A1\n",
    }
    assert not list(validate.faults("es"))
