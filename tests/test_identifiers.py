"""Training, storing and using classifiers of hard words. A tiny model stands in for BERT."""

import json
import lzma

import pytest
import torch
from transformers import AutoTokenizer, BertConfig, BertForMaskedLM

from kwic.evaluation.cwi_sets import read_cwi, tagged_words
from simplify.evaluation.cwi import metrics
from simplify.scoring.model_files import model_folder, monolingual_model

EASY = "house dog tree book table city car door".split()
HARD = "perspicacity obfuscation magnanimity recalcitrance verisimilitude insouciance".split()


def row(text, word, label):
    start = text.index(word)
    return f"id\t{text}\t{start}\t{start + len(word)}\t{word}\t10\t10\t0\t0\t{label}\t0.0\n"


@pytest.fixture
def cwi_set(tmp_path):
    rows = [row(f"We saw the {w} today.", w, int(w in HARD)) for w in EASY + HARD]
    (tmp_path / "set.tsv").write_text("".join(rows), "utf-8")
    return tmp_path / "set.tsv"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    tokenizer = AutoTokenizer.from_pretrained(model_folder(monolingual_model("en")))
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = BertConfig(vocab_size=len(tokenizer), num_hidden_layers=1, **sizes)
    BertForMaskedLM(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def marked(record):
    return {c["original"] for c in record["changes"]} | {w["word"] for w in record["hard"]}


def test_macro_f1_is_the_mean_over_both_classes():
    scores = metrics([True, True, False, False], [True, False, False, False])
    assert (scores["F1"], scores["macro-F1"]) == pytest.approx((2 / 3, (2 / 3 + 4 / 5) / 2))


def test_words_are_found_after_cleaning_and_in_a_second_sentence(tmp_path):
    text = "A  cafe\u0301   shut. The cafe\u0301 opened."
    line = f"id\t{text}\t21\t26\tcafe\u0301\r\n"
    (tmp_path / "set.tsv.xz").write_bytes(lzma.compress(line.encode("utf-8-sig")))
    (words,) = tagged_words(read_cwi(tmp_path / "set.tsv.xz"), "en")
    assert (words.sentence.text, words.text) == ("The café opened.", "café")


def test_the_shipped_classifier_is_the_default(records, cwi_set, tmp_path):
    (scores,) = records("eval", "cwi", cwi_set, "--lang", "en", "--predictions", tmp_path / "out")
    assert (tmp_path / "out").read_text("utf-8").split() == ["0"] * len(EASY) + ["1"] * len(HARD)
    assert scores["macro-F1"] == 1


@pytest.mark.parametrize("variant", ["pimienta", "combined"])
def test_a_trained_classifier_finds_the_hard_words(kwic, records, cwi_set, tiny, tmp_path, variant):
    path, english = tmp_path / "cwi.json", ("--lang", "en", "--model", tiny)
    options = ("--variant", variant, "--dev", cwi_set, "--ablate", "-o", path)
    assert "length + embedding" in kwic("train", "cwi", cwi_set, *english, *options).stdout
    assert records("eval", "cwi", cwi_set, "--lang", "en", "--cwi", path)[0]["macro-F1"] == 1
    text = "We saw the perspicacity, the magnanimity and Mr Verisimilitude."
    (tmp_path / "known.txt").write_text("magnanimity\nsee", "utf-8")
    using = ("simplify", "-", *english, "--cwi", path, "--known", tmp_path / "known.txt")
    assert marked(records(*using, stdin=text)[0]) == {"perspicacity"}
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"bias": -1e4}), "utf-8")
    assert not marked(records(*using, stdin=text)[0])  # so not from the cache
    assert "trained for 'en'" in kwic("eval", "cwi", cwi_set, "--cwi", path, status=1).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "no classifier"), ("[1]", "damaged"), ('{"format": 99}', "another version")],
)
def test_an_unusable_classifier_is_named(kwic, tmp_path, content, message):
    if content:
        (tmp_path / "x.json").write_text(content, "utf-8")
    options = ("--lang", "en", "--cwi", tmp_path / "x.json")
    assert message in kwic("simplify", "-", *options, stdin="A dog.", status=1).stderr


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (row("A dog.", "dog", 0) + "no columns\n", "line 2"),
        (row("A dog.", "dog", "yes"), "0 or 1"),
        (row("A dog.", "dog", 0), "needs both"),
    ],
)
def test_a_bad_training_set_writes_nothing(kwic, tmp_path, content, message):
    (tmp_path / "set.tsv").write_text(content, "utf-8")
    result = kwic("train", "cwi", tmp_path / "set.tsv", "-o", tmp_path / "out", status=1)
    assert message in result.stderr
    assert not (tmp_path / "out").exists()


def test_levels_are_learnt_from_the_users_list(kwic, records, add_text, tiny, tmp_path):
    lines = [f"They saw the {word}." for word in [*EASY, "cat", "apple"]]
    add_text("\n".join(lines), lang="en")
    graded = ["word,level", "see,A1", "dog,C2", *(f"{w},A2" for w in EASY if w != "dog")]
    (tmp_path / "list.csv").write_text("\n".join(graded), "utf-8")
    folder = tmp_path / "levels"
    options = ("--model", tiny, "--graded-list", tmp_path / "list.csv", "-o", folder)
    result = kwic("train", "levels", *options, "--epochs", 80, "--learning-rate", 0.02)
    # Two sentences have an unlisted word, and two only words that are held out.
    assert "Trained on 6 sentences, and scored on 3 lemmas" in result.stderr
    assert {path.suffix for path in folder.iterdir()} <= {".json", ".safetensors", ".txt"}
    using = ("--lang", "en", "--model", tiny, "--method", "degraeuwe", "--cwi", folder)
    dog, house = records("simplify", "-", *using, stdin="They saw the dog. They saw the house.")
    assert [word["level"] for word in dog["changes"] + dog["hard"]] == ["C2"]
    assert (marked(dog), marked(house)) == ({"dog"}, set())
    assert "exists" in kwic("train", "levels", *options, status=1).stderr
