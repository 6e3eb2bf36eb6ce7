"""Other programs' concordances."""

import csv
import io

import openpyxl
import pytest

from index.errors import InputError
from kwic.concordancers.reading import read_concordance

LEFT, NODE, RIGHT = "La planta permitirá esquivar los", "aranceles", "de este año."
TAGGED = "La/D planta/N permitirá/V esquivar/V los/D <aranceles/N> de/P este/D año./N"


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        (
            f"File\tLeft Context\tHit\tRight Context\na.txt\t{LEFT}\t{NODE}\t{RIGHT}",
            {"File": "a.txt"},
        ),
        (f"1\t{LEFT} \t{NODE}\t {RIGHT}\ta.txt", {"column1": "1", "column5": "a.txt"}),
        (
            '"corpus","news"\n"query","[lemma=""arancel""]"\n'
            f'Reference,Left,Kwic,Right\n"doc#1,x","<s>{LEFT}","{NODE}","{RIGHT} </s><s>"',
            {"Reference": "doc#1,x"},
        ),
        (
            "Processed query: arancel\n\nNumber of hit\tContext before\tQuery item\tContext after\t"
            f"Tagged query item\n7\t{LEFT}\t<<< {NODE} >>>\t{RIGHT}\t{NODE}_N",
            {"Number of hit": "7", "Tagged query item": f"{NODE}_N"},
        ),
        (
            f"left;node;right;x;x\r\n;;\r\n{LEFT};{NODE};{RIGHT};1;2;3",
            {"x": "1", "x5": "2", "column6": "3"},
        ),
        (f"   1042: {LEFT} <{NODE}> {RIGHT}", {"position": "1042"}),
        (
            f"#---\n# Query: x\n  1.   9: <text_id a 1><text_year 2020>: <s>"
            f"{LEFT} <{NODE}> {RIGHT}</s>\n-->news-en: The plant",
            {"position": "9", "text_id": "a 1", "text_year": "2020", "news-en": "The plant"},
        ),
        (f"\x1b[31m 8:\x1b[0m {LEFT} <{NODE}> {RIGHT}", {"position": "8"}),
        (f" 5: {TAGGED}", {"position": "5", "tagged": TAGGED.replace("<", "").replace(">", "")}),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_each_programs_layout(text, columns, encoding):
    (line,) = read_concordance(text.encode(encoding))
    assert (line.left, line.node, line.right) == (f"{LEFT} ", NODE, f" {RIGHT}")
    assert line.columns == columns


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("1: <<s>Los aranceles> suben .</s>", ("", "Los aranceles", " suben .")),
        ("1: <s>Sube el <arancel</s>>", ("Sube el ", "arancel", "")),
        ("1: si 2 < 3 el <arancel> es > 1", ("si 2 < 3 el ", "arancel", " es > 1")),
        ("1: la letra <p> suena", ("la letra ", "p", " suena")),
        ("Left,Node,Right\nY (,arancel,) va", ("Y (", "arancel", ") va")),
    ],
)
def test_brackets_and_punctuation_around_the_node(text, parts):
    (line,) = read_concordance(text.encode())
    assert (line.left, line.node, line.right) == parts


@pytest.mark.parametrize(
    "text",
    [
        "El banco central europeo, en cambio, acató la norma.",
        "<p>El banco.</p>\n<p>La norma.</p>",
        "1\n00:00:01,000 --> 00:00:02,000\n<i>Hola</i>",
        "Sube el precio del pan\teconomía\tEl pan cuesta hoy más que ayer.",
        "",
    ],
)
def test_what_is_no_concordance(text):
    assert read_concordance(text.encode()) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1: a <b> c\n2: a b\n3: a <b> c", "line 2"),
        ("Left,Node,Right\na,b,c\na,,c", "row 3"),
        ("Left,Node,Right\na,\u200b,c", "row 2"),
        ("Kwic,Right\na,b", "left context"),
    ],
)
def test_a_line_without_its_search_word_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_concordance(text.encode())


def test_a_cqp_pipe_keeps_the_search_word_and_words_that_may_be_cut(records):
    lines = (
        "  10: La planta permitirá esquivar los <aranceles> .\n"
        "  20: La planta permitirá <esquivar> los aranceles .\n"
        "  30: esquivar los <aranceles> . Luego quiso esquivar\n"
    )
    first, *others = records("simplify", "-", stdin=lines)
    assert (first["position"], first["node"]) == ("10", "aranceles")
    assert first["simplified"] == "La planta permitirá evitar los aranceles ."
    assert [record["changes"] for record in others] == [[], []]
    assert "position" not in records("simplify", "-", "--as-text", stdin=lines)[0]


def test_a_workbook_keeps_its_columns(kwic, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Left", "KWIC", "Right", "sentence"])
    book.active.append([LEFT, NODE, RIGHT, 12])
    book.save(tmp_path / "in.xlsx")
    (row,) = csv.DictReader(
        io.StringIO(kwic("simplify", tmp_path / "in.xlsx", "--format", "csv").stdout)
    )
    assert (row["input_sentence"], row["node"], row["changes"]) == ("12", NODE, "esquivar → evitar")


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("a 300\tkm/h\tpor la llanura", "a 300 km/h por la llanura"),
        ("usa\tTCP/IP\ten la red", "usa TCP/IP en la red"),
        ("a/P 300/Z\tkm/h/N\tpor/P allí/R", "a 300 km/h por allí"),
        ("suben los\taranceles/NOUN/arancel\thoy", "suben los aranceles hoy"),
        ("der „Unsinn“\tZoll\tsteigt", "der „Unsinn“ Zoll steigt"),
        ("ein »Nein«\tZoll\t»sei« gut", "ein »Nein« Zoll »sei« gut"),
        ("der „\tZoll\t“ steigt", "der „Zoll“ steigt"),
        ("der »\tZoll\t«, sagt er", "der »Zoll«, sagt er"),
        ("sube el\tarancel\t» dijo ella", "sube el arancel» dijo ella"),
        ("der „ Unsinn “ und „\tZoll\t“ da", "der „ Unsinn “ und „ Zoll “ da"),
        ("uno dos\t<s>\ttres", "uno dos <s> tres"),
    ],
)
def test_the_three_columns_join_into_the_text(row, text):
    (line,) = read_concordance(f"Left\tNode\tRight\n{row}".encode())
    assert line.text == text


def test_a_made_up_column_name_takes_no_real_one():
    (line,) = read_concordance(b"Left,Node,Right,x,x,x5\na,b,c,1,2,3")
    assert line.columns == {"x": "1", "x5_": "2", "x5": "3"}


def test_our_own_csv_reads_back(kwic, add_text):
    add_text(text := "- Sube el arancel - dijo ella.")
    (line,) = read_concordance(kwic("arancel", "--format", "csv").stdout_bytes)
    assert line.text == line.columns["sentence"] == text
