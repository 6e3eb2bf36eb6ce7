"""Exercises, made with the real models."""

import re

import docx
import lxml.html
import pytest

from kwic import api
from kwic.decisions import stars, store
from kwic.exercises.choosing import _is_fragment
from kwic.exercises.exercise import BLANK, Exercise, Item
from kwic.exercises.slots import are_kin
from kwic.exercises.worksheets import WORKSHEETS
from kwic.exports.handout import About, Example
from simplify.lexicon.lexicon import load_lexicon
from simplify.result import Simplified

TEXT = """El gobierno ha subido los aranceles a los coches importados.

Un arancel es un impuesto, y el arancel lo paga el comprador.

La política arancelaria cambió con el nuevo arancel.

Las empresas redujeron sus precios para vender más coches.

La inflación hace que los precios suban cada año."""


@pytest.fixture
def corpus(add_text):
    add_text(TEXT, name="quien-paga-el-arancel.txt")


def test_options_have_the_form_of_the_gap_and_are_no_synonyms(corpus, records):
    items = {r["answer"]: r for r in records("exercise", "arancel", "reducir", "inflación")}
    assert items.keys() == {"aranceles", "redujeron", "inflación"}
    wrong = {answer: set(item["options"]) - {answer} for answer, item in items.items()}
    assert all(len(options) == 3 for options in wrong.values())
    assert all(word.endswith("ron") for word in wrong["redujeron"])
    assert all(word.endswith("s") for word in wrong["aranceles"])
    assert {load_lexicon("es").find(word, "NOUN").gender for word in wrong["inflación"]} == {"f"}
    assert wrong["aranceles"].isdisjoint({"impuestos", "tributos", "gravámenes"})
    assert len({item["options"].index(answer) for answer, item in items.items()}) == 3
    for answer, item in items.items():
        assert item["question"].replace(BLANK, answer) == item["simplified"]


@pytest.mark.parametrize(
    ("lang", "text", "word", "shape"),
    [
        ("en", "The two countries signed an agreement on trade.", "agreement", "[aeiouh].*"),
        ("de", "Die neuen Maßnahmen der Regierung sind teuer.", "Maßnahme", "[A-ZÄÖÜ].*[nes]"),
        ("es", "El banco baja los tipos de interés otra vez.", "tipo de interés", r"\w+s \w.*"),
        ("es", "El agua del río está muy fría en invierno.", "agua", "h?[aá].*"),
    ],
)
def test_grammar_rules_out_no_option(lang, text, word, shape, add_text, records):
    add_text(text, lang=lang)
    (item,) = records("exercise", word, "--options", 2)
    assert all(re.fullmatch(shape, option) for option in item["options"])


def test_the_seed_changes_the_options_but_not_the_sentences(corpus, records):
    first, again, other = (records("exercise", "precio", "--seed", seed) for seed in (1, 1, 2))
    assert first == again != other
    assert {item["id"] for item in first} == {item["id"] for item in other}


def test_the_answer_shows_only_in_the_key(corpus, kwic, tmp_path):
    result = kwic("exercise", "arancel", "inflación", "--bank", "-o", path := tmp_path / "a.docx")
    assert "Items for 'arancel': 1, from 4 lines" in result.stderr
    text = "\n".join(paragraph.text for paragraph in docx.Document(path).paragraphs)
    sheet, key = text.split("Soluciones")
    assert re.search(r"^aranceles\W+inflación$", sheet, re.M)
    assert sheet.count("arancel") == 1
    numbered = [re.findall(r"^(\d)\.\t(.*)", part, re.M) for part in (sheet, key)]
    pairs = {answer: question for (_, question), (_, answer) in zip(*numbered, strict=True)}
    assert pairs["inflación"].startswith(f"La {BLANK} hace")
    assert "quien-paga-el-arancel.txt" in key


def test_the_page_marks_one_option_right(corpus, kwic):
    page = lxml.html.fromstring(kwic("exercise", "inflación", "--format", "html").stdout)
    (right,) = page.xpath("//input[@data-right]")
    assert right.tail.endswith(") inflación")
    assert len(page.xpath("//input[@type='radio']")) == 4


def test_starred_lines_come_first(corpus, records):
    for line in api.search("precio"):
        star = store.store(stars.star_of(line, "es"))
        assert [item["id"] for item in records("exercise", "--starred")] == [line.id]
        assert [item["id"] for item in records("exercise", "precio", "-n", 1)] == [line.id]
        store.undo([star.number])


def test_words_without_a_star_share_one_note(corpus, kwic):
    (line,) = api.search("inflación")
    store.store(stars.star_of(line, "es"))
    notes = kwic("exercise", "inflación", "precio", "arancel", "--starred").stderr
    assert "No starred lines for 'precio', 'arancel'." in notes
    assert "Items for" not in notes


def test_the_key_explains_the_hard_words(corpus, kwic):
    shown = kwic("exercise", "inflación", "--level", "A1", "--explain").stdout
    assert "hard at A1" in shown.split("Soluciones")[1]


def test_a_sentence_may_open_with_a_dash_or_a_bracket():
    assert not any(map(_is_fragment, ["—Sube el pan.", "— Sube el pan.", "(Sube el pan.)"]))
    assert _is_fragment("—dijo ella.")


def test_nothing_to_ask_is_an_error_that_writes_no_file(corpus, kwic, tmp_path):
    assert "No item" in kwic("exercise", "jirafa", "-o", tmp_path / "a.docx", status=1).stderr
    assert "two words" in kwic("exercise", "inflación", "--bank", status=1).stderr
    assert "Give some words" in kwic("exercise", status=2).stderr
    assert not (tmp_path / "a.docx").exists()


def test_gift_escapes_its_syntax():
    example = Example(Simplified(r"a~b=c#{d}: \n x -> fin", [], []), {}, [(14, 15)], "f->g")
    exercise = Exercise("en", [Item(example, "x", ["y->z", "x", "%50%w"])])
    assert WORKSHEETS["gift"](exercise, About("T", "en", "news")).decode().splitlines()[2] == (
        r"::T 1::[plain]a\~b\=c\#\{d\}\: \\n {~y→z =x "
        "~\u2060%50%w "
        r"####Source\: f→g · news} -> fin"
    )


@pytest.mark.parametrize(
    ("one", "other", "kin"),
    [
        ("arancel", "arancelaria", True),
        ("exportar", "exportación", True),
        ("zoll", "strafzoll", True),
        ("exportar", "explicar", False),
        ("sal", "salario", False),
    ],
)
def test_word_families(one, other, kin):
    assert are_kin(one, other) == are_kin(other, one) == kin
