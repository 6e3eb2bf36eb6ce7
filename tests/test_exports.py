"""Every export, read back with another library than wrote it where there is one."""

import csv
import html
import io
import re
import sqlite3
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import lxml.html
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from index.errors import InputError
from index.languages.lookup import language_codes
from kwic import api
from kwic.exports import pieces
from kwic.exports.formats import DOCUMENTS, TABLES, export_lines, write_examples, write_records
from kwic.exports.handout import About, Example
from kwic.exports.headings import wording
from kwic.exports.meanings import meaning
from simplify.levels import Level
from simplify.result import Change, HardWord, Simplified

SENTENCE = "El auge del arancel frenó la exportación."
ADAPTED = "La subida del arancel frenó la exportación."
RESULT = Simplified(
    SENTENCE,
    [Change("agreement", 0, 2, "El", "La"), Change("substitute", 3, 7, "auge", "subida", "C1")],
    [HardWord("exportación", "B2", "no easier word", "venta a otros países", 29, 40, False)],
)
ABOUT = About("arancel", "es", "sample-es", Level.B1, model_written=True)
HOSTILE = '=1+1 <script>x</script> &amp; {{c2::y}} [sound:z] _x0041_ "\x1b\x1f\uffff'


def example(result=RESULT, marks=((12, 19),), source="acero.txt"):
    return Example(result, {"doc": source} | result.record(), marks, source, "id1", "arancel")


def export(name, *examples, about=ABOUT):
    write_examples(examples or [example()], about, name, file := io.BytesIO(), saved=True)
    return file.getvalue()


def sheet(data):
    return openpyxl.load_workbook(io.BytesIO(data)).active


def notes(data):
    """Each note's GUID, fields and tags."""
    database = sqlite3.connect(":memory:")
    database.deserialize(zipfile.ZipFile(io.BytesIO(data)).read("collection.anki2"))
    rows = database.execute("SELECT guid, flds, tags FROM notes").fetchall()
    assert database.execute("SELECT count(*) FROM cards").fetchone() == (len(rows),)
    return [(guid, fields.split("\x1f"), tags.split()) for guid, fields, tags in rows]


def text_of(name, data):
    if name == "xlsx":
        return " ".join(str(value) for row in sheet(data).values for value in row)
    if name == "docx":
        read = docx.Document(io.BytesIO(data))
        return " ".join(p.text for p in [*read.paragraphs, *read.sections[0].footer.paragraphs])
    if name == "apkg":
        fields = " ".join(field for _, fields, _ in notes(data) for field in fields)
        return html.unescape(re.sub(r"\{\{c1::(.*?)\}\}", r"\1", fields))
    return lxml.html.fromstring(data).text_content() if name == "html" else data.decode()


@pytest.mark.parametrize("name", ["csv", "tsv", "xlsx", *DOCUMENTS])
def test_each_gives_both_versions_the_changes_and_the_source(name):
    text = text_of(name, export(name)).replace("*", "")
    for wanted in (SENTENCE, ADAPTED, "auge → subida", "acero.txt", "venta a otros países"):
        assert wanted in text
    assert "sample-es (model-written)" in text
    assert re.search(r"adapted to B1|Adaptado \(B1\)", text)


@pytest.mark.parametrize("name", ["csv", "xlsx", *DOCUMENTS])
def test_plain_lines_from_own_texts_claim_nothing(name, kwic, add_text, tmp_path):
    add_text(SENTENCE)
    kwic("arancel", "-o", path := tmp_path / f"lines.{name.upper()}")
    text = text_of(name, path.read_bytes())
    assert SENTENCE in text
    assert "text.txt" in text
    assert not re.search("(?i)adapt(ed|ado)\\b(?![ :)])|model", re.sub(r"(?s):root.*\}", "", text))


@pytest.mark.parametrize("name", ["xlsx", *DOCUMENTS])
def test_text_stays_text(name):
    hostile = example(Simplified(f"arancel {HOSTILE}", [], []), [(0, 7)], HOSTILE)
    data = export(name, hostile, about=About(HOSTILE, "es", HOSTILE))
    text = text_of(name, data).replace("_x005F_", "_")
    assert f"arancel {HOSTILE[:-3]}\ufffd\ufffd\ufffd" in text
    if name == "html":
        assert not lxml.html.fromstring(data).xpath("//script")
    if name == "apkg":
        ((_, fields, _),) = notes(data)
        assert not re.search(r"<|\[|c2::", " ".join(fields))


def test_no_cell_is_a_formula_and_numbers_stay_numbers():
    record = {"=a": "=1+1", "b": "#N/A", "c": "-ito", "d": "0012", "e": -2.5}
    write_records([record], "xlsx", file := io.BytesIO(), saved=True)
    header, row = sheet(file.getvalue()).rows
    assert {key.value: cell.value for key, cell in zip(header, row, strict=True)} == record
    assert [cell.data_type for cell in (header[0], *row)] == [*"sssssn"]


def test_a_cell_too_long_for_excel_is_refused():
    with pytest.raises(InputError, match="32,767"):
        write_records([{"a": "x" * 40_000}], "xlsx", io.BytesIO(), saved=True)


def test_only_a_saved_csv_has_a_byte_order_mark(kwic, add_text, tmp_path):
    add_text(SENTENCE)
    kwic("arancel", "-o", path := tmp_path / "lines.csv")
    printed = kwic("arancel", "--format", "csv").stdout_bytes
    assert path.read_bytes() == b"\xef\xbb\xbf" + printed
    assert next(csv.DictReader(io.StringIO(printed.decode())))["right"] == " frenó la exportación."


def test_tables_go_to_excel_but_not_to_documents(kwic, add_text, tmp_path):
    add_text("El arancel y el arancel.")
    kwic("freq", "arancel", "-o", path := tmp_path / "words.xlsx")
    assert any("arancel" in row and 2 in row for row in sheet(path.read_bytes()).values)
    assert ".xlsx" in kwic("freq", "el", "-o", tmp_path / "words.docx", status=2).stderr
    assert "needs a file" in kwic("freq", "el", "--format", "xlsx", status=2).stderr


def test_the_page_is_self_contained_and_each_tap_has_its_tip():
    page = lxml.html.fromstring(export("html"))
    assert page.get("lang") == "es"
    assert page.xpath("//@src | //@href") == ["data:,"]
    assert [part.text_content() for part in page.xpath("//*[@class='adapted']/p[2]/*")] == [
        "La subida del ",
        "arancel",
        " frenó la exportación.",
    ]
    tips = {
        b.text: page.get_element_by_id(b.get("popovertarget")).text for b in page.iter("button")
    }
    assert tips["subida"] == "subida ← Original: auge"
    assert tips["exportación"] == "exportación (B2): venta a otros países"


def test_a_card_keeps_its_guid_when_its_wording_changes():
    ((guid, fields, tags),) = notes(export("apkg", example(), example()))
    assert fields[0] == "La subida del {{c1::arancel}} frenó la exportación."
    assert tags == ["kwic", "adapted", "model-written"]
    unchanged = example(Simplified(SENTENCE, [], []))
    assert notes(export("apkg", unchanged, about=About("other", "es", "news")))[0][0] == guid


def test_a_card_hides_both_parts_and_every_repeat():
    split = example(Simplified("Sie führt Zölle ein und führt Buch.", [], []), [(4, 9), (16, 19)])
    ((_, fields, _),) = notes(export("apkg", split))
    assert fields[0] == "Sie {{c1::führt}} Zölle {{c1::ein}} und {{c1::führt}} Buch."


def test_a_pronominal_verb_has_its_meaning_as_the_hint(kwic, add_text, tmp_path):
    add_text("Los precios se desplomaron ayer.")
    kwic("desplomarse", "-o", path := tmp_path / "deck.apkg")
    ((_, fields, _),) = notes(path.read_bytes())
    assert fields[0] == "Los precios {{c1::se desplomaron}} ayer."
    assert "caer" in fields[1]


def test_a_sentence_without_a_search_word_gives_a_card_for_each_hard_word():
    assert [fields[:2] for _, fields, _ in notes(export("apkg", example(marks=())))] == [
        ["El {{c1::auge}} del arancel frenó la exportación.", "a… subida"],
        ["El auge del arancel frenó la {{c1::exportación}}.", "e… venta a otros países"],
    ]


@pytest.mark.parametrize("name", [*TABLES, *DOCUMENTS])
def test_a_failed_export_leaves_the_old_file_whole(name, add_text, tmp_path):
    add_text(SENTENCE)
    found = api.search("arancel")

    def failing():
        yield from ((line, None) for line in found)
        raise OSError("disk full")

    (folder := tmp_path / "out").mkdir()
    export_lines(path := folder / f"old.{name}", [], found.corpus)
    old = path.read_bytes()
    with pytest.raises(OSError, match="disk full"):
        export_lines(path, failing(), found.corpus)
    assert path.read_bytes() == old
    assert list(folder.iterdir()) == [path]


@pytest.mark.parametrize("command", ["search", "simplify"])
def test_simplified_text_reaches_a_document(command, kwic, records, add_text, tmp_path):
    text = add_text("El gobierno quiere paliar los efectos nefastos del arancel.")
    arguments = ["arancel", "--simplify"] if command == "search" else ["simplify", text]
    (record,) = records(*arguments, "--level", "B1")
    kwic(*arguments, "--level", "B1", "--title", "Tema 3", "-o", path := tmp_path / "a.docx")
    written = text_of("docx", path.read_bytes()).replace("*", "")
    assert record["changes"]
    assert all(x in written for x in ("Tema 3", record["sentence"], record["simplified"]))


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.tuples(st.sampled_from("pnch"), st.sampled_from(["", "x", "x y "])), max_size=8))
def test_pieces_spell_both_versions(words):
    sentence, marks, changes, hard = "ab " * len(words), [], [], []
    for start, (kind, new) in zip(range(0, 99, 3), words, strict=False):
        marks += [(start, start + 2)] * (kind == "n")
        changes += [Change("substitute", start, start + 3, "ab ", new)] * (kind == "c")
        hard += [HardWord("ab", "C1", "", "", start, start + 2, False)] * (kind in "ch")
    made = example(Simplified(sentence, changes, hard), marks)
    assert pieces.plain(pieces.original(made)) == sentence
    assert pieces.plain(pieces.simplified(made)) == made.result.text


def test_every_language_has_all_the_wording():
    assert all(wording(lang).keys() == wording("en").keys() for lang in language_codes())


EXPLANATION = {
    "word": "auge", "lemma": "auge", "level": "C1", "source": "lexicon", "learner": "B1",
    "outcome": "replaced", "threshold": 0.5,
    "candidates": [{"form": "subida", "confidence": 0.9, "rejected": "", "suggestion": False}],
}  # fmt: skip
EXPLAINED = example(replace(RESULT, explanations=[EXPLANATION]))
WHY = "auge (auge) is C1 (lexicon), hard at B1; replaced. subida: confidence 0.90"


@pytest.mark.parametrize("name", ["csv", "xlsx", *DOCUMENTS])
def test_each_gives_the_explanations(name):
    assert WHY in text_of(name, export(name, EXPLAINED))


@pytest.mark.parametrize("step", [1, -1])
def test_explanations_shift_no_column(step):
    data = export("csv", *[example(), EXPLAINED][::step]).decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(data)))[::step]
    assert [row["explanations"] for row in rows] == ["", WHY]
    assert {(row["adapted"], row["origin"]) for row in rows} == {("adapted to B1", ABOUT.credit)}


def test_a_spreadsheet_marks_an_estimated_level():
    result = Simplified(SENTENCE, [], [HardWord("auge", "C1", "", "", 3, 7, True)])
    assert "auge (~C1)" in export("csv", example(result)).decode()


def test_a_loose_substitute_is_no_meaning():
    assert meaning("es", "retrete", "NOUN").startswith("váter, inodoro")


@pytest.mark.parametrize(("step", "ending"), [("open", "denied."), ("replace", "close it.")])
def test_a_file_that_cannot_be_written_is_named(step, ending, add_text, tmp_path, monkeypatch):
    def refuse(draft, *_):
        raise PermissionError(13, "Access is denied", str(draft))

    add_text(SENTENCE)
    corpus = api.search("arancel").corpus
    with monkeypatch.context() as patch:
        patch.setattr(Path, step, refuse)
        with pytest.raises(InputError, match=rf"Cannot write .*[/\\]a\.csv: .*{ending}$"):
            export_lines(tmp_path / "a.csv", [], corpus)
    assert not list(tmp_path.glob("*a.csv"))
