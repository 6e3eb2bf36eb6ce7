"""Other programs' concordances, and the spaCy component."""

import csv
import io
import random
import subprocess
import sys
import unicodedata

import openpyxl
import pytest
import spacy
from spacy.tokens import DocBin

import kwic as api
from index.errors import InputError
from kwic.as_given import GivenText, simplify_as_given
from kwic.concordancers.reading import read_concordance
from kwic.corpora import sample_folders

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


def test_the_language_is_told_from_the_text(kwic):
    english = "The government decided to raise the price of bread this year."
    assert "in 'en'" in kwic("simplify", "-", stdin=english).stderr
    french = "Le gouvernement a décidé d'augmenter le prix du pain cette année."
    assert "in 'fr'" in kwic("simplify", "-", stdin=french, status=1).stderr


def test_untidy_text_gets_the_same_changes_in_its_own_characters():
    def tidy(text):
        return " ".join(unicodedata.normalize("NFC", text).replace("\xad", "").split())

    rng = random.Random(0)
    article = min(sample_folders()["sample-es"].glob("*.txt")).read_text("utf-8")
    texts = [*article.strip().split("\n\n")[:3], "", "👨‍👩‍👧"]
    untidy = [
        "".join(
            rng.choice([" ", "  ", "\r\n", "\xa0", "\t"]) if c == " " else c + "\xad" * (c == "s")
            for c in unicodedata.normalize("NFD", f" {text} ")
        )
        for text in texts
    ]
    results = list(
        simplify_as_given(map(GivenText, texts + untidy), api.simplifier_for("es", "A2"))
    )
    assert [result.sentence for result in results] == texts + untidy
    assert [tidy(r.text) for r in results[len(texts) :]] == [r.text for r in results[: len(texts)]]
    assert any(result.changes for result in results)


def test_the_component_annotates_documents_that_can_be_saved(tmp_path):
    nlp = spacy.blank("es")
    nlp.add_pipe("kwic_simplifier", config={"level": "B2"})
    nlp.to_disk(tmp_path / "nlp")
    texts = [f"Título\n\n{LEFT}  {NODE} {RIGHT}", ""]
    saved = DocBin(docs=spacy.load(tmp_path / "nlp").pipe(texts), store_user_data=True).to_bytes()
    doc, empty = DocBin().from_bytes(saved).get_docs(nlp.vocab)
    assert doc._.simplified == texts[0].replace("esquivar", "evitar")
    assert [(t.text, t._.replacement) for t in doc if t._.replacement] == [("esquivar", "evitar")]
    assert [doc.text[word["start"] : word["end"]] for word in doc._.hard_words] == [NODE]
    assert empty._.simplified == ""


def test_spacy_finds_the_component_without_an_import():
    code = "import spacy; spacy.blank('de').add_pipe('kwic_simplifier', config={'level': 'B1'})"
    subprocess.run([sys.executable, "-c", code], check=True)
    with pytest.raises(InputError, match="'fr' is not one of"):
        spacy.blank("fr").add_pipe("kwic_simplifier")
