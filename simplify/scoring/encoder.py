"""The only code that knows torch, transformers or the device."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForMaskedLM, AutoTokenizer
from transformers.utils import logging

from index.errors import ModelError
from simplify.scoring.passes import Pass, Prediction

Result = TypeVar("Result")

# Pieces in one batch. On a CPU, larger batches leave the cache and are no faster.
_BATCH_PIECES = {"cpu": 1024, "mps": 8192, "cuda": 65536}
OUT_OF_MEMORY = "The GPU has too little free memory. Use --device cpu."


def choose_device(name: str) -> torch.device:
    available = {"cuda": torch.cuda.is_available(), "mps": torch.mps.is_available(), "cpu": True}
    if name == "auto":
        name = next(kind for kind, present in available.items() if present)
    if not available[name]:
        raise ModelError(f"PyTorch finds no {name} device here. Use --device cpu.")
    return torch.device(name)


def _use_bfloat16(layers: Any) -> None:
    """For their products only. The output layer's large scores need every digit."""
    layers.forward = torch.autocast("cpu")(layers.forward)
    for module in layers.modules():
        if isinstance(module, torch.nn.Linear):
            module.bfloat16()  # or autocast would convert its weights for every batch


class Encoder:
    def __init__(self, folder: Path, device: str) -> None:
        self.device = choose_device(device.removesuffix("-bf16"))
        self.batch_pieces = _BATCH_PIECES[self.device.type]
        dtype = torch.float16 if self.device.type == "cuda" else torch.float32
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self.tokenizer: Any = AutoTokenizer.from_pretrained(folder, local_files_only=True)
            model = AutoModelForMaskedLM.from_pretrained(folder, dtype=dtype, local_files_only=True)
        except (OSError, ValueError) as error:
            raise ModelError(f"{folder} holds no usable masked model: {error}") from error
        self.model = model.to(self.device).eval()
        self.width: int = model.config.hidden_size
        if device == "cpu-bf16":
            _use_bfloat16(model.base_model)
        self._positions = torch.empty(0)
        model.base_model.register_forward_hook(self._keep_masked)

    def _keep_masked(self, module: Any, inputs: Any, output: Any) -> None:
        """Cuts (batch, pieces, hidden) to (batch, 1, hidden) before the costly output layer."""
        hidden = output.last_hidden_state
        output.last_hidden_state = hidden[torch.arange(len(hidden)), self._positions, None]

    def predict(self, passes: Sequence[Pass]) -> list[Prediction]:
        return self._in_batches(passes, self._run)

    def states(self, rows: Sequence[list[int]]) -> list[NDArray[np.float32]]:
        """The last layer for each row of pieces: (pieces, hidden)."""
        return self._in_batches([Pass(row, 0, []) for row in rows], self._read)

    def _in_batches(
        self, passes: Sequence[Pass], run: Callable[[Sequence[Pass]], list[Result]]
    ) -> list[Result]:
        """In the order given. Batches hold passes of like length, to waste little on padding."""
        order = sorted(range(len(passes)), key=lambda i: -len(passes[i].pieces))
        done: dict[int, Result] = {}
        while len(done) < len(order):
            size = max(1, self.batch_pieces // len(passes[order[len(done)]].pieces))
            batch = order[len(done) : len(done) + size]
            try:
                done.update(zip(batch, run([passes[i] for i in batch]), strict=True))
            except torch.OutOfMemoryError as error:
                if len(batch) == 1:
                    raise ModelError(OUT_OF_MEMORY) from error
                self.batch_pieces = len(batch) // 2 * len(passes[batch[0]].pieces)
        return [done[i] for i in range(len(passes))]

    def _inputs(self, batch: Sequence[Pass]) -> dict[str, torch.Tensor]:
        """Each is (batch, pieces)."""
        padding = self.tokenizer.pad_token_id
        pieces = self.pad([p.pieces for p in batch], padding)
        inputs = {"input_ids": pieces, "attention_mask": pieces != padding}
        if "token_type_ids" in self.tokenizer.model_input_names:
            types = [[int(0 < p.second <= i) for i in range(len(p.pieces))] for p in batch]
            inputs["token_type_ids"] = self.pad(types, 0)
        return inputs

    def last_layer(self, batch: Sequence[Pass]) -> Any:
        """(batch, pieces, hidden). Calling `forward` itself goes past the hook that cuts it."""
        return self.model.base_model.forward(**self._inputs(batch)).last_hidden_state

    @torch.inference_mode()
    def _read(self, batch: Sequence[Pass]) -> list[NDArray[np.float32]]:
        states = self.last_layer(batch).float().cpu().numpy()
        return [rows[: len(p.pieces)] for p, rows in zip(batch, states, strict=True)]

    @torch.inference_mode()
    def _run(self, batch: Sequence[Pass]) -> list[Prediction]:
        self._positions = torch.tensor([p.position for p in batch], device=self.device)
        logits = self.model(**self._inputs(batch)).logits
        log_probabilities = logits[:, 0].float().log_softmax(-1)  # (batch, vocabulary)
        wanted = log_probabilities.gather(1, self.pad([p.wanted for p in batch], 0)).tolist()
        top = log_probabilities.topk(max(p.top for p in batch))
        return [
            Prediction(
                dict(zip(p.wanted, scores, strict=False)),
                dict(zip(ids[: p.top], best, strict=False)),
            )
            for p, scores, ids, best in zip(
                batch, wanted, top.indices.tolist(), top.values.tolist(), strict=True
            )
        ]

    def pad(self, rows: Sequence[list[int]], value: int) -> torch.Tensor:
        width = max(map(len, rows))
        padded = [row + [value] * (width - len(row)) for row in rows]
        return torch.tensor(padded, dtype=torch.long, device=self.device)
