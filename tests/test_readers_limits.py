import gzip
import os
import random
import re
import zipfile
from contextlib import contextmanager

import pytest
from saving import (
    ANNOTATED_TEI,
    BINARY_FILES,
    CONLLU,
    TEXT,
    TEXT_FILES,
    VERTICAL,
    epub,
    pdf,
    tarred,
    zipped,
)

from index.document import Document
from index.errors import InputError
from index.readers import files, limits
from index.readers.files import File, read_file, read_paragraphs
from index.readers.paragraphs import MAX_PARAGRAPH, clean
from index.readers.source import ReadOptions

LAUGHS = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(10))
DRM = '<encryption><CipherReference URI="book/a.xhtml"/></encryption>'
REFUSED = {
    "binary.txt": (bytes(range(256)), "not text"),
    "mixed.txt": ("año ".encode("cp1252") + "acción".encode(), "mixes UTF-8"),
    "scan.pdf": (pdf([]), "no text layer"),
    "locked.pdf": (pdf(["Hola."], password="x"), "encrypted"),
    "cut.pdf": (pdf(["Hola."])[:200], "damaged PDF"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
    "locked.epub": (epub({"META-INF/encryption.xml": DRM}), "DRM"),
    "cut.txt.gz": (gzip.compress(TEXT.encode())[:-20], "as an archive"),
    "lzma.zip": (zipped({"a.txt": TEXT}, zipfile.ZIP_LZMA), "other than Deflate"),
    "broken.xml": (b"<a><b></a>", "as XML.*line 1"),
    "laughs.xml": (f'<!DOCTYPE a [<!ENTITY e0 "ja">{LAUGHS}]><a>&e10;</a>'.encode(), "as XML"),
    "deep.xml": (b"<a>" * 5000 + b"x" + b"</a>" * 5000, "as XML"),
    "deep.html": (b"<div>" * 5000 + b"x", "256 elements deep"),
    "deep.jsonl": (b'{"text":' + b"[" * 100_000, "as JSON at line 1"),
    "numbers.csv": (b"a,b\n1,2\n3,4", "--text-column"),
    "unquoted.csv": (b"id,text\n1,Hola, mundo.\n2,Bien gracias.", "row 2 has more cells"),
    "unclosed.csv": (b'id,text\n1,"Hola mundo.\n2,Bien gracias.', "quotation mark"),
    "unnumbered.conllu": (CONLLU.replace("5\t", "_\t").encode(), "lacks its number"),
    "lines.txt": (b"\n" * (limits.MAX_LINES + 1), "10,000,000 lines"),
    "short.conllu": (b"1\tHola\n", "as CoNLL-U.*line 1"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_an_unusable_file_names_the_cause(name):
    data, cause = REFUSED[name]
    with pytest.raises(InputError, match=cause):
        read_paragraphs(data, name)


def test_xml_expands_its_own_entities_and_reads_no_file(tmp_path):
    assert read_paragraphs(b'<!DOCTYPE a [<!ENTITY e "ja">]><a>&e;</a>', "a.xml") == ["ja"]
    (other := tmp_path / "other").write_text("private")
    xml = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{other.as_uri()}">]><a>&e;</a>'
    with pytest.raises(InputError, match="Entity 'e' not defined"):
        read_paragraphs(xml.encode(), "a.xml")


def test_an_archive_writes_nothing(tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    monkeypatch.chdir(inner)
    members = {"../a.txt": b"Uno.", str(tmp_path / "b.txt"): b"Dos."}
    for archive in (zipped, tarred):
        assert read_paragraphs(archive(members)) == ["Uno.", "Dos."]
    assert list(tmp_path.rglob("*")) == [inner]


def test_packing_is_limited_in_depth():
    data = b"Hola."
    for _ in range(limits.MAX_LAYERS):
        data = gzip.compress(data)
    assert read_paragraphs(data) == ["Hola."]
    with pytest.raises(InputError, match="layers deep"):
        read_paragraphs(gzip.compress(data))


def test_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(files, "UNPACKED_ALLOWANCE", 100_000)
    large = b"a" * 2_000_000
    for data in (gzip.compress(large), zipped({"a.txt": large}), tarred({"a.txt": large})):
        with pytest.raises(InputError, match="200 times its size"):
            read_paragraphs(data)


def test_file_size_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE", limits.MB)
    for data in (b"a " * limits.MB, epub({"book/a.xhtml": b"a " * limits.MB})):
        with pytest.raises(InputError, match="limit of 1 MB"):
            read_paragraphs(data)


@pytest.mark.parametrize("unit", ["Una frase corta. ", "palabra ", "x"])
def test_a_file_without_line_breaks_is_cut_and_loses_nothing(unit):
    text = unit * 50_000
    paragraphs = read_paragraphs(text.encode())
    assert max(map(len, paragraphs)) <= MAX_PARAGRAPH
    assert max(len(word) for p in paragraphs for word in p.split()) <= 500
    assert "".join(paragraphs).replace(" ", "") == text.replace(" ", "")


SEEDS = {name: text.encode() for name, text in TEXT_FILES.items()} | BINARY_FILES
SEEDS |= {"a.vrt": VERTICAL.encode(), "a.conllu": CONLLU.encode(), "w.xml": ANNOTATED_TEI.encode()}
PIECES = [
    *"\t\n\r \"'<>&-,;_0#\0\x1c\u00ad\u2028",
    "</s>",
    "<g/>",
    "<br>",
    "&#1;",
    "\\ud800",
    "\n\n",
]
# What a fault in our own code raises
FAULTS = (LookupError, TypeError, AttributeError, NameError, ArithmeticError, AssertionError)


def mutated(data, rng):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 0, 1, 5, 40, len(data)])
        source = rng.randrange(len(data) + 1)
        insert = rng.choice([b"", rng.choice(PIECES).encode(), data[source : source + 20]])
        data = data[:start] + insert + data[end:]
    return data


@pytest.fixture
def causes(monkeypatch):
    """The exceptions that readers raised and that were made into reasons."""
    found = []

    @contextmanager
    def parsing(kind):
        try:
            with limits.parsing(kind):
                yield
        except InputError as error:
            found.append(error.__cause__)
            raise

    monkeypatch.setattr(files, "parsing", parsing)
    return found


@pytest.mark.parametrize("name", SEEDS)
def test_a_mangled_file_gives_sound_documents_or_a_reason(name, tmp_path, causes):
    """Set KWIC_FUZZ to a number of rounds for a longer run."""
    rng, path = random.Random(name), tmp_path / name
    options = ReadOptions(("word", "lemma", "pos") if name == "a.vrt" else ())
    for _ in range(int(os.environ.get("KWIC_FUZZ", 20))):
        path.write_bytes(data := mutated(SEEDS[name], rng))
        for item in read_file(File(path, name), options):
            if isinstance(item, Document):
                assert_sound(item, data)
        while causes and name not in BINARY_FILES:
            assert not isinstance(cause := causes.pop(), FAULTS), data
            assert not re.search(
                "values to unpack|empty (seq|data)|argument is empty", str(cause)
            ), data


def assert_sound(document, data):
    assert all(p and p == clean(p) for p in document.paragraphs), data
    assert (document.text + document.name + document.part + document.digest).encode()
    for sentence in (s for table in document.tables for s in table.sentences()):
        assert sentence.tokens, data
        assert all(t.word and 0 <= t.head < len(sentence.tokens) for t in sentence.tokens), data


def test_a_reason_is_given_the_name_of_its_file(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE", 1)
    (path := tmp_path / "a").write_bytes(b"ab")
    with pytest.raises(InputError, match=r"^Cannot use a: it holds.*it\.$"), limits.using("a"):
        limits.read_path(path)
