"""The only code that knows torch, transformers or the device."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForMaskedLM, AutoTokenizer
from transformers.utils import logging

from index.errors import ModelError
from simplify.scoring.passes import Pass, Prediction

# Pieces in one batch. On a CPU, larger batches leave the cache and are no faster.
_BATCH_PIECES = {"cpu": 1024, "mps": 8192, "cuda": 65536}


def choose_device(name: str) -> torch.device:
    available = {"cuda": torch.cuda.is_available(), "mps": torch.mps.is_available(), "cpu": True}
    if name == "auto":
        name = next(kind for kind, present in available.items() if present)
    if not available[name]:
        raise ModelError(f"PyTorch finds no {name} device here. Use --device cpu.")
    return torch.device(name)


class Encoder:
    def __init__(self, folder: Path, device: str) -> None:
        self.device = choose_device(device)
        self.batch_pieces = _BATCH_PIECES[self.device.type]
        dtype = torch.float16 if self.device.type == "cuda" else torch.float32
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True)
            model = AutoModelForMaskedLM.from_pretrained(folder, dtype=dtype, local_files_only=True)
        except (OSError, ValueError) as error:
            raise ModelError(f"{folder} holds no usable masked model: {error}") from error
        self._model = model.to(self.device).eval()
        self._positions = torch.empty(0)
        model.base_model.register_forward_hook(self._keep_masked)

    def _keep_masked(self, module: Any, inputs: Any, output: Any) -> None:
        """Cuts (batch, pieces, hidden) to (batch, 1, hidden) before the costly output layer."""
        hidden = output.last_hidden_state
        output.last_hidden_state = hidden[torch.arange(len(hidden)), self._positions, None]

    def predict(self, passes: Sequence[Pass]) -> list[Prediction]:
        """In the order given. Batches hold passes of like length, to waste little on padding."""
        order = sorted(range(len(passes)), key=lambda i: -len(passes[i].pieces))
        done: dict[int, Prediction] = {}
        while len(done) < len(order):
            size = max(1, self.batch_pieces // len(passes[order[len(done)]].pieces))
            batch = order[len(done) : len(done) + size]
            try:
                done.update(zip(batch, self._run([passes[i] for i in batch]), strict=True))
            except torch.OutOfMemoryError as error:
                if len(batch) == 1:
                    raise ModelError(
                        "The GPU has too little free memory. Use --device cpu."
                    ) from error
                self.batch_pieces = len(batch) // 2 * len(passes[batch[0]].pieces)
        return [done[i] for i in range(len(passes))]

    @torch.inference_mode()
    def _run(self, batch: Sequence[Pass]) -> list[Prediction]:
        padding = self.tokenizer.pad_token_id
        pieces = self._pad([p.pieces for p in batch], padding)  # (batch, pieces)
        self._positions = torch.tensor([p.position for p in batch], device=self.device)
        logits = self._model(input_ids=pieces, attention_mask=pieces != padding).logits
        log_probabilities = logits[:, 0].float().log_softmax(-1)  # (batch, vocabulary)
        wanted = log_probabilities.gather(1, self._pad([p.wanted for p in batch], 0)).tolist()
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

    def _pad(self, rows: Sequence[list[int]], value: int) -> torch.Tensor:
        width = max(map(len, rows))
        padded = [row + [value] * (width - len(row)) for row in rows]
        return torch.tensor(padded, dtype=torch.long, device=self.device)
