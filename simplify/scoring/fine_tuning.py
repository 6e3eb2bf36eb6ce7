"""Fine-tunes the encoder to give each piece a label, as in token classification."""

import random
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import torch

from index import progress
from index.batches import batched
from simplify.scoring.devices import resolved
from simplify.scoring.model_files import model_folder
from simplify.scoring.passes import Batch, Pass, padded
from simplify.scoring.scorer import Scorer
from simplify.scoring.torch_encoder import TorchEncoder, device_errors

UNLABELLED = -100  # what torch's loss passes over
_WEIGHT_DECAY = 0.01  # Degraeuwe and Saggion's
_BATCH = 16


class Example(NamedTuple):
    pieces: list[int]
    labels: list[int]


class Head(NamedTuple):
    weights: list[list[float]]  # (labels, hidden)
    biases: list[float]


class TrainableScorer(Scorer):
    """Its model is in torch, and is its own: training changes it."""

    @cached_property
    def encoder(self) -> TorchEncoder:
        return TorchEncoder(model_folder(self.model), resolved(self.device), training=True)


def fine_tune(
    encoder: TorchEncoder,
    examples: Sequence[Example],
    labels: int,
    epochs: int,
    rate: float,
    seed: int,
) -> Head:
    """Changes the encoder in place, except for its pieces' embeddings.

    Those are most of a multilingual model, and a short training would reach few of them.
    """
    torch.manual_seed(seed)
    model = encoder.network.model.float().train()  # cpu-bf16 has rounded its layers
    model.get_input_embeddings().requires_grad_(False)
    head = torch.nn.Linear(encoder.width, labels, device=encoder.device)
    learning = [p for p in (*model.base_model.parameters(), *head.parameters()) if p.requires_grad]
    optimiser = torch.optim.AdamW(learning, rate, weight_decay=_WEIGHT_DECAY, fused=True)
    batches = _batches(examples, epochs, random.Random(seed))
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
    with progress.task("Training", len(batches)) as advance:
        for batch in batches:
            with device_errors():
                _loss(encoder, head, batch).backward()
                torch.nn.utils.clip_grad_norm_(learning, 1)
                optimiser.step()
            schedule.step()
            optimiser.zero_grad()
            advance(1)
    model.eval()
    return Head(head.weight.tolist(), head.bias.tolist())


def _batches(examples: Sequence[Example], epochs: int, drawn: random.Random) -> list[list[Example]]:
    """Each holds examples of like length, to waste little on padding."""
    batches = []
    for _ in range(epochs):
        order = sorted(examples, key=lambda example: (len(example.pieces), drawn.random()))
        epoch = list(batched(order, _BATCH))
        batches += drawn.sample(epoch, len(epoch))
    return batches


def _loss(encoder: TorchEncoder, head: torch.nn.Linear, batch: Sequence[Example]) -> torch.Tensor:
    rows = Batch.of([Pass(example.pieces, 0, []) for example in batch], encoder.tokenizer.padding)
    states = encoder.network.last_layer(encoder.tensor(rows.pieces), encoder.tensor(rows.texts))
    wanted = encoder.tensor(padded([example.labels for example in batch], UNLABELLED))
    return torch.nn.functional.cross_entropy(head(states.float()).flatten(0, 1), wanted.flatten())
