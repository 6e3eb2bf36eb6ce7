"""Other programs' texts, and the spaCy component."""

import random
import subprocess
import sys
import unicodedata

import pytest
import spacy
from spacy.tokens import DocBin

import kwic as api
from index.errors import InputError
from kwic.as_given import GivenText, simplify_as_given
from kwic.corpora import sample_folders

LEFT, NODE, RIGHT = "La planta permitirá esquivar los", "aranceles", "de este año."


def test_the_language_is_told_from_the_text(kwic):
    english = "The government decided to raise the price of bread this year."
    assert "in 'en'" in kwic("simplify", "-", stdin=english).stderr
    french = "Le gouvernement a décidé d'augmenter le prix du pain cette année."
    assert "in 'fr'" in kwic("simplify", "-", stdin=french, status=1).stderr


def test_untidy_text_gets_the_same_changes_in_its_own_characters():
    def tidy(text):
        return " ".join(unicodedata.normalize("NFC", text).replace("\xad", "").split())

    rng = random.Random(0)
    article = min(sample_folders()["sample-es"].glob("*.txt")).read_text("utf-8")
    texts = [*article.strip().split("\n\n")[:3], "", "👨‍👩‍👧"]
    untidy = [
        "".join(
            rng.choice([" ", "  ", "\r\n", "\xa0", "\t"]) if c == " " else c + "\xad" * (c == "s")
            for c in unicodedata.normalize("NFD", f" {text} ")
        )
        for text in texts
    ]
    results = list(
        simplify_as_given(map(GivenText, texts + untidy), api.simplifier_for("es", "A2"))
    )
    assert [result.sentence for result in results] == texts + untidy
    assert [tidy(r.text) for r in results[len(texts) :]] == [r.text for r in results[: len(texts)]]
    assert any(result.changes for result in results)


def test_the_component_annotates_documents_that_can_be_saved(tmp_path):
    nlp = spacy.blank("es")
    nlp.add_pipe("kwic_simplifier", config={"level": "B2"})
    nlp.to_disk(tmp_path / "nlp")
    texts = [f"Título\n\n{LEFT}  {NODE} {RIGHT}", ""]
    saved = DocBin(docs=spacy.load(tmp_path / "nlp").pipe(texts), store_user_data=True).to_bytes()
    doc, empty = DocBin().from_bytes(saved).get_docs(nlp.vocab)
    assert doc._.simplified == texts[0].replace("esquivar", "evitar")
    assert [(t.text, t._.replacement) for t in doc if t._.replacement] == [("esquivar", "evitar")]
    assert [doc.text[word["start"] : word["end"]] for word in doc._.hard_words] == [NODE]
    assert empty._.simplified == ""


def test_spacy_finds_the_component_without_an_import():
    code = "import spacy; spacy.blank('de').add_pipe('kwic_simplifier', config={'level': 'B1'})"
    subprocess.run([sys.executable, "-c", code], check=True)
    with pytest.raises(InputError, match="'fr' is not one of"):
        spacy.blank("fr").add_pipe("kwic_simplifier")
