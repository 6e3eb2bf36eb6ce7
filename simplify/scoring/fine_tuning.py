"""Fine-tunes the encoder to give each piece a label, as in token classification."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from index import progress
from index.errors import ModelError
from simplify.scoring.encoder import OUT_OF_MEMORY, Encoder
from simplify.scoring.passes import Pass

UNLABELLED = -100  # what torch's loss passes over
_WEIGHT_DECAY = 0.01  # Degraeuwe and Saggion's
_BATCH = 16


class Example(NamedTuple):
    pieces: list[int]
    labels: list[int]


class Head(NamedTuple):
    weights: list[list[float]]  # (labels, hidden)
    biases: list[float]


def fine_tune(
    encoder: Encoder, examples: Sequence[Example], labels: int, epochs: int, rate: float, seed: int
) -> Head:
    """Changes the encoder in place, except for its pieces' embeddings.

    Those are most of a multilingual model, and a short training would reach few of them.
    """
    torch.manual_seed(seed)
    model = encoder.model.float().train()
    model.get_input_embeddings().requires_grad_(False)
    head = torch.nn.Linear(encoder.width, labels, device=encoder.device)
    learning = [p for p in (*model.base_model.parameters(), *head.parameters()) if p.requires_grad]
    optimiser = torch.optim.AdamW(learning, rate, weight_decay=_WEIGHT_DECAY, fused=True)
    batches = _batches(examples, epochs, random.Random(seed))
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
    with progress.task("Training", len(batches)) as advance:
        for batch in batches:
            try:
                _loss(encoder, head, batch).backward()
                torch.nn.utils.clip_grad_norm_(learning, 1)
                optimiser.step()
            except torch.OutOfMemoryError as error:
                raise ModelError(OUT_OF_MEMORY) from error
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
        epoch = [order[i : i + _BATCH] for i in range(0, len(order), _BATCH)]
        batches += drawn.sample(epoch, len(epoch))
    return batches


def _loss(encoder: Encoder, head: torch.nn.Linear, batch: Sequence[Example]) -> torch.Tensor:
    states = encoder.last_layer([Pass(example.pieces, 0, []) for example in batch])
    wanted = encoder.pad([example.labels for example in batch], UNLABELLED)  # (batch, pieces)
    return torch.nn.functional.cross_entropy(head(states.float()).flatten(0, 1), wanted.flatten())


def save(encoder: Encoder, folder: Path) -> None:
    """As safetensors, which hold no code."""
    encoder.model.save_pretrained(folder)
    encoder.tokenizer.save_pretrained(folder)
