"""Good examples first, sorting, sampling and metadata."""

import random

import pytest
from corpora import build

from index.query import best
from index.query.criteria import criteria, failing
from index.query.search import search
from index.query.sentences import Sentences
from index.store.catalogue import open_corpus

GOOD = "La cámara aprobó ayer un arancel sobre el acero importado."
FAULTS = {
    "more than one match": "El gobierno cambió un arancel por otro arancel.",
    "no finite verb": "Un arancel sobre el acero.",
    "no explicit subject": "Pagamos un arancel.",
    "incomplete": "el gobierno aprobó un arancel",
    "over 5% unknown words": "El gobierno aprobó un arancel zurbrantoso.",
    "over 5% symbols": "El arancel cuesta 3 € + 2 $ por kilo.",
    "opens with a lone connective": "Pero el arancel sube.",
    "pronominal anaphora": "El gobierno aprobó ese arancel.",
    "adverbial anaphora": "El gobierno aprobó allí un arancel.",
    "negation": "El gobierno no aprobó un arancel.",
    "question": "¿El gobierno aprobó un arancel?",
    "answer to a closed question": "Sí, el gobierno aprobó un arancel.",
    "over 40 tokens": "El gobierno aprobó un arancel" + " sobre el acero y" * 9 + " sobre el pan.",
    "sensitive vocabulary": "El arancel es una mierda.",
    "proper name": "El gobierno de Francia aprobó un arancel.",
    "abbreviation": "El arancel sube más que el IVA.",
}


def test_each_criterion_finds_its_fault(add_text):
    add_text("\n\n".join([GOOD, *FAULTS.values()]))
    corpus = open_corpus("test")
    sentences = Sentences(corpus, search(corpus, "arancel"))
    fails = {criterion.name: failing(criterion, sentences) for criterion in criteria("es")}
    assert [name for name, flags in fails.items() if flags[0]] == []
    assert [name for i, name in enumerate(FAULTS, 1) if not fails[name][i]] == []


def test_ordinary_spanish_counts_only_under_strict(add_text, records, kwic):
    ordinary = "¿No pagamos demasiado por el arancel sobre la ropa barata?"
    add_text("\n\n".join([FAULTS["no finite verb"], ordinary, GOOD]))
    assert [r["sentence"] for r in records("arancel")] == [ordinary, GOOD, FAULTS["no finite verb"]]
    assert [r["sentence"] for r in records("arancel", "--strict")] == [GOOD]
    assert "kept 1 of 3" in kwic("arancel", "--strict").stderr


def test_near_duplicates_come_last(add_text, records):
    add_text("\n\n".join([GOOD, GOOD.replace("ayer", "hoy"), "arancel y más"]))
    assert [r["sentence"] for r in records("arancel")][1] == "arancel y más"


def test_a_level_prefers_lines_that_need_little_change(add_text, records):
    hard = "El ingente arancel mermó las exiguas rentas de los labriegos."
    add_text(f"{hard}\n\n{GOOD}")
    assert records("arancel")[0]["sentence"] == hard
    assert records("arancel", "--level", "B1")[0]["sentence"] == GOOD


def test_the_first_page_varies_documents(records):
    rng = random.Random(0)
    build(
        *(
            [f"A x {' '.join(map(str, rng.sample(range(999), 8)))} ." for _ in range(5)]
            for _ in range(3)
        )
    )
    assert {record["doc"] for record in records("x", "--limit", 3)} == {"d0", "d1", "d2"}


@pytest.mark.parametrize("order", ["best", "corpus", "node", "L1", "L2", "R1", "R3"])
def test_a_limit_gives_the_start_of_the_whole_order(records, monkeypatch, order):
    monkeypatch.setattr(best, "_POOL", 30)
    rng = random.Random(1)
    build(
        *(
            [" ".join(rng.choices("abcdefghijx.", k=rng.randint(1, 14))) for _ in range(n)]
            for n in (150, 30)
        )
    )
    whole = [r["start"] for r in records("x", "--sort", order, "--limit", 0)]
    assert sorted(whole) == [r["start"] for r in records("x", "--sort", "corpus", "--limit", 0)]
    for limit in (1, 20, 70):
        assert [r["start"] for r in records("x", "--sort", order, "-n", limit)] == whole[:limit]


def test_context_sorts_in_dictionary_order(records):
    build(
        [f"{word} x {word}" for word in ("árbol", "año", "Zona", "anual", "ángulo", "anzuelo")],
        ["x"],
    )
    words = ["ángulo", "anual", "anzuelo", "año", "árbol", "Zona", ""]
    assert [r["right"].strip() for r in records("x", "--sort", "R1")] == words
    assert [r["left"].strip() for r in records("x", "--sort", "l1")] == words


def test_a_seed_repeats_a_sample_which_comes_before_the_limit(records):
    build([f"x {i}" for i in range(200)])
    drawn = [records("x", "--sample", 9, "--seed", seed, "--sort", "corpus") for seed in (1, 1, 2)]
    assert drawn[0] == drawn[1] != drawn[2]
    assert len(drawn[0]) == 9
    assert drawn[0][-1]["start"] > 40


def test_where_chooses_documents(kwic):
    meta = [{"year": "2019", "genre": "news"}, {"year": "2020", "genre": "news"}, {"year": "2020"}]
    build(["x"], ["x x"], ["x x x x"], meta=meta)

    def count(*conditions):
        return int(kwic("x", "--count", *(f"--where={c}" for c in conditions)).stdout)

    assert count("year=2020") == 6
    assert count("year=2020", "genre=NEWS") == 2
    assert count("year=2020", "year=2019") == count("year=20*") == 7
    assert "genre, year" in kwic("x", "--where", "yaer=2020", status=1).stderr


def test_neighbours_stop_at_the_documents_edge(records):
    build(["a"], ["b", "c x", "d", "e", "f"], ["g"])
    (record,) = records("x", "--context", 2)
    assert (record["before"], record["after"]) == ("b", "d e")
