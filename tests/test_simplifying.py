"""The whole path, with the real tagger and masked model."""

import random
import re
import sqlite3
from contextlib import closing
from itertools import islice

import pytest

from index.query.lines import read_lines
from index.query.search import search
from kwic.corpora import choose_corpus
from kwic.simplifier import Simplifier
from simplify.levels import Level
from simplify.passage import Learner

SENTENCE = "La planta local permitirá esquivar los aranceles."


@pytest.fixture
def simplified(records):
    def run(text, *options):
        (record,) = records("simplify", "-", *options, stdin=text)
        return record

    return run


def applied(record):
    text = record["sentence"]
    for change in reversed(record["changes"]):
        assert text[change["start"] : change["end"]] == change["original"]
        text = text[: change["start"]] + change["replacement"] + text[change["end"] :]
    return text


def test_the_readmes_first_command(records, kwic):
    lines = records("arancel", "--simplify", "--level", "B2")
    assert len(lines) == 20
    assert sum(bool(line["changes"]) for line in lines) >= 8
    for line in lines:
        assert applied(line) == line["simplified"]
        assert line["node"] in line["simplified"]
    assert "model-written" in kwic("arancel", "--simplify").stderr


@pytest.mark.parametrize("level", [Level.A2, Level.B1, Level.B2])
def test_what_holds_for_every_line(level):
    corpus = choose_corpus()
    hits = search(corpus, '[pos="NOUN|VERB"]')
    chosen = sorted(random.Random(level).sample(range(len(hits)), 60))
    simplifier = Simplifier("es", Learner(level), corpus=corpus)
    for line, result in simplifier.lines(read_lines(corpus, hits.take(chosen))):
        start, end = line.node_span
        assert applied(result.record()) == result.text
        assert all(c.end <= start or c.start >= end for c in result.changes)
        assert re.findall(r"\d+", result.text) == re.findall(r"\d+", result.sentence)
        assert "  " not in result.text
        assert all(Level[c.level] > level for c in result.changes if c.kind == "substitute")
        assert all(Level[word.level] > level for word in result.hard)


def test_a_hard_word_is_replaced_and_one_without_a_synonym_glossed(simplified):
    record = simplified(SENTENCE)
    assert record["simplified"] == "La planta local permitirá evitar los aranceles."
    assert [(w["word"], "impuesto" in w["gloss"]) for w in record["hard"]] == [("aranceles", True)]


def test_names_stay(simplified):
    assert not simplified("Ayer habló Ana Lacra en la Fundación Auge.")["changes"]


def test_a_substitute_is_not_already_in_the_sentence(simplified):
    record = simplified("Para evitar multas, la planta quiere esquivar los controles.")
    assert record["simplified"].count("evitar") == 1


def test_a_fixed_term_is_not_taken_apart(simplified):
    assert (
        "enmienda a la totalidad"
        in simplified("Votamos una enmienda a la totalidad.")["simplified"]
    )


def test_a_strong_collocate_stays_and_is_glossed(add_text, records):
    others = ["El país quiere esquivar los aranceles.", "La fábrica logró esquivar un arancel."]
    add_text(SENTENCE)
    assert records("arancel", "--simplify")[0]["changes"]
    add_text("\n".join([SENTENCE, *others]))
    for record in records("arancel", "--simplify"):
        assert not record["changes"]
        assert [(w["reason"], bool(w["gloss"])) for w in record["hard"]] == [
            ("collocate of the search word", True)
        ]


@pytest.mark.parametrize(
    ("option", "content", "hard"),
    [
        ("--keep", "esquivó", ["esquivar", "aranceles"]),
        ("--known", "Esquivar\narancel", []),
        ("--graded-list", "palabra;nivel\nesquivar;B1", ["aranceles"]),
    ],
)
def test_the_learners_lists(simplified, tmp_path, option, content, hard):
    (tmp_path / "list.csv").write_text(content, "utf-8")
    record = simplified(SENTENCE, option, tmp_path / "list.csv")
    assert (record["changes"], [word["word"] for word in record["hard"]]) == ([], hard)


def test_explaining_changes_no_result(simplified, kwic):
    text = "El ingente gasto mermó las reservas y soslayó el debate."
    assert simplified(text, "--explain")["changes"] == simplified(text)["changes"] != []
    shown = kwic("simplify", "-", "--explain", stdin=SENTENCE).stdout
    assert "is C1 (lexicon), hard at B2" in shown
    assert "evitar: confidence 0." in shown


def test_results_are_cached_by_all_that_affects_them(monkeypatch):
    first = list(Simplifier("es").text(SENTENCE))
    monkeypatch.setattr(Simplifier, "compute", lambda *_: pytest.fail("not cached"))
    assert list(Simplifier("es").text(SENTENCE)) == first
    for other in (
        Simplifier("es", Learner(Level.B1)),
        Simplifier("es", Learner(l1="nl")),
        Simplifier("es", Learner(keep=frozenset({"esquivar"}))),
        Simplifier("es", model="another"),
        Simplifier("es", cache=False),
    ):
        with pytest.raises(pytest.fail.Exception):
            list(islice(other.text(SENTENCE), 1))


def test_a_damaged_cache_is_made_again(simplified, home, monkeypatch):
    home.mkdir()
    (home / "results.db").write_bytes(b"not a database" * 100)
    first = simplified(SENTENCE)
    assert first["changes"]
    simplified(SENTENCE)
    monkeypatch.setattr(Simplifier, "compute", lambda *_: pytest.fail("not cached"))
    assert simplified(SENTENCE) == first


def test_the_cache_keeps_the_newest_results_and_no_removed_text(kwic, add_text, home, monkeypatch):
    monkeypatch.setattr("kwic.result_cache._MOST_RESULTS", 2)
    add_text("Sube un arancel. Otro arancel baja. Nadie paga aranceles.")
    kwic("arancel", "--simplify")
    with closing(sqlite3.connect(home / "results.db")) as connection:
        assert connection.execute("SELECT rowid FROM results ORDER BY 1").fetchall() == [(2,), (3,)]
    kwic("remove", "--corpus", "test", "--yes")
    assert not (home / "results.db").exists()


def test_more_context_shows_more_and_simplifies_alike(records, add_text, monkeypatch):
    add_text(f"Llueve. Hace frío. {SENTENCE}")
    (near,) = records("arancel", "--simplify")
    monkeypatch.setattr(Simplifier, "compute", lambda *_: pytest.fail("not cached"))
    (far,) = records("arancel", "--simplify", "--context", 2)
    assert (far["before"], far["simplified"]) == ("Llueve. Hace frío.", near["simplified"])


def test_level_marks_its_estimates(records):
    easy, hard, unknown = records("level", "-", stdin="Casas\naranceles\nzurbrantoso\n")
    assert [(r["level"], r["source"]) for r in (easy, hard, unknown)] == [
        ("A1", "lexicon"),
        ("C1", "lexicon"),
        ("C2", "estimated"),
    ]
    assert 0 <= easy["difficulty"] < hard["difficulty"] < unknown["difficulty"] <= 1


def test_profile_lists_the_commonest_hard_word_first(records, kwic):
    text = f"{SENTENCE} El arancel sube."
    rows = records("profile", "-", stdin=text)
    assert sum(row["share"] for row in rows[:6]) == pytest.approx(1, abs=0.001)
    assert [(row["lemma"], row["occurrences"]) for row in rows[6:]] == [
        ("arancel", 2),
        ("esquivar", 1),
    ]
    assert "█" in kwic("profile", "-", stdin=text).stdout


def test_a_substitute_that_is_hardly_easier_is_not_used(simplified):
    record = simplified("Lo decidieron democráticamente.", "--level", "B1", "--explain")
    (about,) = record["explanations"]
    verdicts = {c["form"]: c["rejected"] for c in about["candidates"]}
    assert verdicts["de forma democrática"] == "is hardly easier"


def test_an_expressions_preposition_contracts(simplified):
    text = simplified("Pese al frío, salieron.", "--level", "B1")["simplified"]
    assert text == "A pesar del frío, salieron."
