"""Decisions, known words and stars reach later commands, with the real tagger and model."""

import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

import kwic as api
from index.errors import StoreError
from kwic.corpora import sample_folders
from kwic.decisions.choices import Chooser, decision_about
from kwic.decisions.revising import Reviser
from kwic.decisions.standing import Standing
from kwic.decisions.stars import star_of, stars_on
from kwic.decisions.store import Decision, store, stored
from kwic.simplifier import passages_of

FIRST = "La planta local permitirá esquivar los aranceles."
SECOND = "Ayer la empresa esquivó el impuesto."


def chooser(sentence, word, lang="es", level="B1"):
    simplifier = api.simplifier_for(lang, level, decisions=False)
    (passage,) = passages_of([sentence], lang)
    (result,) = simplifier.passages([passage])
    reviser = Reviser(simplifier.toolkit)
    (target,) = (target for target in reviser.targets(passage, result) if target.word == word)
    return Chooser(target, result, Standing(stored(lang)), reviser)


def decide(sentence, word, text=None, always=False):
    about = chooser(sentence, word)
    choice = about.typed(text)[0] if text else about.original()
    return store(replace(choice.decision, always=always))


def simplified(sentence, **options):
    return api.simplify(sentence, "es", "B1", **options)[0].text


def test_a_line_decision_stays_in_its_line_and_can_be_undone(kwic, records):
    own = simplified(FIRST)
    decision = decide(FIRST, "esquivar")
    (record,) = records("simplify", "-", "--level", "B1", stdin=FIRST)
    assert record["simplified"] == FIRST != own == simplified(FIRST, decisions=False)
    assert (record["hard"][0]["word"], record["hard"][0]["reason"]) == ("esquivar", "your decision")
    assert "esquivar" not in simplified(FIRST.replace("local", "nueva"))
    assert "keep esquivar" in kwic("decisions").stdout
    assert "no decision 7" in kwic("undo", decision.number, 7, status=1).stderr
    kwic("undo", decision.number)
    assert (simplified(FIRST), records("decisions")) == (own, [])


def test_a_substitute_for_always_is_inflected_elsewhere_and_a_line_decision_beats_it(records):
    decide(FIRST, "esquivar", "pagar", always=True)
    assert simplified(SECOND) == "Ayer la empresa pagó el impuesto."
    decide(SECOND, "esquivó")
    decide(FIRST, "esquivar", "reducir", always=True)
    assert simplified(SECOND) == SECOND
    assert "reducir los" in simplified(FIRST)
    assert [record["overruled"] for record in records("decisions")] == [True, False, False]


def test_the_list_to_keep_beats_a_decision_for_always():
    decide(FIRST, "esquivar", "pagar", always=True)
    learner = api.Learner(api.Level.B1, keep=frozenset({"esquivar"}))
    assert api.simplify(SECOND, "es", learner)[0].text == SECOND


@pytest.mark.parametrize(
    ("lang", "sentence", "word", "typed", "expected"),
    [
        ("es", "Suben los aranceles altos.", "aranceles", "tasa", "Suben las tasas altas."),
        ("es", "Suben los aranceles altos.", "aranceles", "tasas", "Suben las tasas altas."),
        ("es", "Suben los aranceles altos.", "aranceles", "[b]x", "Suben los [b]x altos."),
        ("es", SECOND, "esquivó", "pagó", "Ayer la empresa pagó el impuesto."),
        ("es", SECOND, "esquivó", "paga", "Ayer la empresa paga el impuesto."),
        ("en", "They face a tariff now.", "tariff", "obstacle", "They face an obstacle now."),
        ("de", "Wir zahlen die hohe Abgabe.", "Abgabe", "Preis", "Wir zahlen den hohen Preis."),
    ],
)
def test_ones_own_word_agrees_where_it_can(lang, sentence, word, typed, expected):
    choice = chooser(sentence, word, lang, "A2").typed(typed)[0]
    store(choice.decision)
    assert choice.result.text == api.simplify(sentence, lang, "A2")[0].text == expected


def test_typed_text_for_always_replaces_only_the_same_form():
    decide(SECOND, "esquivó", "xyzó", always=True)
    assert "xyzó" in simplified("El banco esquivó la multa.")
    assert simplified(FIRST) == simplified(FIRST, decisions=False)


def test_a_known_word_is_hard_nowhere_in_its_language(records):
    for word in ("esquivar", "aranceles"):
        store(decision_about(chooser(FIRST, word).target, "es", "known"))
    (result,) = api.simplify("El banco esquivó un arancel.")
    assert (result.changes, result.hard) == ([], [])
    assert not records("level", "arancel")[0]["hard"]
    assert not any(row["lemma"] for row in records("profile", "-", stdin=FIRST))
    assert records("level", "arancel", "--lang", "en")[0]["hard"]


def test_accepting_changes_nothing_and_restoring_all_gives_the_original():
    article = min(sample_folders()["sample-es"].glob("*.txt")).read_text("utf-8")
    simplifier = api.simplifier_for("es", "A2", decisions=False)
    reviser, nothing = Reviser(simplifier.toolkit), Standing([])
    passages = list(passages_of(article.strip().split("\n\n")[:6], "es"))
    for passage, result in zip(passages, simplifier.passages(passages), strict=True):
        choosers = [Chooser(t, result, nothing, reviser) for t in reviser.targets(passage, result)]
        for about in random.Random(0).sample(choosers, min(2, len(choosers))):
            assert about.current().result.text == result.text
        restored = Standing(about.original().decision for about in choosers)
        assert reviser.revise(passage, result, restored).text == result.sentence


def test_stars_and_decisions_survive_editing_and_indexing_again(add_text, kwic, records):
    add_text(f"{FIRST} El arancel sube. {SECOND}")
    first, _ = api.search("arancel")
    (across,) = api.search('"sube" "\\." "Ayer"')
    store(star_of(first, "es"))
    store(star_of(across, "es"))
    decide(FIRST, "esquivar", "pagar")
    kwic("remove", "--corpus", "test", "--yes")
    add_text(f"Otra frase. {FIRST} El arancel sube. {SECOND}", "renamed.txt", "again")
    starred = records("--starred", "--simplify", "--sort", "corpus")
    assert [(r["node"], r["start"]) for r in starred] == [("aranceles", 9), ("sube. Ayer", 13)]
    assert "pagar los" in starred[0]["simplified"]
    assert kwic("arancel", "--starred", "--count").stdout == "1\n"
    add_text("Nada.", corpus="other")
    assert "not in 'other': 2" in kwic("--starred").stderr


def test_a_damaged_or_newer_store_is_refused_and_left_alone(kwic, home):
    decide(FIRST, "esquivar")
    with closing(sqlite3.connect(home / "decisions.db")) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert "newer kwic" in kwic("decisions", status=1).stderr
    (home / "decisions.db").write_bytes(b"damaged" * 100)
    assert "damaged" in kwic("simplify", "-", stdin=FIRST, status=1).stderr
    kwic("simplify", "-", "--no-decisions", stdin=FIRST)
    assert (home / "decisions.db").read_bytes() == b"damaged" * 100


def test_a_folder_that_cannot_be_made_is_a_store_error(home):
    home.write_text("")
    with pytest.raises(StoreError, match="Cannot use your decisions"):
        store(Decision("known", "es", "auge"))


def test_a_star_does_not_move_to_a_neighbour_that_quotes_its_sentence(add_text, records):
    add_text("Dice Ana que Madrid gana. Madrid gana.")
    _, second = api.search("Madrid")
    store(star_of(second, "es"))
    assert [record["id"] for record in records("--starred")] == [second.id]


@pytest.mark.parametrize("query", ["tipo", "interés"])
def test_any_word_of_a_starred_phrase_is_starred(query, add_text):
    add_text("El tipo de interés sube. Ese tipo no tiene interés.")
    (phrase,) = api.search("tipo de interés")
    star = store(star_of(phrase, "es"))
    (line,) = api.search(query, selection=api.Selection(starred=True))
    assert (line.sentence.text, stars_on(line, [star])) == ("El tipo de interés sube.", [star])


def test_typed_text_never_replaces_the_search_word(add_text, records):
    add_text(SECOND)
    decide(SECOND, "esquivó", "xyzó")
    assert "xyzó" in records("empresa", "--simplify", "--level", "B1")[0]["simplified"]
    assert "esquivó" in records("esquivar", "--simplify", "--level", "B1")[0]["simplified"]
