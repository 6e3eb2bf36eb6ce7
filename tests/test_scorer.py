"""The batched scorer against plain transformers, and without its models."""

import socket
import subprocess

import pytest
import torch
from transformers import AutoModelForMaskedLM

from index.annotate.pipelines import pipeline_location
from index.errors import ModelError
from simplify.scoring.model_files import DEFAULT_MODEL, model_folder
from simplify.scoring.scorer import Gap, Scorer

GAPS = [
    Gap("La capital de Francia es", ".", ["París", "Madrid"], 3),
    Gap("Por la mañana siempre bebo una taza de", " con leche.", ["café", "piedra"]),
    Gap("Un", " ladra.", ["perro"]),
]


@pytest.fixture(scope="module")
def scorer():
    return Scorer(device="cpu")


def first_pieces(fillings):
    return [scores[0] for filling in fillings for scores in filling.scores.values()]


def test_scores_equal_a_plain_forward_pass(scorer):
    tokenizer = scorer.encoder.tokenizer
    model = AutoModelForMaskedLM.from_pretrained(model_folder(DEFAULT_MODEL))
    pieces = tokenizer(
        "Por la mañana siempre bebo una taza de <mask> con leche.", return_tensors="pt"
    )
    with torch.no_grad():
        logits = model(**pieces).logits[pieces["input_ids"] == tokenizer.mask_token_id][0]
    expected = logits.log_softmax(-1)[tokenizer.convert_tokens_to_ids("▁café")].item()
    assert scorer.fill(GAPS)[1].scores["café"] == pytest.approx([expected], abs=1e-3)


def test_a_batch_is_halved_when_memory_runs_out(scorer, monkeypatch):
    expected, run, sizes = first_pieces(scorer.fill(GAPS * 4)), scorer.encoder._run, []

    def small_card(batch):
        sizes.append(len(batch))
        if len(batch) > 4:
            raise torch.OutOfMemoryError
        return run(batch)

    monkeypatch.setattr(scorer.encoder, "_run", small_card)
    monkeypatch.setattr(scorer.encoder, "batch_pieces", 10_000)
    assert first_pieces(scorer.fill(GAPS * 4)) == pytest.approx(expected, abs=1e-3)
    assert sizes[:3] == [12, 6, 3]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
def test_cuda_agrees_with_the_cpu(scorer):
    on_card = first_pieces(Scorer(device="cuda").fill(GAPS))
    assert on_card == pytest.approx(first_pieces(scorer.fill(GAPS)), abs=0.1)


def test_a_model_that_is_here_needs_no_network(scorer, monkeypatch):
    scorer.fill(GAPS)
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
