"""The papers' methods, with the real tagger and masked model."""

from dataclasses import replace
from functools import cache

import pytest

from index.frequency import zipf
from index.sentence import Token
from kwic.commands.shared.options import METHOD_NAMES
from kwic.simplifier import Simplifier, passages_of
from simplify.levels import Level
from simplify.methods import METHODS
from simplify.papers import candidates, degraeuwe, ranking
from simplify.passage import Learner
from simplify.pipeline import propose, simplify
from simplify.stages.identify import word_target
from simplify.target import Candidate, Phrase

PAPERS = METHOD_NAMES[1:]


@cache
def shared_scorer():
    return Simplifier("en", method="lsbert", cache=False).toolkit.scorer


def toolkit(method, learner=None, cwi=None):
    kit = Simplifier("en", learner, method=method, cwi=cwi, cache=False).toolkit
    kit.scorer = shared_scorer()
    return kit


def targets_of(text, words, kit):
    (passage,) = passages_of([text], "en")
    tokens = [token.word for token in passage.sentence.tokens]
    return [word_target(passage, tokens.index(word), kit) for word in words.split()]


def proposed(method, text, words, learner=None):
    kit = toolkit(method, learner)
    targets = targets_of(text, words, kit)
    propose(targets, METHODS[method], kit, METHODS[method].learner_filters)
    return targets


def test_every_method_can_be_chosen():
    assert tuple(METHODS) == METHOD_NAMES


@pytest.mark.parametrize("method", PAPERS)
def test_the_search_word_names_numbers_and_kept_words_stay(method):
    text = "Quibble purchased 17 exorbitant dwellings"
    (passage,) = passages_of([text], "en")
    kit = toolkit(method, Learner(Level.A1, keep=frozenset({"exorbitant"})))
    (result,) = simplify([replace(passage, marks=(4,))], METHODS[method], kit)
    assert [change.original for change in result.changes] == ["purchased"]
    assert [w.reason for w in result.hard if w.word == "exorbitant"] == ["on the list to keep"]


def test_lsbert_ranks_ten_words_with_other_stems():
    (target,) = proposed("lsbert", "She purchased a house.", "purchased")
    forms = [candidate.form for candidate in target.viable]
    assert (len(forms), forms[0]) == (10, "bought")
    assert not any(form.startswith("purchas") for form in forms)


def test_degraeuwe_keeps_the_part_of_speech_and_its_features():
    kit = toolkit("degraeuwe")
    (target,) = targets_of("The dogs barked.", "dogs", kit)

    def reasons(pos, morph):
        candidate = Candidate("", Phrase(""), edits={1: Token("x", pos=pos, morph=morph)})
        checks = (degraeuwe.other_part_of_speech, degraeuwe.other_morphology)
        return [check(target, candidate, kit) for check in checks]

    assert reasons("NOUN", "Gender=Fem|Number=Plur") == ["", ""]
    assert reasons("VERB", "Number=Sing") == ["is tagged VERB, not NOUN", "differs in Number"]


def test_degraeuwe_filters_its_25_words(monkeypatch):
    monkeypatch.setattr(ranking, "by_mean_rank", lambda *_: None)
    learner = Learner(graded={"dog": Level.C2})
    (target,) = proposed(
        "degraeuwe", "The felines chased a bird and an animal.", "felines", learner
    )
    reasons = {candidate.form: candidate.rejected for candidate in target.candidates}
    assert len(reasons) == 25
    assert reasons["cats"] == ""
    assert (reasons["dogs"], reasons["animals"]) == ("is C2", "is already in the sentence")


@pytest.fixture
def slots(monkeypatch):
    """What the masked model is asked."""
    asked, suggest = [], candidates.suggest
    monkeypatch.setattr(candidates, "suggest", lambda s, *o: asked.extend(s) or suggest(s, *o))
    return asked


def test_degraeuwe_shows_the_model_the_neighbouring_sentences(slots):
    kit = toolkit("degraeuwe")
    (target,) = targets_of("She purchased it.", "purchased", kit)
    target.passage = replace(target.passage, before="It was cheap.", after="Then she left.")
    METHODS["degraeuwe"].generate([target], kit)
    assert slots == [("It was cheap. She ", "purchased", " it. Then she left.")]


def test_pimienta_takes_the_commonest_of_five_and_goes_on_from_there(slots):
    first, _ = proposed("pimienta", "She purchased a dwelling.", "purchased dwelling")
    frequencies = [zipf(candidate.form, "en") for candidate in first.candidates]
    assert (len(frequencies), frequencies[0]) == (5, max(frequencies))
    assert slots[1].left == f"She {first.viable[0].form} a "


def test_pimienta_leaves_a_word_that_is_the_commonest_of_its_five():
    (target,) = proposed("pimienta", "She bought a new car.", "new")
    assert not target.viable


def test_ranks_are_added_and_ties_share_one():
    (target,) = proposed("pimienta", "She purchased it.", "purchased")
    a, b, c = target.candidates = [replace(x, rejected="") for x in target.candidates[:3]]
    criteria = [lambda *_: [100, 1, 0], lambda *_: [0, 1, 1], lambda *_: [0, 1, 2]]
    ranking.by_mean_rank([target], criteria, None)
    assert target.candidates == [b, c, a]


def test_a_separable_verb_is_replaced_whole(records):
    text = "Die Firma kurbelt den Verkauf an."
    options = ("--lang", "de", "--method", "pimienta", "--cwi", "lexicon", "--level", "B1")
    (record,) = records("simplify", "-", *options, stdin=text)
    assert record["simplified"].endswith(" den Verkauf.")
    assert "kurbelt" not in record["simplified"]
