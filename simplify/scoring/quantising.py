"""Layers of 8-bit integers that take the place of a network's own, for ONNX Runtime."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.onnx.ops import symbolic

from simplify.scoring.network import Network

# A few of a layer's inputs are far larger than the rest, and would leave those no digits. Keeping
# this many exact cuts XLM-RoBERTa's mean error in a log probability from 0.86 to 0.11.
_EXACT_INPUTS = 16


def quantise(network: Network) -> None:
    model = network.model
    largest = _largest_inputs(network)
    for name, layer in _linear_layers(model).items():
        if layer is model.get_output_embeddings():
            model.set_submodule(name, Int8Linear(layer))
        elif name in largest:
            model.set_submodule(name, Int8Linear(layer, largest[name]))
    model.set_input_embeddings(Int8Embedding(model.get_input_embeddings()))


def _linear_layers(model: nn.Module) -> dict[str, nn.Linear]:
    return {name: m for name, m in model.named_modules() if isinstance(m, nn.Linear)}


def _largest_inputs(network: Network) -> dict[str, Tensor]:
    """For each layer of the encoder. They are the same in any text, so random pieces show them."""
    largest: dict[str, Tensor] = {}

    def watch(name: str, layer: nn.Linear) -> Any:
        def note(module: nn.Module, inputs: tuple[Tensor]) -> None:
            sizes = inputs[0].flatten(0, -2).square().mean(0)
            largest[name] = sizes.topk(min(_EXACT_INPUTS, len(sizes))).indices

        return layer.register_forward_pre_hook(note)

    hooks = [watch(*named) for named in _linear_layers(network.model).items()]
    common = min(5000, network.model.config.vocab_size)
    pieces = torch.randint(common, (16, 24), generator=torch.Generator().manual_seed(0))
    network.last_layer(pieces, torch.ones_like(pieces))
    for hook in hooks:
        hook.remove()
    return largest


def _steps(rows: Tensor) -> Tensor:
    """(…, 1): what one integer is worth in each row."""
    return (torch.maximum(rows.amax(-1, True), -rows.amin(-1, True)) + 1e-8) / 127


def _rounded(weights: Tensor) -> tuple[Tensor, Tensor]:
    """Integers and their steps. In parts, since a multilingual vocabulary's rows take 0.8 GB."""
    integers, steps = torch.empty_like(weights, dtype=torch.int8), _steps(weights)
    for first in range(0, len(weights), 1024):
        part = slice(first, first + 1024)
        integers[part] = (weights[part] / steps[part]).round()
    return integers, steps


class Int8Linear(nn.Module):
    """Each piece is scaled by itself, so a line's result does not depend on its batch."""

    def __init__(self, layer: nn.Linear, exact: Tensor | None = None) -> None:
        super().__init__()
        weights, self.exact, self.bias = layer.weight, exact, layer.bias
        if exact is not None:
            self.rounded = torch.ones(layer.in_features).index_fill(0, exact, 0)
            self.exact_weights = weights[:, exact].T.contiguous()
            weights = weights * self.rounded
        integers, steps = _rounded(weights)
        self.integers, self.steps = integers.T.contiguous(), steps[:, 0]
        self.one, self.zero_point = torch.tensor(1.0), torch.tensor(128, dtype=torch.uint8)

    def forward(self, inputs: Tensor) -> Tensor:
        """(…, in) to (…, out)."""
        rounded = inputs if self.exact is None else inputs * self.rounded
        steps = _steps(rounded)
        integers = symbolic(
            "QuantizeLinear",
            [rounded / steps, self.one, self.zero_point],
            dtype=torch.uint8,
            shape=inputs.shape,
        )
        outputs = steps * symbolic(
            "com.microsoft::MatMulIntegerToFloat",
            [integers, self.integers, self.one, self.steps, self.zero_point],
            dtype=torch.float32,
            shape=(*inputs.shape[:-1], len(self.steps)),
            version=1,
        )
        if self.exact is not None:
            outputs = outputs + inputs.index_select(-1, self.exact) @ self.exact_weights
        return outputs if self.bias is None else outputs + self.bias


class Int8Embedding(nn.Module):
    def __init__(self, layer: nn.Embedding) -> None:
        super().__init__()
        self.integers, self.steps = _rounded(layer.weight)

    def forward(self, pieces: Tensor) -> Tensor:
        rows = nn.functional.embedding
        return rows(pieces, self.integers).float() * rows(pieces, self.steps)
