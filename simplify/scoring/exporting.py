"""Writes a masked model as an 8-bit ONNX graph: `python -m simplify.scoring.exporting FROM TO`.

It has a process of its own, so that torch and the full weights leave memory afterwards.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import torch

from index.errors import ModelError, first_line
from simplify.scoring.encoder import OUTPUTS
from simplify.scoring.exports import PROBE
from simplify.scoring.network import Network
from simplify.scoring.passes import Batch, Pass
from simplify.scoring.quantising import Int8Linear, quantise
from simplify.scoring.trimming import trim


@torch.no_grad()
def export(source: Path, destination: Path) -> None:
    network = Network(source).requires_grad_(False)
    network.model.set_attn_implementation("eager")  # the plainest graph
    trim(network)
    quantise(network)
    # All sizes differ and are above 1, or the tracer would take them for fixed or for equal.
    passes = [Pass([5] * length, 1, [5] * 4, 2, 3) for length in (7, 6, 5)]
    example = tuple(map(torch.from_numpy, Batch.of(passes, network.tokenizer.padding)))
    _write(network, example, Batch._fields, OUTPUTS, destination / "model.onnx")
    network.tokenizer.save(destination)
    # A sum of the largest products, by which `onnx_encoder.py` tells whether a CPU overflows
    probe = torch.nn.Linear(PROBE, PROBE, bias=False)
    probe.weight.fill_(1)
    ones = (torch.ones(PROBE // 2, PROBE),)
    _write(Int8Linear(probe), ones, ["ones"], ["sums"], destination / "probe.onnx")


def _write(
    module: torch.nn.Module,
    example: tuple[torch.Tensor, ...],
    inputs: Sequence[str],
    outputs: Sequence[str],
    path: Path,
) -> None:
    torch.onnx.export(
        module.eval(),
        example,
        path,
        input_names=inputs,
        output_names=outputs,
        dynamic_shapes=[[torch.export.Dim.AUTO] * tensor.ndim for tensor in example],
        opset_version=21,
        dynamo=True,
        external_data=True,  # so that the weights are mapped, not read
        verbose=False,
    )


if __name__ == "__main__":
    try:
        export(Path(sys.argv[1]), Path(sys.argv[2]))
    except Exception as error:
        cause: BaseException = error
        while cause.__cause__ and not isinstance(cause, ModelError):  # the exporter wraps them
            cause = cause.__cause__
        sys.exit(first_line(cause) or repr(cause))
