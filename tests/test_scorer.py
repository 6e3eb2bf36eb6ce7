"""The batched scorer against plain transformers, and without its models."""

import socket
import subprocess
import sys

import pytest
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer, BertConfig, BertForMaskedLM, BertModel

from index.annotate.pipelines import pipeline_location
from index.errors import ModelError
from kwic.corpora import sample_folders
from simplify.scoring import devices, exports
from simplify.scoring.devices import resolved
from simplify.scoring.model_files import DEFAULT_MODEL, model_folder
from simplify.scoring.onnx_encoder import OnnxEncoder
from simplify.scoring.scorer import Gap, Scorer

GAPS = [
    Gap("La capital de Francia es", ".", ["París", "Madrid"], 3),
    Gap("Por la mañana siempre bebo una taza de", " con leche.", ["café", "piedra"]),
    Gap("Un", " ladra.", ["perro"]),
]


@pytest.fixture(scope="module")
def scorer():
    return Scorer(device="cpu")


@pytest.fixture(scope="module")
def exact():
    return Scorer(device="cpu-fp32")


def first_pieces(fillings):
    return [scores[0] for filling in fillings for scores in filling.scores.values()]


def test_scores_equal_a_plain_forward_pass(exact):
    tokenizer = AutoTokenizer.from_pretrained(model_folder(DEFAULT_MODEL))
    model = AutoModelForMaskedLM.from_pretrained(model_folder(DEFAULT_MODEL))
    pieces = tokenizer(
        "Por la mañana siempre bebo una taza de <mask> con leche.", return_tensors="pt"
    )
    with torch.no_grad():
        logits = model(**pieces).logits[pieces["input_ids"] == tokenizer.mask_token_id][0]
    expected = logits.log_softmax(-1)[tokenizer.convert_tokens_to_ids("▁café")].item()
    assert exact.fill(GAPS)[1].scores["café"] == pytest.approx([expected], abs=1e-3)


def test_the_export_scores_nearly_as_the_model(scorer, exact):
    assert first_pieces(scorer.fill(GAPS)) == pytest.approx(first_pieces(exact.fill(GAPS)), abs=0.5)
    assert [*scorer.fill(GAPS)[0].suggestions][:2] == [*exact.fill(GAPS)[0].suggestions][:2]


def test_the_export_splits_our_languages_as_the_model_does(scorer, exact):
    texts = [path.read_text("utf-8") for f in sample_folders().values() for path in f.glob("*1*")]
    ours, full = (
        [each.tokens for each in s.tokenizer.encode([*texts, "½ € «ß» 😀"])]
        for s in (scorer, exact)
    )
    assert len(ours) > 10
    assert ours == full
    assert scorer.fill([Gap("Dijo 你好 y", ".", ["salió", "привет"])])[0].scores["salió"][0] > -12


def test_a_gap_scores_the_same_in_any_batch(scorer):
    alone = [scorer.fill([gap])[0] for gap in GAPS]
    assert first_pieces(scorer.fill(GAPS)) == pytest.approx(first_pieces(alone), abs=1e-4)


def test_a_batch_is_halved_when_memory_runs_out(exact, monkeypatch):
    expected, run, sizes = first_pieces(exact.fill(GAPS * 4)), exact.encoder.network, []

    def small_card(pieces, *others):
        sizes.append(len(pieces))
        if len(pieces) > 4:
            raise torch.OutOfMemoryError
        return run(pieces, *others)

    monkeypatch.setattr(exact.encoder, "network", small_card)
    monkeypatch.setattr(exact.encoder, "batch_pieces", 10_000)
    assert first_pieces(exact.fill(GAPS * 4)) == pytest.approx(expected, abs=1e-3)
    assert sizes[:3] == [12, 6, 3]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
def test_cuda_agrees_with_the_cpu(exact):
    assert resolved("auto") == "cuda"
    on_card = first_pieces(Scorer(device="cuda").fill(GAPS))
    assert on_card == pytest.approx(first_pieces(exact.fill(GAPS)), abs=0.1)


def test_a_cpu_page_imports_neither_torch_nor_the_tagger(kwic):
    kwic("arancel", "--simplify", "--no-cache", "--device", "cpu")
    command = [sys.executable, "-X", "importtime", "-m", "kwic", "arancel", "-s", "--device", "cpu"]
    imports = subprocess.run(command, capture_output=True, check=True).stderr.decode().split()
    assert "onnxruntime" in imports
    assert not {"torch", "transformers", "spacy"} & set(imports)


def test_an_export_follows_its_model(tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(exports, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(exports, "_export", lambda model, folder: made.append(folder))
    (model := tmp_path / "modèle").mkdir()
    (model / "model.safetensors").write_bytes(b"one")
    first = exports.exported(model)
    assert (exports.exported(model), len(made)) == (first, 1)
    with pytest.raises(ModelError, match="is damaged, delete it"):
        OnnxEncoder(model)
    (model / "model.safetensors").write_bytes(b"another")
    assert (exports.exported(model).exists(), first.exists(), len(made)) == (True, False, 2)
    other = exports.exported(model.rename(tmp_path / "other"))
    assert (other.exists(), len([*first.parent.glob("*/model")])) == (True, 1)


def test_a_folder_without_a_model_leaves_no_export(tmp_path, monkeypatch):
    monkeypatch.setattr(exports, "cache_folder", lambda: tmp_path)
    with pytest.raises(ModelError, match="holds no usable masked model"):
        exports.exported(tmp_path)
    assert not [path for path in (tmp_path / "exports").iterdir() if path.is_dir()]


@pytest.mark.parametrize(
    ("kind", "cause"), [(BertModel, "weights"), (BertForMaskedLM, "tokenizer")]
)
def test_a_model_with_parts_missing_is_refused(tmp_path, kind, cause):
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    kind(BertConfig(vocab_size=100, **sizes)).save_pretrained(tmp_path)
    with pytest.raises(ModelError, match=f"no usable masked model.*{cause}"):
        Scorer(str(tmp_path), "cpu-fp32").fill(GAPS)


@pytest.mark.parametrize(
    ("complaint", "message"),
    [("MPS backend out of memory", "too little"), ("CUDA error: no kernel image", "kernel image")],
)
def test_a_cards_failure_names_the_remedy(exact, monkeypatch, complaint, message):
    def fail(*_):
        raise RuntimeError(complaint)

    monkeypatch.setattr(exact.encoder, "network", fail)
    with pytest.raises(ModelError, match=f"(?s){message}.*--device cpu"):
        exact.fill(GAPS[:1])


def test_a_model_that_is_here_needs_no_network(scorer, monkeypatch):
    scorer.fill(GAPS)
    devices._load.cache_clear()
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("used the network"))
    assert "Paris" in " ".join(Scorer(device="cpu").fill(GAPS)[0].suggestions).replace("í", "i")


def test_a_missing_masked_model_says_how_to_supply_it(tmp_path, monkeypatch):
    monkeypatch.setattr("simplify.scoring.model_files.cache_folder", lambda: tmp_path)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(ModelError, match="--model FOLDER"):
        model_folder(DEFAULT_MODEL)


def test_a_missing_tagger_says_how_to_supply_it(tmp_path, monkeypatch):
    failed = subprocess.CompletedProcess([], 1, "", "Traceback\nno route to host")
    monkeypatch.setattr("index.annotate.pipelines.cache_folder", lambda: tmp_path)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(ModelError, match=r"no route to host.*spacy download xx_news"):
        pipeline_location("xx_news")
