import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from saving import BINARY_FILES, CONLLU, TEXT, VERTICAL, pdf, zipped

from index import progress
from index.adding import add_files
from index.annotate import workers
from index.removing import remove_documents
from index.store.catalogue import corpus_names, open_corpus
from index.store.checking import check_corpus

ENGLISH = "The government said that steel would cost more from now on."
BANK = "El banco sube los precios."
WINE = "La empresa vende vino en Francia."
SHIP = "El barco llega mañana al puerto."


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "texts").mkdir()
    return tmp_path / "texts"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


def stored(name="c"):
    corpus, texts, start = check_corpus(name), {}, 0
    while start < corpus.size:
        _, end = corpus.bounds("documents", start)
        texts[corpus.document_at(start).name], start = corpus.sentence(start, end).text, end
    return texts


def test_bad_files_are_listed_and_do_not_stop_the_rest(kwic, folder):
    bad = {"scan.pdf": pdf([]), "photo.jpg": b"\xff\xd8", "empty.txt": "", "en.txt": ENGLISH}
    archive = zipped({"bad.txt": b"\0\1", "good.txt": WINE})
    write(folder, bad | {"a.txt": TEXT, "z.zip": archive, ".DS_Store": b"\0", "~$a.docx": b"\0"})
    notes = kwic("add", folder, "--corpus", "c", status=1).stderr
    assert "2 added, 5 skipped" in notes
    assert "Skipped scan.pdf: it has no text layer" in notes
    assert "Skipped en.txt: it is in 'en', but the corpus is in 'es'" in notes
    assert list(stored()) == ["a.txt", "z.zip/good.txt"]


def test_a_headline_is_a_sentence_of_its_own(folder, records):
    write(folder, {"a.docx": BINARY_FILES["a.docx"]})
    add_files([folder], "c")
    assert [r["sentence"] for r in records("arancel", "-c", "c")] == ["Suben los aranceles"]


def test_a_changed_file_replaces_its_old_version(folder):
    write(folder, {"a.txt": BANK, "b.txt": WINE})
    add_files([folder], "c")
    write(folder, {"a.txt": SHIP, "b.txt": WINE.encode("utf-16")})
    report = add_files([folder, folder / "a.txt"], "c")
    assert (report.added, report.replaced, report.unchanged) == ([], ["a.txt"], ["b.txt"])
    assert stored() == {"a.txt": SHIP, "b.txt": WINE}


def test_a_file_that_became_unreadable_keeps_its_old_version(folder):
    write(folder, {"a.txt": BANK, "b.zip": zipped({"b.txt": WINE})})
    add_files([folder], "c")
    write(folder, {"a.txt": b"\0", "b.zip": zipped({"b.txt": WINE})[:30]})
    assert len(add_files([folder], "c").skipped) == 2
    assert list(stored().values()) == [BANK, WINE]


def test_files_that_swap_their_texts_lose_nothing(folder):
    write(folder, {"a.txt": BANK, "b.txt": WINE})
    add_files([folder], "c")
    write(folder, {"a.txt": WINE, "b.txt": BANK})
    add_files([folder], "c")
    assert stored() == {"a.txt": WINE, "b.txt": BANK}


def test_a_copy_is_stored_only_once_its_original_has_changed(folder):
    write(folder, {"b.txt": BANK})
    add_files([folder], "c")
    write(folder, {"a.txt": BANK})
    assert add_files([folder], "c").duplicates == {"a.txt": "b.txt"}
    write(folder, {"b.txt": WINE})
    add_files([folder], "c")
    assert stored() == {"a.txt": BANK, "b.txt": WINE}


def test_a_copy_steps_in_when_only_its_original_is_added_again(folder):
    write(folder, {"a.txt": BANK, "b.txt": BANK})
    assert add_files([folder], "c").duplicates == {"b.txt": "a.txt"}
    write(folder, {"a.txt": WINE})
    add_files([folder / "a.txt"], "c")
    assert stored() == {"a.txt": WINE, "b.txt": BANK}


def test_a_moved_file_is_followed(folder, tmp_path):
    write(folder, {"a.txt": BANK})
    add_files([folder], "c")
    moved = Path(shutil.move(folder, tmp_path / "moved"))
    assert add_files([moved], "c").unchanged == ["a.txt"]
    write(moved, {"a.txt": WINE})
    add_files([moved], "c")
    assert stored() == {"a.txt": WINE}


def test_a_table_is_followed_row_by_row(folder):
    write(folder, {"t.csv": f"text\n{BANK}\n{WINE}\n{WINE}"})
    assert len(add_files([folder], "c").added) == 3
    write(folder, {"t.csv": f"text\n{SHIP}\n{BANK}"})
    report = add_files([folder], "c")
    assert (len(report.added), len(report.unchanged), len(report.removed)) == (1, 1, 2)
    assert stored() == {"t.csv#2": SHIP, "t.csv#3": BANK}


def test_metadata_is_added_without_tagging_again_and_then_kept(kwic, folder):
    write(folder, {"news/a.txt": BANK, "news/año.txt": WINE})
    add_files([folder], "c")
    table = "Textos\n\nA;A;B\ntema;Archivo;año\nbanca;a.txt;2020\nvino;año\nx;lost.txt\n"
    write(folder, {"meta.csv": table.encode("cp1252")})
    notes = kwic("add", folder, "-c", "c", "--meta", folder / "meta.csv").stderr
    assert "2 unchanged" in notes
    assert "rows of --meta: lost.txt" in notes
    write(folder, {"news/a.txt": SHIP})
    add_files([folder / "news"], "c")
    assert sorted((d.meta for d in open_corpus("c").documents.values()), key=len) == [
        {"folder": "news", "tema": "vino"},
        {"folder": "news", "tema": "banca", "año": "2020"},
    ]


def test_a_corpus_has_one_language(kwic, folder):
    write(folder, {"en.txt": ENGLISH})
    kwic("add", folder, "-c", "c", "--lang", "es", status=1)
    assert corpus_names() == []
    kwic("add", folder, "-c", "c", "--lang", "es", "--no-check-language")
    assert "is in 'es', not 'en'" in kwic("add", folder, "-c", "c", "--lang", "en", status=1).stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [("xq zzk 12", "Give --lang"), ("Nous ne savons pas ce que la banque va faire.", "in 'fr'")],
)
def test_a_language_that_cannot_be_told_or_tagged_makes_no_corpus(kwic, folder, text, message):
    write(folder, {"a.txt": text})
    assert message in kwic("add", folder, "-c", "c", status=1).stderr
    assert corpus_names() == []


def test_a_vertical_file_keeps_repeated_texts(kwic, folder):
    write(folder, {"a.vrt": VERTICAL * 2})
    kwic("add", folder, "-c", "c", "--lang", "es", "--columns", "word,lemma,pos")
    assert list(stored()) == ["a.vrt#a", "a.vrt#b", "a.vrt#a~2", "a.vrt#b~2"]
    assert kwic('[lemma="subir"]', "--count").stdout == "2\n"
    kwic("add", folder, "-c", "c", "--columns", "lemma,pos", status=2)


@pytest.mark.parametrize("name", ["../x", "/x", "a/b", "..", ".x", "", "a\\b", "x" * 65])
def test_a_corpus_name_stays_in_its_folder(kwic, folder, home, name):
    write(folder, {"a.txt": BANK})
    assert "cannot name a corpus" in kwic("add", folder, "-c", name, status=1).stderr
    assert not home.exists()


def test_workers_store_the_same_as_one_process_and_progress_follows_them(folder, monkeypatch):
    write(folder, {f"{i}.txt": f"{TEXT}\n" * (i % 3) + f"Son {i} euros." for i in range(9)})
    add_files([folder], "alone")
    monkeypatch.setattr(workers, "_JOB_SIZE", 150)
    monkeypatch.setattr(workers, "cores", lambda: 2)
    steps = []

    @contextmanager
    def listener(description, total):
        yield steps.append
        assert sum(steps) == pytest.approx(total)
        assert max(steps) < total / 8

    with progress.listening(listener):
        add_files([folder], "c")
    assert stored("c") == stored("alone")


def test_simplify_reads_any_format(records):
    lines = records("simplify", "-", "--level", "C2", stdin=BINARY_FILES["a.docx"])
    assert lines[0]["sentence"] == "Suben los aranceles"


def test_given_metadata_outlasts_the_files_own(folder):
    def meta_after(genre, word, **options):
        write(folder, {"a.vrt": f'<text year="1900" genre="{genre}">\n{word}\n</text>'})
        add_files([folder / "a.vrt"], "c", "es", **options)
        (document,) = open_corpus("c").documents.values()
        return document.meta["year"], document.meta["genre"]

    write(folder, {"meta.csv": "file,year\na.vrt,2024"})
    assert meta_after("news", "uno", meta=folder / "meta.csv") == ("2024", "news")
    assert meta_after("novel", "uno") == ("2024", "novel")
    assert meta_after("poem", "dos") == ("2024", "poem")


def test_only_what_we_tagged_counts_as_parsed(folder):
    write(folder, {"a.conllu": CONLLU, "b.txt": BANK})
    add_files([folder], "c", "es")
    corpus = open_corpus("c")
    imported, ours = (corpus.sentence(*corpus.bounds("sentences", i)) for i in (0, corpus.size - 1))
    assert (imported.parsed, ours.parsed) == (False, True)
    assert "ROOT" in [token.dep for token in imported.tokens]


def test_a_removed_document_does_not_get_the_text_of_a_later_one(folder):
    write(folder, {"a.txt": BANK, "b.txt": WINE})
    add_files([folder / "a.txt"], "c", "es")
    before = open_corpus("c")
    remove_documents("c", [1])
    add_files([folder / "b.txt"], "c")
    assert before.original_text(before.documents[1]) == ""
