import errno
import math
import os
import shutil
import sqlite3
import threading
import weakref
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from benchmarks.kills import trials
from index.adding import add_files
from index.errors import InputError, StoreError
from index.folders import replacing
from index.removing import remove_corpus, remove_documents
from index.store import catalogue, database, writer
from index.store.catalogue import corpus_folder, corpus_names, open_corpus
from index.store.checking import check_corpus

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def add(tmp_path):
    def run(*words):
        """A document for each word."""
        for word in words:
            (tmp_path / f"{word}.vrt").write_text(f"{word}\n" + "y\n" * 9, "utf-8")
        return add_files([tmp_path / f"{word}.vrt" for word in words], "c", "es")

    return run


def first_words():
    corpus = check_corpus("c")
    assert len(list(corpus.folder.glob("*.seg"))) == len(corpus.segments)
    return [corpus.sentence(i, i + 1).text for i in range(0, corpus.size, 10)]


def execute(statement):
    with closing(sqlite3.connect(corpus_folder("c") / "corpus.db")) as connection, connection:
        connection.execute(statement)


def test_a_store_of_format_1_still_opens_and_grows(kwic, records, add):
    shutil.copytree(FIXTURES / "store-1", corpus_folder("c"))
    assert "documents: 2, tokens: 10" in kwic("check", "-c", "c").stdout
    (hit,) = records("subir", "-c", "c")
    assert (hit["sentence"], hit["doc"]) == ("El arancel subió ayer.", "a.txt")
    corpus = open_corpus("c")
    assert corpus.original_text(corpus.documents[1]) == "El arancel subió ayer.\n"
    assert corpus.documents[2].meta["year"] == "2024"
    add("uno")
    assert check_corpus("c").size == 20


def test_kills_leave_the_corpus_whole(tmp_path):
    assert len(list(trials(4, 0, tmp_path, ("add", "remove documents")))) == 4


def test_documents_and_corpora_can_be_removed(add, home):
    add("uno", "dos", "tres")
    remove_documents("c", [2, 99])
    assert first_words() == ["uno", "tres"]
    remove_documents("c", [1, 3])
    assert first_words() == []
    remove_corpus("c")
    assert corpus_names() == []
    assert not any(path.is_dir() for path in (home / "corpora").iterdir())
    with pytest.raises(StoreError, match="no corpus 'c'"):
        remove_corpus("c")


def test_an_open_corpus_is_a_snapshot(add):
    add("uno")
    before = open_corpus("c")
    add("dos")
    remove_documents("c", [1])
    assert (before.size, before.sentence(0, 1).text) == (10, "uno")


def test_adds_at_once_take_turns(add):
    threads = [threading.Thread(target=add, args=(f"a{i}", f"b{i}")) for i in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert sorted(first_words()) == [f"{letter}{i}" for letter in "ab" for i in range(4)]


def test_many_small_adds_leave_few_segments(add):
    words = [f"w{i}" for i in range(60)]
    for word in words:
        add(word)
    assert first_words() == words
    assert len(open_corpus("c").segments) <= math.log2(60)


@pytest.mark.parametrize(
    ("error", "raised"),
    [(OSError(errno.ENOSPC, "full"), StoreError), (KeyboardInterrupt(), KeyboardInterrupt)],
)
def test_a_full_disk_or_ctrl_c_keeps_what_was_done(add, monkeypatch, error, raised):
    outcomes = iter([None, error])

    def fsync(descriptor):
        if outcome := next(outcomes):
            raise outcome

    with monkeypatch.context() as patch, pytest.raises(raised):
        patch.setattr(writer, "_FLUSH_TOKENS", 1)
        patch.setattr(os, "fsync", fsync)
        add("uno", "dos", "tres")
    assert first_words() == ["uno"]
    assert add("uno", "dos", "tres").unchanged == ["uno.vrt"]
    assert first_words() == ["uno", "dos", "tres"]


def test_a_full_database_keeps_what_was_done(add, monkeypatch):
    add("uno")
    connect = writer.connect

    def cramped(folder):
        (connection := connect(folder)).execute("PRAGMA max_page_count = 1")
        return connection

    with monkeypatch.context() as patch, pytest.raises(StoreError, match="disk is full"):
        patch.setattr(writer, "connect", cramped)
        add(*(f"w{i}" for i in range(100)))
    assert first_words() == ["uno"]


def segment():
    return next(corpus_folder("c").glob("*.seg"))


DAMAGE = {
    "flipped": lambda: segment().write_bytes(b"\2" + segment().read_bytes()[1:]),
    "cut": lambda: segment().write_bytes(segment().read_bytes()[:70]),
    "emptied": lambda: segment().write_bytes(b""),
    "missing": lambda: segment().unlink(),
    "overwritten": lambda: (corpus_folder("c") / "corpus.db").write_bytes(b"x" * 5000),
    "no vocabulary": lambda: execute("DELETE FROM vocabulary"),
    "no documents": lambda: execute("DELETE FROM documents"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_check_finds_damage_and_the_corpus_can_still_be_removed(kwic, add, damage):
    add("uno")
    DAMAGE[damage]()
    assert "'c' is damaged" in kwic("check", "-c", "c", status=1).stderr
    remove_corpus("c")
    assert corpus_names() == []


def test_a_merge_does_not_hide_damage(add):
    add("uno")
    DAMAGE["flipped"]()
    with pytest.raises(StoreError, match="has changed"):
        add("dos")


def test_a_newer_store_is_neither_read_nor_changed(kwic, add):
    add("uno")
    execute("PRAGMA user_version = 99")
    assert "newer kwic" in kwic("uno", "-c", "c", status=1).stderr
    with pytest.raises(StoreError, match="newer kwic"):
        add("dos")


def test_a_busy_corpus_is_not_called_damaged(add, monkeypatch):
    add("uno")
    monkeypatch.setattr(database, "_BUSY_TIMEOUT", 0)
    with closing(database.connect(corpus_folder("c"))) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StoreError, match=r"Cannot open the corpus 'c' \(database is locked"):
            open_corpus("c")


def test_a_writer_unmaps_its_segments_as_windows_needs(add):
    add("uno")
    with closing(writer.Writer(corpus_folder("c"))) as writing:
        mapping = weakref.ref(writing.corpus.segments[0].data)
    assert mapping() is None


def test_the_current_corpus_is_kept_under_its_name_on_disk(add, monkeypatch):
    add("uno")
    if not corpus_folder("C").exists():  # as where file names ignore case
        corpus_folder("C").symlink_to("c")
        monkeypatch.setattr(catalogue, "corpus_names", lambda: ["c"])
    catalogue.set_current("C")
    assert catalogue.current_name() == "c"


def test_windows_reserves_some_names(monkeypatch):
    monkeypatch.setattr(catalogue, "sys", SimpleNamespace(platform="win32"))
    assert corpus_folder("con todo").name == "con todo"
    for name in ("con", "AUX.2024", "com1"):
        with pytest.raises(InputError, match="Windows reserves"):
            corpus_folder(name)


def test_a_replaced_file_keeps_its_permissions(tmp_path):
    (path := tmp_path / "a").touch(0o600)
    mode = path.stat().st_mode
    with replacing(path) as draft:
        draft.write_text("new")
    assert (path.read_text(), path.stat().st_mode) == ("new", mode)
