"""The network in torch: for a GPU, for training, and as the reference for the exported one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Any

import torch
from numpy.typing import NDArray

from index.errors import ModelError, first_line
from simplify.scoring.encoder import OUTPUTS, Encoder, OutOfMemory
from simplify.scoring.network import Network
from simplify.scoring.passes import Batch

# On a CPU, larger batches leave the cache and are no faster.
_BATCH_PIECES = {"cpu": 1024, "mps": 8192, "cuda": 32768}


def _use_bfloat16(layers: Any) -> None:
    """For their products only. The output layer's large scores need every digit."""
    layers.forward = torch.autocast("cpu")(layers.forward)
    for module in layers.modules():
        if isinstance(module, torch.nn.Linear):
            module.bfloat16()  # or autocast would convert its weights for every batch


@contextmanager
def device_errors() -> Iterator[None]:
    """Only some of a GPU's complaints about memory are torch's `OutOfMemoryError`."""
    try:
        yield
    except RuntimeError as error:
        cause = first_line(error)
        if isinstance(error, torch.OutOfMemoryError) or re.search("memory|ALLOC_FAILED", cause):
            raise OutOfMemory from error
        raise ModelError(f"PyTorch failed: {cause}\nOn a GPU, try --device cpu.") from error


class TorchEncoder(Encoder):
    def __init__(self, folder: Path, device: str, training: bool = False) -> None:
        kind = device.partition("-")[0]
        if not getattr(torch, kind).is_available():
            raise ModelError(f"PyTorch finds no {kind} device here. Use --device cpu.")
        self.device = torch.device(kind)
        half = device in ("cuda", "cpu-fp16") and not training
        self.network = Network(folder, torch.float16 if half else torch.float32)
        with device_errors():
            self.network.to(self.device)
        if device == "cpu-bf16":
            _use_bfloat16(self.network.model.base_model)
        self.tokenizer = self.network.tokenizer
        self.width = self.network.model.config.hidden_size
        self.batch_pieces = _BATCH_PIECES[kind]
        self._running = Lock()  # neither the network's hook nor MPS bears two threads

    @torch.inference_mode()
    def run(self, batch: Batch, outputs: Sequence[str]) -> list[NDArray[Any]]:
        with self._running, device_errors():
            results = dict(zip(OUTPUTS, self.network(*map(self.tensor, batch)), strict=True))
            return [results[name].cpu().numpy() for name in outputs]

    def tensor(self, array: NDArray[Any]) -> torch.Tensor:
        return torch.from_numpy(array).to(self.device)
