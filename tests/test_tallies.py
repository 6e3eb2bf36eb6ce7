"""Collocates, key words and frequencies, and the commands that manage corpora."""

import random
from collections import Counter

import pytest
from corpora import build

from index.statistics import keyness
from index.tallies.pairs import pair_counts


def test_keyness_of_a_worked_example():
    assert keyness(100, 100_000, 50, 1_000_000) == pytest.approx(
        (4.3219, 298.1558, 284.2450), abs=1e-4
    )


def test_a_zero_counts_as_a_half():
    assert keyness(8, 1000, 0, 1000).log_ratio == 4


def test_log_dice_of_a_worked_example(records):
    build(["x y"] * 20 + ["x"] * 80 + ["y"] * 280)
    assert records("collocates", "x") == [
        {"lemma": "y", "pos": "", "together": 20, "frequency": 300, "log_dice": 10.6781}
    ]


def test_collocates_are_grouped_by_part_of_speech(records):
    build(["v/v/VERB x"] * 4 + ["n/n/NOUN x"] * 3 + ["w/w/VERB x"] * 2)
    assert [r["lemma"] for r in records("collocates", "x")] == ["n", "v", "w"]


def test_pair_counts_equal_a_plain_count():
    rng = random.Random(0)
    documents = [
        [f"{rng.choice('abc')}/{rng.choice('xxxyz')}" for _ in range(n)] for n in (200, 20)
    ]
    corpus = build(*documents)
    words, lemmas, counts = pair_counts(corpus, "word", "lemma")
    pairs = zip(
        corpus.vocabulary["word"].decode(words),
        corpus.vocabulary["lemma"].decode(lemmas),
        strict=True,
    )
    counted = dict(zip(map("/".join, pairs), counts.tolist(), strict=True))
    assert counted == Counter(documents[0] + documents[1])


def test_keywords_against_another_corpus(records):
    build(["el/el/DET"] * 900 + ["casa/casa/NOUN"] * 100, name="general")
    build(["el/el/DET"] * 60 + ["casa/casa/NOUN"] * 11 + ["aranceles/arancel/NOUN"] * 29)
    (keyword,) = records("keywords", "--reference", "general")
    assert (keyword["lemma"], keyword["frequency"], keyword["reference"]) == ("arancel", 29, 0)


@pytest.mark.parametrize("name", ["words.csv", "words.jsonl", "words.txt"])
def test_keywords_feed_a_search_for_a_list(kwic, tmp_path, name):
    build(["aranceles/arancel/NOUN casas/casa/NOUN mermó/mermar/VERB"] * 5)
    kwic("keywords", "--level", "B1", "--pos", "noun", "-o", tmp_path / name)
    assert kwic("--words", tmp_path / name, "--count").stdout == "5\tarancel\n"


def test_freq_by_form_and_by_metadata(records):
    build(
        ["Casas/casa casas/casa casa y"],
        ["casa y y y y y"],
        ["y y"],
        meta=[{"n": "a"}, {"n": "b"}, {"n": "b"}],
    )
    assert {r["value"]: r["hits"] for r in records("freq", "casa")} == {"casa": 2, "casas": 2}
    assert records("freq", "casa", "--by", "n") == [
        {"value": "a", "hits": 3, "per_million": 750_000},
        {"value": "b", "hits": 1, "per_million": 125_000},
    ]


@pytest.mark.parametrize("command", ["search", "collocates", "freq"])
def test_no_hits_make_an_empty_table(kwic, command):
    build(["a b"])
    assert kwic(command, '"z"').stdout == ""


def test_use_chooses_the_current_corpus(kwic, records):
    build(["x"], name="one")
    build(["x x"], name="two")
    kwic("use", "one")
    assert kwic("x", "--count").stdout == "1\n"
    assert [(r["name"], r["current"]) for r in records("corpora")] == [
        ("one", True),
        ("two", False),
    ]
    assert "one, two" in kwic("use", "three", status=1).stderr


def test_remove_asks_first(kwic, records):
    build(["x"], ["x x"])
    kwic("remove", "d0", "--corpus", "made", stdin="n\n", status=1)
    assert kwic("x", "--count").stdout == "3\n"
    kwic("remove", "d0", "--corpus", "made", stdin="y\n")
    assert kwic("x", "--count").stdout == "2\n"
    assert "no document" in kwic("remove", "d0", "--corpus", "made", "--yes", status=1).stderr
    kwic("remove", "--corpus", "made", stdin="y\n")
    assert records("corpora") == []


def test_a_hit_across_two_sentences_has_collocates_in_both(records):
    build(["a b", "c d e", "f"])
    found = records("collocates", '"b" "c"', "--min-count", 1)
    assert [r["lemma"] for r in found] == ["a", "d", "e"]
