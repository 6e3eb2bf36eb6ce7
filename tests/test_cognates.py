"""Which words a first language makes easy."""

import pytest

from index.languages.lookup import language_codes
from kwic.commands.options import FIRST_LANGUAGES
from simplify.cognates import false_friends, is_cognate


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
    pairs = [(lang, l1) for lang in language_codes() for l1 in FIRST_LANGUAGES if l1 != lang]
    assert all(false_friends(*pair) for pair in pairs)


def test_a_cognate_is_not_hard(records, kwic):
    words = ("level", "transparencia", "arancel", "--level", "B1")
    assert [r["hard"] for r in records(*words)] == [True, True]
    assert [r["hard"] for r in records(*words, "--l1", "en")] == [False, True]
    assert "first language" in kwic(*words, "--l1", "es", status=1).stderr
