"""The exported network in ONNX Runtime, which starts without torch or transformers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from index.errors import ModelError
from simplify.scoring.encoder import Encoder, OutOfMemory
from simplify.scoring.exports import PROBE, exported
from simplify.scoring.passes import Batch
from simplify.scoring.tokenizer import Tokenizer


class OnnxEncoder(Encoder):
    batch_pieces = 512  # larger batches leave the processor's cache

    def __init__(self, model: Path) -> None:
        folder = exported(model)
        try:
            self._session = _session(folder / "model.onnx", careful=_overflows(folder))
            self.tokenizer = Tokenizer.load(folder)
        except Exception as error:  # neither library has a narrower class
            remedy = f"If {folder} is damaged, delete it, and it is made again."
            raise ModelError(f"The masked model did not load: {error}\n{remedy}") from error
        self.width = self._session.get_outputs()[0].shape[-1]

    def run(self, batch: Batch, outputs: Sequence[str]) -> list[NDArray[Any]]:
        try:
            return list(self._session.run(outputs, batch._asdict()))
        except Exception as error:
            if "alloc" in str(error):
                raise OutOfMemory from error
            raise ModelError(f"The masked model failed: {error}") from error


def _overflows(folder: Path) -> bool:
    """An x86 CPU without VNNI instructions adds products in 16 bits, unless told to be careful."""
    ones = np.ones((PROBE, PROBE), np.float32)
    (sums,) = _session(folder / "probe.onnx", careful=False).run(None, {"ones": ones})
    return not np.allclose(sums, PROBE)


def _session(path: Path, careful: bool) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3  # errors only
    options.enable_mem_pattern = False  # batches differ in shape
    options.add_session_config_entry("session.x64quantprecision", str(int(careful)))
    return onnxruntime.InferenceSession(
        path,
        options,
        ["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # slower than the two steps that it joins
    )
