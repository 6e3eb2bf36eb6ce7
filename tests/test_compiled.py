"""The tries against the packages that they are made from."""

import random

import pytest
import wordfreq
from simplemma.strategies.dictionaries import DefaultDictionaryFactory

from index.compiled import Table
from index.dictionary import dictionary
from index.frequency import zipf


@pytest.mark.parametrize("lang", ["es", "en", "de"])
def test_frequencies_are_wordfreqs(lang):
    words = random.Random(0).sample(wordfreq.top_n_list(lang, 200_000), 2000)
    words += ["Straße", "ÁRBOL", "EU-Staat", "de nuevo", "2024", "zzqqx", ""]
    assert [zipf(w, lang) for w in words] == [wordfreq.zipf_frequency(w, lang) for w in words]


@pytest.mark.parametrize("lang", ["es", "en", "de"])
def test_a_phrases_frequency_is_wordfreqs_but_for_rounding(lang):
    drawn, words = random.Random(0), wordfreq.top_n_list(lang, 20_000)
    phrases = [drawn.choice(" -").join(drawn.sample(words, 2 + i % 2)) for i in range(300)]
    expected = [wordfreq.zipf_frequency(phrase, lang) for phrase in phrases]
    assert [zipf(phrase, lang) for phrase in phrases] == pytest.approx(expected, abs=0.011)


def test_lemmas_are_simplemmas():
    assert dict(dictionary("en")) == dict(DefaultDictionaryFactory().get_dictionary("en"))


def test_a_table_is_read_once_and_survives_a_damaged_or_missing_cache(tmp_path, monkeypatch):
    reads = []

    def table():
        return dict(Table("wordfreq", "xx", lambda: reads.append(1) or [("año", "añ")]))

    monkeypatch.setattr("index.compiled.cache_folder", lambda: tmp_path)
    assert (table(), table(), len(reads)) == ({"año": "añ"}, {"año": "añ"}, 1)
    (file,) = tmp_path.glob("tables/*")
    file.write_bytes(file.read_bytes()[:100])
    assert (table(), table(), len(reads)) == ({"año": "añ"}, {"año": "añ"}, 2)
    monkeypatch.setattr("index.compiled.cache_folder", lambda: file)
    assert table() == {"año": "añ"}
