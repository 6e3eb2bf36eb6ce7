"""Several processes that share one scorer, as on a machine with a GPU."""

import multiprocessing
import pickle

import pytest
import torch

import kwic
from index.errors import ModelError
from simplify.scoring.scorer import Scorer


@pytest.fixture
def found(monkeypatch):
    monkeypatch.setattr("kwic.simplifier._CHUNK", 8)
    monkeypatch.setattr("kwic.simplifier.Simplifier._workers", lambda *_: 2)
    return kwic.search("arancel")[:50]


def texts(found, **settings):
    return [result.text for _, result in found.simplified("B1", **settings)]


def test_workers_give_what_one_process_gives(found, monkeypatch):
    alone = list(found.simplified("B1", cache=False))
    monkeypatch.setattr("kwic.simplifier.Simplifier.compute", lambda *_: pytest.fail("not sent"))
    assert list(found.simplified("B1", parallel=True)) == alone
    assert list(found.simplified("B1")) == alone  # from the cache
    assert sum(bool(result.changes) for _, result in alone) > 10
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("step", ["loaded", "fill"])
def test_a_failing_model_stops_the_workers(found, monkeypatch, step):
    def fail(*_):
        raise ModelError("no card")

    monkeypatch.setattr(Scorer, step, fail)
    with pytest.raises(ModelError, match="no card"):
        texts(found, parallel=True)
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_gives_a_message(found, monkeypatch):
    def kill(self, gaps):
        for child in multiprocessing.active_children():
            child.kill()
        return [b"x" * 1_000_000]  # more than a pipe holds

    monkeypatch.setattr(Scorer, "fill", kill)
    with pytest.raises(ModelError, match="A process stopped"):
        texts(found, parallel=True)


def test_a_used_simplifier_can_go_to_another_process():
    simplifier = kwic.simplifier_for(cache=False)
    (result,) = simplifier.text("La planta local permitirá esquivar los aranceles.")
    assert list(pickle.loads(pickle.dumps(simplifier)).text(result.sentence)) == [result]


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
def test_cuda_makes_the_choices_of_full_precision(found):
    on_card, exact = texts(found, device="cuda", parallel=True), texts(found, device="cpu-fp32")
    assert sum(a != b for a, b in zip(on_card, exact, strict=True)) <= 1
