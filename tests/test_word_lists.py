import pytest
from openpyxl import Workbook
from saving import SAVINGS

from index.errors import InputError
from kwic.word_lists import read_graded_list, read_words
from simplify.levels import Level

WORDS = ["arancel", "tipo de interés", "año"]
LEVELS = {"arancel": Level.C1, "tipo de interés": Level.B2, "año": Level.A1}

PLAIN = [
    ("txt", "arancel\ntipo de interés\naño\n"),
    ("txt", "arancel, tipo de interés,\naño, arancel"),
    ("txt", "arancel; tipo de interés; año"),
    ("txt", "Vocabulario de la unidad 3\n\n1. el arancel\n2. el tipo de interés\n3. el año (m.)"),
    ("txt", "# mine\n- arancel - tariff\n- tipo de interés: rate, price\n- año = year"),
    ("txt", "arancel\ttariff\ntipo de interés\naño\tyear"),
    ("txt", "lemma            pos   count\n──────\narancel          NOUN  3\n"
     "tipo de interés  NOUN  2\naño              NOUN  1\n"),
    ("csv", "arancel,tipo de interés,año"),
    ("csv", "palabra\narancel\n\ntipo de interés\naño"),
    ("csv", 'arancel\ntipo de interés,"rate, price"\naño,year'),
    ("csv", "Comercio;;\n;;\nNr;Palabra;Inglés\n1;el arancel;tariff, duty\n;;\n"
     "2;tipo de interés;rate\n3;año;year\n"),
    ("csv", "Español,English\narancel,tariff\ntipo de interés,rate\naño,year"),
    ("csv", "sep=;\narancel;a,b\ntipo de interés;c,d\naño;e,f"),
    ("jsonl", '{"lemma": "arancel", "n": 3}\n{"lemma": "tipo de interés"}\n\n{"lemma": "año"}\n'),
]  # fmt: skip
GRADED = [
    ("csv", "arancel,C1\ntipo de interés,B2\naño,A1\naño,B1"),
    ("csv", "Lista de clase\n\nNivel;Palabra;Traducción\nc1;El arancel;tariff\n"
     "B2+;tipo de interés;rate\nA1.2;año;year"),
    ("tsv", "C1\tarancel\nB2\ttipo de interés\nA1\taño"),
    ("tsv", "word\tlevel\tsource\narancel\tC1\tlexicon\ntipo de interés\tB2\tx\naño\tA1\tx"),
    ("txt", "arancel C1\ntipo de interés (B2)\nA1: año"),
    ("txt", "arancel, C1\ntipo de interés, B2\naño, A1"),
    ("txt", "C1\narancel\n\nNivel B2:\ntipo de interés\nA1\naño"),
    ("csv", "C1,B2,A1\narancel,tipo de interés,año"),
    ("jsonl", '{"word":"arancel","level":"C1"}\n{"word":"tipo de interés","level":"B2"}\n'
     '{"word":"año","level":"A1"}'),
]  # fmt: skip


@pytest.fixture
def saved(tmp_path):
    def save(suffix, text, saving="utf-8"):
        path = tmp_path / f"list.{suffix}"
        path.write_bytes(SAVINGS[saving](text))
        return path

    return save


@pytest.mark.parametrize(("suffix", "text"), PLAIN + GRADED)
def test_a_list_gives_its_words_however_it_is_saved(saved, suffix, text):
    for saving in SAVINGS:
        assert read_words(saved(suffix, text, saving)) == WORDS, saving


@pytest.mark.parametrize(("suffix", "text"), GRADED)
def test_a_graded_list_gives_its_levels(saved, suffix, text):
    assert read_graded_list(saved(suffix, text)) == LEVELS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("der Zoll, -¨e\ndie Steuer, -n\nAbgabe, die", ["Zoll", "Steuer", "Abgabe"]),
        ("el/la estudiante\nbonito/a\nalto, -a", ["estudiante", "bonito", "alto"]),
        ("a menudo\na tariff\nto levy\nla", ["a menudo", "tariff", "levy", "la"]),
        ("casa\npalabra\nnivel", ["casa", "palabra", "nivel"]),
        ("Tipo de interés\nArancel", ["Tipo de interés", "Arancel"]),
        ("Tipo de interés\npalabra\ncasa", ["Tipo de interés", "palabra", "casa"]),
        ("Comercio exterior\n\npalabra\ncasa", ["casa"]),
        ("die out\nuna vez\na casa\nan Bord", ["die out", "una vez", "a casa", "an Bord"]),
        ("", []),
    ],
)
def test_articles_and_endings_go_and_words_stay(saved, text, words):
    assert read_words(saved("txt", text)) == words


@pytest.mark.parametrize(
    ("lang", "expressions", "word"),
    [
        ("en", ["die out", "die hard", "to and fro", "a lot"], "a tariff"),
        ("es", ["Una vez", "un poco", "a pie"], "una tasa"),
        ("de", ["das heißt", "eine Rolle spielen", "an sich"], "die Band"),
    ],
)
def test_an_expression_keeps_its_first_word(saved, lang, expressions, word):
    path = saved("txt", "\n".join([word, *expressions]))
    assert read_words(path, lang) == [word.split()[1], *expressions]


def test_a_list_is_read_in_the_commands_language(saved, records):
    path = saved("txt", "die hard,A1")
    (row,) = records("level", "die hard", "--lang", "en", "--graded-list", path)
    assert (row["level"], row["source"]) == ("A1", "graded list")


def test_a_workbook_is_read_from_all_its_sheets(tmp_path):
    book = Workbook()
    for row in (["Unidad 3"], [], [None, "Wort", "Niveau"], [None, "der Zoll", "B1"]):
        book.active.append(row)
    book.create_sheet("C1").append(["die Abgabe"])
    book.create_sheet("Read me", 0).append(["Exported today"])
    book.save(tmp_path / "list.xlsx")
    assert read_graded_list(tmp_path / "list.xlsx") == {"zoll": Level.B1, "abgabe": Level.C1}
    assert read_words(tmp_path / "list.xlsx") == ["Zoll", "Abgabe"]


@pytest.mark.parametrize(
    ("suffix", "text", "cause"),
    [
        ("csv", "word,level\narancel,B7", "row 2 has 'B7'"),
        ("csv", "arancel,tariff\naño,year", "gives no word a level"),
        ("txt", "\0\1\2", "not text"),
        ("xlsx", "PK\x03\x04", "cannot be read as XLSX"),
    ],
)
def test_an_unusable_list_names_the_cause(saved, suffix, text, cause):
    with pytest.raises(InputError, match=cause):
        read_graded_list(saved(suffix, text))
