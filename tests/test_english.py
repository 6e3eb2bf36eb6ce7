"""English words, expressions and forms. Most of the grammar is in cases/swaps-en.tsv."""

import pytest
from swapping import first_fitting

from simplify.languages.en.formation import derive
from simplify.languages.en.inflection import compared, indefinite_article, plural, verb_form
from simplify.languages.en.vocabulary import lemmas_of
from simplify.lexicon.lexicon import Lexicon
from simplify.stages.identify import units

LEXICON = Lexicon(
    """amid | link C1 | during
at large | adv C1 | free
clear | adj A2
clearly | adv A2
color | nu A1 uk=colour
come across | v C1 | [obj] find
dispose of | v C1 | [obj] throw away
endeavor | v C2 uk=endeavour | [inf] try
go on | v C1 | continue
happy | adj A1
in lieu of | link C2 | instead of
lucid | adj C2 | clear
mull over | v C2 | [obj] think about
phase out | v C1 | [obj] end
print | v A2
put up with | v C1 | [obj] accept
rein in | v C2 | [obj] cut back
rule | n A2
statute | n C1 | rule
well-off | adj C1 | rich""".splitlines()
)


def listed_units(passage, kit):
    return [target for target in units(passage, kit) if not target.grade.estimated]


def simplified(text):
    return first_fitting("en", text, LEXICON, listed_units)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("They phased the subsidy out.", "They ended the subsidy."),
        ("They phased it out last year.", "They ended it last year."),
        ("The subsidy was phased out.", "The subsidy was ended."),
        ("They reined it in.", "They cut it back."),
        ("She mulled it over.", "She thought about it."),
        ("She came across it.", "She found it."),
        ("They put up with the noise.", "They accepted the noise."),
        ("They disposed of the waste.", "They threw away the waste."),
        ("They disposed of it.", "They threw it away."),
        ("The waste was disposed of.", "The waste was thrown away."),
        ("The talks went on.", "The talks continued."),
        ("She is a well-off lawyer.", "She is a rich lawyer."),
        ("They got food in lieu of pay.", "They got food instead of pay."),
        ("Prices rose amid the crisis.", "Prices rose during the crisis."),
        ("We endeavoured to help.", "We tried to help."),
        ("He said: “Statutes matter.”", "He said: “Rules matter.”"),
    ],
)
def test_an_expression_is_replaced_whole(text, expected):
    assert simplified(text) == expected


@pytest.mark.parametrize(
    "text",
    ["They went on holiday.", "She works at large firms.", "They read the Statute of Anne."],
)
def test_words_that_only_look_like_an_entry_stay(text):
    assert simplified(text) == text


def test_a_split_phrasal_verb_is_one_hit(add_text, records):
    add_text("They gave the plan up.", lang="en")
    (record,) = records("give up")
    assert (record["node"], record["lemmas"]) == ("gave the plan up", ["give", "up"])


def test_pos_applies_to_both_spellings(add_text, kwic):
    add_text("They honoured the deal. It was an honor.", lang="en")
    assert kwic("honour", "--count").stdout == "2\n"
    assert kwic("honour", "--pos", "noun", "--count").stdout == "1\n"


@pytest.mark.parametrize(
    "forms",
    [
        "lead led led",
        "fly flew flown",
        "show showed shown",
        "get got got",
        "cost cost cost",
        "learn learned learned",
        "run ran run",
        "stay stayed stayed",
        "focus focused focused",
        "wake woke woken",
        "rebuild rebuilt rebuilt",
        "prefer preferred preferred",
        "upcycle upcycled upcycled",
    ],
)
def test_principal_parts(forms):
    verb, *parts = forms.split()
    assert [verb_form(verb, "past"), verb_form(verb, "participle")] == parts


def test_plurals():
    nouns = ["tax", "city", "day", "life", "woman", "crisis", "photo"]
    expected = ["taxes", "cities", "days", "lives", "women", "crises", "photos"]
    assert [plural(noun, None) for noun in nouns] == expected


def test_only_short_adjectives_take_an_ending():
    words = ["big", "easy", "simple", "bad", "common", "real", "wrong", "famous", "tired"]
    expected = ["bigger", "easier", "simpler", "worse", "", "", "", "", ""]
    assert [compared(word, "more", "ADJ") for word in words] == expected


def test_the_article_follows_the_sound():
    vowels = "hour honest unusual unimportant uninformed ugly urgent upper old easy".split()
    consonants = "house useful unit union unique unanimous usual European one-off young".split()
    assert {indefinite_article(word) for word in vowels} == {"an"}
    assert {indefinite_article(word) for word in consonants} == {"a"}


def test_a_listed_word_is_found_in_any_form_and_spelling():
    found = [lemmas_of(word, LEXICON)[0] for word in ("Colours", "happier", "phased out")]
    assert found == ["color", "happy", "phase out"]


@pytest.mark.parametrize(
    ("word", "pos", "meaning"),
    [
        ("lucidly", "ADV", "clearly"),
        ("unlucid", "ADJ", "not lucid"),
        ("misprint", "VERB", "print wrongly"),
        ("happiness", "NOUN", "being happy"),
    ],
)
def test_word_formation(word, pos, meaning):
    (sense,) = derive(word, pos, LEXICON).senses
    assert (sense.substitutes[0].text if sense.substitutes else sense.gloss) == meaning


def test_a_common_word_with_a_prefix_may_have_its_own_meaning():
    assert derive("reprint", "VERB", LEXICON) is None


def test_the_sample_is_chosen_by_language(kwic):
    assert int(kwic("tariff", "--lang", "en", "--count").stdout) >= 25
