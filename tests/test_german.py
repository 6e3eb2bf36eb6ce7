"""German from end to end, and facts about its words."""

import pytest
from swapping import first_fitting, force, toolkit_with

from index.annotate.tagger import tag
from simplify.languages.de.declension import Slot, noun_forms
from simplify.languages.de.formation import derive
from simplify.languages.de.vocabulary import expression_at, is_name, lemmas_of
from simplify.languages.lookup import grammar
from simplify.levels import Level
from simplify.lexicon.entry import parse_entry
from simplify.lexicon.lexicon import Lexicon
from simplify.passage import Learner, Passage
from simplify.stages.identify import identify

LEXICON = Lexicon(
    """Gesetz | n B1 pl=Gesetze | Regel
Novelle | f C1 pl=Novellen | Änderung
Änderung | f A2 pl=Änderungen | Wechsel
Haus | n A1 pl=Häuser
Konzern | m C1 pl=Konzerne | Firma
Firma | f A1 pl=Firmen
Chef | m A1 pl=Chefs f=Chefin
Tür | f A1 pl=Türen
Lehrer | m A1 pl=Lehrer f=Lehrerin
Abgeordnete | m B2 pl=Abgeordneten decl=adj | Politiker
klar | adj A2 | deutlich
prüfen | v B1 | [obj] testen
planen | v A2 | [obj] vorhaben
ärgern | v A2 | [obj] stören
schimpfen | v B1 | [über] meckern über
klagen | v B1 | [über] meckern über
sorgen | v B1 | [für] helfen
kümmern | v B1 | [sich um] helfen
warten | v A1
echauffieren | v C2 | [sich über] schimpfen über
lamentieren | v C2 | [über] sich ärgern über
betreuen | v C1 | [obj] sich kümmern um
gewährleisten | v C1 | [obj] sorgen für
spekulieren | v C1 | [auf] planen
in Betracht ziehen | v C1 | [obj] prüfen""".splitlines()
)


def simplified(text):
    return first_fitting("de", text, LEXICON, identify)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Er echauffiert sich über den Preis.", "Er schimpft über den Preis."),
        ("Er lamentiert über den Preis.", "Er ärgert sich über den Preis."),
        ("Ich lamentiere über den Preis.", "Ich lamentiere über den Preis."),
        ("Sie betreut die Kinder.", "Sie kümmert sich um die Kinder."),
        ("Die Kinder werden gut betreut.", "Die Kinder werden gut betreut."),
        ("Der Staat muss den Schutz gewährleisten.", "Der Staat muss für den Schutz sorgen."),
        ("Sie spekulieren auf einen Sieg.", "Sie planen einen Sieg."),
        ("Wir ziehen einen Kauf in Betracht.", "Wir prüfen einen Kauf."),
        ("Wir haben einen Kauf in Betracht gezogen.", "Wir haben einen Kauf geprüft."),
        ("Er bat uns, einen Kauf in Betracht zu ziehen.", "Er bat uns, einen Kauf zu prüfen."),
        ("Der Konzernchef kommt im Mai.", "Der Firmenchef kommt im Mai."),
        ("Wir kennen den IT-Konzern gut.", "Wir kennen die IT-Firma gut."),
        ("Die Gesetzesnovelle kommt im Mai.", "Die Gesetzesänderung kommt im Mai."),
    ],
)
def test_frames_expressions_and_compounds(text, expected):
    assert simplified(text) == expected


def test_a_compound_gives_way_to_its_head_only_where_its_first_part_was_named():
    kit = toolkit_with("de", LEXICON, Learner(Level.A2))
    (sentence,) = tag(["Die Haustür ist offen."], "de")
    fits = []
    for before in ("Wir stehen vor dem Haus.", "Wir stehen im Garten.", "Der Haushalt steht."):
        target = identify(Passage(sentence, before=before), kit)[0]
        fits.append(grammar("de").frame_fit(target, target.entry.senses[-1]))
    assert target.entry.senses[-1].substitutes[0].text == "Tür"
    assert fits == [1, 0, 0]


@pytest.mark.parametrize(
    ("lemma", "pos", "level", "gloss"),
    [
        ("Haustür", "NOUN", "B1", "Haus + Tür"),
        ("Gesetzesnovelle", "NOUN", "C1", "Gesetz + Novelle (Änderung)"),
        ("Häuschen", "NOUN", "B1", "Haus in klein"),
        ("unklar", "ADJ", "B1", "nicht klar"),
        ("prüfbar", "ADJ", "B2", "was man prüfen kann"),
        ("geprüft", "ADJ", "B1", "von: prüfen"),
    ],
)
def test_a_word_outside_the_lexicon_is_explained_by_its_parts(lemma, pos, level, gloss):
    entry = derive(lemma, pos, LEXICON)
    assert (entry.level.name, entry.senses[0].gloss) == (level, gloss)


def test_a_compound_declines_like_its_head():
    entry = derive("Lehrerhaus", "NOUN", LEXICON)
    assert noun_forms(entry, Slot("Dat", "p")) == ["Lehrerhäusern"]


@pytest.mark.parametrize(
    ("line", "genitive"),
    [
        ("Ergebnis | n A2", "Ergebnisses"),
        ("Rhythmus | m B2", "Rhythmus"),
        ("Preis | m A1", "Preises"),
        ("Auto | n A1", "Autos"),
        ("Name | m A1 gen=Namens", "Namens"),
    ],
)
def test_genitive(line, genitive):
    entry = parse_entry(line)
    assert noun_forms(entry, Slot("Gen", entry.gender))[0] == genitive


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        ("Häusern", "Haus"),
        ("haus", "Haus"),
        ("Lehrerinnen", "Lehrer"),
        ("Abgeordneter", "Abgeordnete"),
        ("klareren", "klar"),
        ("geprüft", "prüfen"),
        ("sich ärgern", "ärgern"),
    ],
)
def test_a_listed_word_in_any_form_finds_its_lemma(word, lemma):
    assert lemmas_of(word, LEXICON)[0] == lemma


def test_a_capital_alone_makes_no_name():
    (sentence,) = tag(["Herr Zoll kennt den Zoll und die Europäische Union."], "de")
    names = [t.word for i, t in enumerate(sentence.tokens) if is_name(sentence, i)]
    assert names == ["Zoll", "Europäische", "Union"]


def test_an_expression_is_found_with_its_verb_far_ahead():
    (sentence,) = tag(["Wir ziehen einen Kauf in Betracht."], "de")
    assert expression_at(sentence, 1, LEXICON).tokens == [1, 4, 5]


def test_a_separable_verb_is_one_hit_with_two_marks(add_text, records):
    add_text("Die Firma führt neue Zölle ein.", lang="de")
    (record,) = records("einführen")
    assert (record["node"], record["lemmas"]) == ("führt neue Zölle ein", ["einführen", "ein"])


def test_both_parts_of_the_search_word_stay(add_text, records):
    add_text("Die Firma räumt lediglich Fehler ein.", lang="de")
    (record,) = records("einräumen", "--simplify", "--level", "B1")
    assert record["simplified"].startswith("Die Firma räumt ")
    assert record["simplified"].endswith(" Fehler ein.")
    assert [change["original"] for change in record["changes"]] == ["lediglich"]


def test_a_hard_verb_is_shown_in_both_parts(records, tmp_path):
    (tmp_path / "keep.txt").write_text("einräumen", "utf-8")
    (record,) = records(
        *("simplify", "-", "--lang", "de", "--level", "B1", "--keep", tmp_path / "keep.txt"),
        stdin="Die Firma räumt den Fehler ein.",
    )
    assert [word["word"] for word in record["hard"]] == ["räumt … ein"]


def test_a_new_particle_may_follow_the_search_word():
    swapped = force("de", "Sie offeriert neue Produkte.", {"offeriert": "anbieten"}, marks=(3,))
    assert swapped == "Sie bietet neue Produkte an."


def test_a_noun_and_its_adjective_change_together():
    swaps = {"gravierende": "groß", "Schwierigkeit": "Problem"}
    swapped = force("de", "Wir sehen eine gravierende Schwierigkeit.", swaps)
    assert swapped == "Wir sehen ein großes Problem."


@pytest.mark.parametrize("marks", ["„“", "»«", "‚‘", '""'])
def test_a_word_alone_in_quotation_marks_stays(marks):
    text = f"Sie nennen es {marks[0]}Novelle{marks[1]} und lachen."
    (target,) = identify(Passage(*tag([text], "de")), toolkit_with("de", LEXICON))
    assert target.kept == "quoted"
