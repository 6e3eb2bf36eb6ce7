"""Pairs, losses and embeddings against plain transformers."""

from functools import cache

import pytest
import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer

from simplify.scoring.embeddings import Span, embed
from simplify.scoring.losses import losses
from simplify.scoring.model_files import DEFAULT_MODEL, model_folder, monolingual_model
from simplify.scoring.pairs import Slot, suggest
from simplify.scoring.scorer import Scorer

BERT = monolingual_model("en")
SLOT = Slot("The cat ", "perched", " on the mat.")


@cache
def loaded(name):
    return Scorer(name, "cpu-fp32"), AutoModelForMaskedLM.from_pretrained(model_folder(name))


def own_tokenizer(name):
    return AutoTokenizer.from_pretrained(model_folder(name))


@pytest.fixture(scope="module", autouse=True)
def _free_the_models():
    yield
    loaded.cache_clear()


@pytest.mark.parametrize("name", [BERT, DEFAULT_MODEL])
@torch.no_grad()
def test_a_pair_is_framed_as_its_tokenizer_would(name):
    scorer, model = loaded(name)
    tokenizer = own_tokenizer(name)
    masked = f"The cat {tokenizer.mask_token} on the mat."
    inputs = tokenizer("".join(SLOT), masked, return_tensors="pt")
    scores = model(**inputs).logits[inputs["input_ids"] == tokenizer.mask_token_id][0]
    words = suggest([Slot("A ", "b", ""), SLOT], scorer, 40)[1]
    assert len(words) > 10
    for word, score in words.items():
        (piece,) = tokenizer(f" {word}", add_special_tokens=False)["input_ids"]
        assert score == pytest.approx(scores.log_softmax(-1)[piece].item(), abs=1e-3)


def test_the_same_share_is_masked_every_time_and_never_the_word(monkeypatch):
    scorer, _ = loaded(BERT)
    seen, predict = [], scorer.encoder.predict
    monkeypatch.setattr(scorer.encoder, "predict", lambda p: seen.append(p[-1]) or predict(p))
    suggest([SLOT], scorer, 5, 0.5)
    suggest([Slot("A b ", "c", " d."), SLOT], scorer, 5, 0.5)
    first, second = own_tokenizer(BERT).decode(seen[0].pieces).split("[SEP]")[:2]
    assert seen[0] == seen[1]
    assert (first.count("[MASK]"), second.count("[MASK]"), "perched" in first) == (3, 1, True)


@torch.no_grad()
def test_the_loss_masks_each_piece_in_turn():
    scorer, model = loaded(BERT)
    tokenizer, texts = own_tokenizer(BERT), ["The cat sat down.", "The cat ate down."]
    expected = []
    for text in texts:
        pieces = tokenizer(text, return_tensors="pt")["input_ids"]
        gaps = torch.eye(pieces.shape[1], dtype=torch.bool)[1:-1]
        masked = torch.where(gaps, tokenizer.mask_token_id, pieces)
        expected.append(model(masked, labels=torch.where(gaps, pieces, -100)).loss.item())
    assert losses(texts, scorer) == pytest.approx(expected, abs=1e-3)


@torch.no_grad()
def test_an_embedding_is_the_mean_of_the_words_pieces():
    scorer, model = loaded(BERT)
    inputs = own_tokenizer(BERT)("The tariffs rose.", return_tensors="pt")
    inside = [i for i, word in enumerate(inputs.word_ids()) if word == 1]
    expected = model.base_model(**inputs).last_hidden_state[0, inside].mean(0).numpy()
    far = "word " * 600 + "end"
    vectors = embed([Span(far, 3000, 3003), Span("The tariffs rose.", 4, 11)], scorer)
    assert len(inside) > 1
    assert vectors[1] == pytest.approx(expected, abs=1e-3)
    assert vectors[0].any()


@pytest.mark.parametrize("device", ["cpu", "cpu-bf16", "cpu-fp16"])
def test_less_precision_gives_nearly_the_same_pairs_and_embeddings(device):
    exact, quick = loaded(BERT)[0], Scorer(BERT, device)
    (best,), (near,) = suggest([SLOT], exact, 3), suggest([SLOT], quick, 10)
    assert {word: near[word] for word in best} == pytest.approx(best, abs=0.3)
    (one,), (other,) = (embed([Span("The tariffs rose.", 4, 11)], s) for s in (exact, quick))
    assert one @ other / ((one @ one) * (other @ other)) ** 0.5 > 0.995
