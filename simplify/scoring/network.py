"""The adapter for transformers: what we ask of a masked model, for torch to run or to export."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForMaskedLM, AutoTokenizer
from transformers.utils import logging

from index.errors import ModelError
from simplify.scoring.tokenizer import Tokenizer


class Network(torch.nn.Module):
    def __init__(self, folder: Path, dtype: torch.dtype = torch.float32) -> None:
        super().__init__()
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            own: Any = AutoTokenizer.from_pretrained(folder, local_files_only=True)
            loaded: Any = AutoModelForMaskedLM.from_pretrained(
                folder, dtype=dtype, local_files_only=True, output_loading_info=True
            )
            self.model, report = loaded
            # transformers would make up what is missing, and the scores would be noise.
            if report["missing_keys"]:
                raise ValueError(f"it lacks weights such as {min(report['missing_keys'])}")
            if len(own) < self.model.config.vocab_size // 2:
                raise ValueError("its tokenizer's files are missing")
            if None in (own.mask_token_id, own.pad_token_id):
                raise ValueError("its tokenizer has no mask or no padding")
            self.tokenizer = Tokenizer(own.backend_tokenizer, own.mask_token_id, own.pad_token_id)
        except Exception as error:  # each architecture and file format has its own
            raise ModelError(f"{folder} holds no usable masked model: {error}") from error
        self._own_tokenizer = own
        self._typed = "token_type_ids" in own.model_input_names
        self.eval()

    def forward(
        self, pieces: Tensor, texts: Tensor, positions: Tensor, wanted: Tensor, ranks: Tensor
    ) -> tuple[Tensor, ...]:
        """From a `Batch`: states (passes, pieces, hidden), the log probabilities (passes, wanted),
        and the best ones and their pieces, both (passes, top)."""
        states: list[Tensor] = []

        def keep_masked(module: Any, inputs: Any, output: Any) -> None:
            """Only the masks go through the costly output layer, as (1, passes, hidden)."""
            states.append(output.last_hidden_state)
            rows = torch.arange(pieces.shape[0], device=pieces.device)
            output.last_hidden_state = states[0][rows, positions][None]

        with self.model.base_model.register_forward_hook(keep_masked):
            logits = self.model(**self._inputs(pieces, texts)).logits[0]
        scores = logits.float().log_softmax(-1)  # (passes, vocabulary)
        return states[0].float(), scores.gather(1, wanted), *scores.topk(ranks.shape[0])

    def last_layer(self, pieces: Tensor, texts: Tensor) -> Any:
        """(passes, pieces, hidden), without the output layer."""
        return self.model.base_model(**self._inputs(pieces, texts)).last_hidden_state

    def _inputs(self, pieces: Tensor, texts: Tensor) -> dict[str, Tensor]:
        types = {"token_type_ids": (texts == 2).long()} if self._typed else {}
        return {"input_ids": pieces, "attention_mask": texts > 0, **types}

    def save(self, folder: Path) -> None:
        """As safetensors, which hold no code."""
        self.model.save_pretrained(folder)
        self._own_tokenizer.save_pretrained(folder)
