"""Which words a first language makes easy."""

import pytest

from index.errors import InputError
from index.languages.lookup import language_codes
from simplify.cognates import false_friends, is_cognate
from simplify.grading import Grader
from simplify.hardness import lemma_is_hard
from simplify.languages.lookup import first_languages
from simplify.levels import Level
from simplify.passage import Learner


@pytest.mark.parametrize(
    ("lang", "l1", "cognate", "false_friend", "unlike"),
    [
        ("es", "en", "transparencia", "éxito", "arancel"),
        ("es", "nl", "productividad", "parto", "auge"),
        ("es", "fr", "discriminación", "constipado", "lacra"),
        ("es", "it", "delegación", "burro", "ahorro"),
        ("es", "pt", "tratamiento", "exquisito", "hallazgo"),
        ("es", "de", "rebelión", "sierra", "escaño"),
        ("en", "es", "corruption", "embarrass", "thrive"),
        ("de", "en", "Inflation", "eventuell", "Aufschwung"),
    ],
)
def test_cognates(lang, l1, cognate, false_friend, unlike):
    assert [is_cognate(w, lang, l1) for w in (cognate, false_friend, unlike)] == [
        True,
        False,
        False,
    ]


def test_every_pair_of_languages_has_its_false_friends():
    offered = {l1 for lang in language_codes() for l1 in first_languages(lang)}
    pairs = [(lang, l1) for lang in language_codes() for l1 in offered - {lang}]
    assert all(false_friends(*pair) for pair in pairs)


def test_a_cognate_is_not_hard(records, kwic):
    words = ("level", "transparencia", "arancel", "--level", "B1")
    assert [r["hard"] for r in records(*words)] == [True, True]
    assert [r["hard"] for r in records(*words, "--l1", "en")] == [False, True]
    assert "first language" in kwic(*words, "--l1", "es", status=1).stderr


@pytest.mark.parametrize(("l1", "message"), [("sv", "de, en, fr"), ("es", "first language")])
def test_an_unusable_first_language_is_refused_at_once(l1, message):
    with pytest.raises(InputError, match=message):
        Grader("es", Learner(l1=l1))


@pytest.mark.parametrize(
    ("learner", "hard"),
    [
        (Learner(Level.B1), ["arancel", "transparencia"]),
        (Learner(Level.B1, l1="en"), ["arancel"]),
        (Learner(Level.B1, known=frozenset({"aranceles"})), ["transparencia"]),
        (Learner(Level.B1, keep=frozenset({"Aranceles"})), ["transparencia"]),
    ],
)
def test_the_quick_verdict_knows_cognates_and_listed_forms(learner, hard):
    assert list(filter(lemma_is_hard("es", learner), ["arancel", "transparencia"])) == hard
