import gzip
import io
import random
import re
import tarfile

import pytest
from saving import (
    ANNOTATED_TEI,
    BINARY_FILES,
    CONLLU,
    HEADLINE,
    PARAGRAPHS,
    SAVINGS,
    TEXT_FILES,
    VERTICAL,
    wrapped,
)

from index.errors import InputError
from index.readers import encoding, vertical
from index.readers.files import File, read_file, read_paragraphs
from index.readers.language import detect_language, other_language
from index.readers.lines import split_paragraphs
from index.readers.source import ReadOptions

COLUMNS = ("word", "lemma", "pos")


@pytest.fixture
def read(tmp_path):
    def run(name, text, **options):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return list(read_file(File(tmp_path / name, name), ReadOptions(**options)))

    return run


def parted(paragraphs):
    """It makes no difference whether a paragraph ends where a sentence does."""
    return [part for paragraph in paragraphs for part in re.split(r"(?<=\?) ", paragraph)]


def sentences(document):
    return [sentence for table in document.tables for sentence in table.sentences()]


@pytest.mark.parametrize("name", TEXT_FILES)
def test_a_text_format_gives_the_same_paragraphs_however_it_is_saved(name):
    for saving, save in SAVINGS.items():
        assert parted(read_paragraphs(save(TEXT_FILES[name]), name)) == parted(PARAGRAPHS), saving


@pytest.mark.parametrize("name", BINARY_FILES)
def test_a_binary_format_gives_the_same_paragraphs_with_or_without_its_name(name):
    assert read_paragraphs(BINARY_FILES[name], name) == PARAGRAPHS
    assert read_paragraphs(BINARY_FILES[name]) == PARAGRAPHS


@pytest.mark.parametrize("name", ["a.txt", "a.html", "tei.xml", "a.srt", "a.vtt", "a.jsonl"])
def test_content_tells_the_format_of_standard_input(name):
    assert parted(read_paragraphs(TEXT_FILES[name].encode())) == parted(PARAGRAPHS)


@pytest.mark.parametrize("width", range(24, 130, 3))
def test_wrapping_at_any_width_changes_nothing(width):
    assert parted(split_paragraphs(wrapped(width))) == parted(PARAGRAPHS)


@pytest.mark.parametrize(
    ("text", "paragraphs"),
    [
        ("Los precios del acero suben otra vez\nBruselas responde.", None),
        ("Nueva tienda\niPhone y Android compiten.", None),
        ("Compra:\n- pan\n- leche", None),
        ("La fábrica está en el centro de\nMadrid.", ["La fábrica está en el centro de Madrid."]),
        (
            "Un proceso físico-\nquímico muy com-\nplejo.",
            ["Un proceso físico-químico muy complejo."],
        ),
        ("Die Ein-\nund Ausfuhr der EU-\nStaaten.", ["Die Ein- und Ausfuhr der EU-Staaten."]),
        (
            "It is a well-\nknown prob-\nlem of the ﬁrm.",
            ["It is a well-known problem of the firm."],
        ),
        ("Una im\u00ad\nporta\u00adción.", ["Una importación."]),
    ],
)
def test_lines_are_joined_only_within_a_sentence(text, paragraphs):
    assert split_paragraphs(text) == (paragraphs or text.split("\n"))


def test_short_texts_decode_to_themselves():
    rng = random.Random(0)
    for _ in range(300):
        text = "".join(rng.choices("ab ñáéíóú¿¡üß€«»—;\t1", k=rng.randint(1, 12)))
        for name in ("utf-8", "utf-8-sig", "utf-16"):
            assert encoding.decode(text.encode(name)) == text, name
        assert encoding.decode(f"año {text}".encode("cp1252")) == f"año {text}"


@pytest.mark.parametrize("saving", ["utf-8", "bom", "utf-16", "windows"])
def test_a_large_file_has_the_same_lines_block_by_block(saving, monkeypatch):
    monkeypatch.setattr(encoding, "_BLOCK", 101)
    monkeypatch.setattr(encoding, "MB", 40)
    lines = [f"año{'ñ' * (i % 7)}\t{i}" for i in range(500)]
    blocks = encoding.decode_lines(io.BytesIO(SAVINGS[saving]("\n".join(lines))))
    assert [line for block in blocks for line in block] == lines


def test_metadata_comes_from_the_file_and_its_folder(read, tmp_path):
    for name in ("a.md", "a.html", "tei.xml"):
        assert read(name, TEXT_FILES[name])[0].meta == {"folder": tmp_path.name, "title": "Acero"}
    (row,) = read("a.xlsx", BINARY_FILES["a.xlsx"])
    assert row.meta == {"folder": tmp_path.name, "año": "2024", "tema": "acero"}


def test_a_table_without_a_header_may_quote_with_apostrophes(read):
    rows = read("a.csv", "Sport;'Eins; zwei, drei.'\nWeb;Er sagte \"nein\", sie ja.\n")
    assert [row.paragraphs for row in rows] == [["Eins; zwei, drei."], ['Er sagte "nein", sie ja.']]
    assert rows[1].meta["column1"] == "Web"


def test_what_other_programs_leave_in_text_is_dropped():
    assert read_paragraphs(b"id\ttext\n1\t<p>Uno <b>y</b>&nbsp;dos.</p>", "a.tsv") == ["Uno y dos."]
    assert read_paragraphs(b"\x1b[32mUno.\x1b[0m\x1a") == ["Uno."]
    assert read_paragraphs("#\xa0Uno\nDos.".encode(), "a.md") == ["Uno", "Dos."]


def test_a_table_of_one_column_keeps_its_punctuation():
    assert read_paragraphs(b"text\nUno; dos.\nTres, ya.", "a.csv") == ["Uno; dos.", "Tres, ya."]


def test_the_text_column_can_be_chosen(read):
    table = f"titular,text\n{HEADLINE},Otra cosa."
    assert read("a.csv", table, text_column="Titular")[0].paragraphs == [HEADLINE]
    assert read("a.csv", table, text_column="1")[0].paragraphs == [HEADLINE]
    assert "no column 'x' (titular, text)" in read("a.csv", table, text_column="x")[0].reason


def test_speakers_and_sounds_in_subtitles():
    cues = ["[música]", "- ¿Vienes?\n- No sé si...", "...podré ir.", "(risas)"]
    text = "".join(f"{i}\n00:00:0{i},000 --> 00:00:0{i},900\n{c}\n\n" for i, c in enumerate(cues))
    assert read_paragraphs(text.encode(), "a.srt") == ["¿Vienes?", "No sé si podré ir."]


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_vertical_file_keeps_its_annotation(read, saving):
    first, second = read("a.vrt", SAVINGS[saving](VERTICAL), columns=COLUMNS)
    assert [s.text for s in sentences(first)] == ["¿Sube AT&T?", '"Sí", < 3']
    assert first.tables[0].strings["lemma"][:3] == ["¿", "subir", "<unknown>"]
    assert (first.name, first.meta["year"], first.meta["title"]) == ("a.vrt#a", "2024", "R&D")
    assert [s.text for s in sentences(second)] == ["El exministro ."]
    assert "year" not in second.meta


def test_a_vertical_file_without_sentences_gets_them_from_its_punctuation(read):
    words = "<p> Dr . Lang kommt . Er sagt : „ Ja “ . </p> <p> Beifall </p>".split()
    (document,) = read("a.vrt", "\n".join(words))
    assert [s.text for s in sentences(document)] == ["Dr. Lang kommt.", "Er sagt: „Ja“.", "Beifall"]


def test_a_long_vertical_text_is_cut_between_sentences(read, monkeypatch):
    monkeypatch.setattr(vertical, "MAX_DOCUMENT", 50)
    monkeypatch.setattr(encoding, "_BLOCK", 101)
    monkeypatch.setattr(encoding, "MB", 40)
    documents = read("a.vrt", "".join(f"<s>\nuno\n{i}\n<g/>\n.\n</s>\n" for i in range(100)))
    assert len({document.part for document in documents}) == len(documents) > 3
    texts = [s.text for document in documents for s in sentences(document)]
    assert texts == [f"uno {i}." for i in range(100)]


def test_vertical_columns_must_match(read):
    assert "--columns word,lemma,pos" in read("a.vrt", VERTICAL)[0].reason
    assert "line 4 has 3 of the 4" in read("a.vrt", VERTICAL, columns=[*COLUMNS, "-"])[0].reason


@pytest.mark.parametrize(("name", "text"), [("a.conllu", CONLLU), ("a.xml", ANNOTATED_TEI)])
def test_contractions_and_spacing_are_kept(read, name, text):
    (sentence,) = sentences(*read(name, text))
    assert sentence.text == "Viene del mar."
    tags = " ".join(f"{token.lemma}/{token.pos}" for token in sentence.tokens)
    assert tags == "venir/VERB de/ADP mar/NOUN ./PUNCT"
    assert sentence.tokens[0].morph == "Number=Sing"


def test_heads_follow_their_words_past_a_contraction(read):
    (sentence,) = sentences(*read("a.conllu", CONLLU))
    assert [token.head for token in sentence.tokens] == [0, 2, 0, 0]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("es", "El banco subió los tipos de interés."),
        ("en", "The bank raised its interest rates."),
        ("de", "Die Bank hat die Zinsen erhöht."),
        ("fr", "La banque a relevé ses taux pour la première fois."),
        ("pt", "O banco não aumentou as taxas de juro este ano."),
        ("ru", "Банк повысил процентные ставки."),
    ],
)
def test_a_sentence_tells_its_language(lang, text):
    assert detect_language(text) == lang
    assert other_language(text, "es") == re.sub("es", "", lang)


@pytest.mark.parametrize(
    "text", ["OK.", "w1 w2 w3 w4 w5 w6", "Wall Street, Apple y Google.", "1 2"]
)
def test_odd_text_is_not_taken_for_another_language(text):
    assert other_language(text, "es") == ""


BANK, WINE, SHIP = "El banco sube los precios, dijo ayer.", "Venden más vino.", "Llega un barco"
TABLES = {
    "typed.csv": f'id,type,story\n1,news,"{BANK}"\n2,article,{WINE}\n3,news,{SHIP}',
    "typed-last.csv": f'id,type,story\n1,news,"{BANK}"\n2,news,{WINE}\n3,article,{SHIP}',
    "typed-bare.csv": f"article;{BANK}\nnews;{WINE}\nnews;{SHIP}",
    "abbreviated.csv": f"Nr.;Text;Darf der Text verwendet werden?\n1;{BANK}\n2;{WINE}\n3;{SHIP}",
    "lines.csv": f"{BANK}\n{WINE}\n{SHIP}",
    "headed.csv": f"story\n{BANK}\n{WINE}\n{SHIP}",
    "spaced.csv": f"1; {BANK}\n2; {WINE}\n3; {SHIP}",
    "typed.jsonl": "\n".join(f'{{"type":"article","story":"{t}"}}' for t in (BANK, WINE, SHIP)),
    "wrapped.json": f'{{"data":[{{"text":"{BANK}"}},{{"text":"{WINE}"}},{{"text":"{SHIP}"}}]}}',
    "pretty.json": f'{{\n "data": [\n {{"a": "{BANK}"}}, {{"a": "{WINE}"}}, {{"a": "{SHIP}"}}]\n}}',
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_loses_none_of_its_text(name):
    assert read_paragraphs(TABLES[name].encode(), name) == [BANK, WINE, SHIP]


def test_sentences_that_all_have_a_comma_are_one_column():
    lines = [BANK, "Ayer, el vino subió un 3,5 %."]
    assert read_paragraphs("\n".join(lines).encode(), "a.csv") == lines


def test_a_column_number_is_no_column_name(read):
    rows = read("a.csv", f"1;{BANK}\n2;{WINE}", text_column="2")
    assert [row.paragraphs for row in rows] == [[BANK], [WINE]]


def test_one_json_object_is_one_document():
    text = f'{{\n "text": "{WINE}",\n "entities": [{{"start": 0}}]\n}}'
    assert read_paragraphs(text.encode(), "a.json") == [WINE]


def test_a_member_that_an_archive_repeats_gets_a_name_of_its_own(read):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name in ("a.md.gz", "a.md.gz", "a~2.md.gz"):
            entry, data = tarfile.TarInfo(name), gzip.compress(b"# Uno")
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    assert [(d.part, *d.paragraphs) for d in read("t.tar", packed.getvalue())] == [
        ("a.md.gz", "Uno"),
        ("a~2.md.gz", "Uno"),
        ("a~2~2.md.gz", "Uno"),
    ]


def test_a_class_that_only_mentions_furniture_keeps_its_text():
    page = f'<div class="story has-comments">{WINE}</div><p>{BANK}<div class="comments">No.</div>'
    assert read_paragraphs(page.encode(), "a.html") == [WINE, BANK]


def test_an_asterisk_is_a_bullet_only_before_a_space():
    assert split_paragraphs("*Hamlet* es larga.\n\n* Uno.") == ["*Hamlet* es larga.", "Uno."]


@pytest.mark.parametrize("codec", ["cp1252", "utf-8"])
def test_a_large_file_may_have_its_first_accent_anywhere(codec, monkeypatch):
    monkeypatch.setattr(encoding, "_BLOCK", 101)
    monkeypatch.setattr(encoding, "MB", 40)
    for length in range(250):
        lines = ["a" * length, "año", *["y"] * (length % 3 * 60)]
        blocks = encoding.decode_lines(io.BytesIO("\n".join(lines).encode(codec)))
        assert [line for block in blocks for line in block] == lines


def test_a_large_file_that_changes_its_encoding_says_so(monkeypatch):
    monkeypatch.setattr(encoding, "_BLOCK", 101)
    monkeypatch.setattr(encoding, "MB", 40)
    with pytest.raises(InputError, match="changes its encoding"):
        list(encoding.decode_lines(io.BytesIO("año\n".encode() * 99 + "año".encode("cp1252"))))
