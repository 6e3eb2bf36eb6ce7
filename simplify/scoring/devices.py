"""Which encoder runs a model on a device."""

import ctypes
import platform
import runpy
import sys
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from index import progress
from index.errors import InputError
from simplify.scoring.model_files import model_folder

if TYPE_CHECKING:
    from simplify.scoring.encoder import Encoder

# "cpu" is the 8-bit export. The other three for a CPU run the model in torch at that precision.
DEVICES = ("auto", "cpu", "cuda", "mps", "cpu-fp32", "cpu-bf16", "cpu-fp16")

_loading = Lock()


@cache
def resolved(device: str) -> str:
    """What "auto" means here."""
    if device not in DEVICES:
        raise InputError(f"'{device}' is not one of the devices {', '.join(DEVICES)}.")
    if device != "auto":
        return device
    if not may_be_gpu(device):
        return "cpu"
    import torch

    return "cuda" if torch.cuda.is_available() else "mps" if torch.mps.is_available() else "cpu"


@cache
def may_be_gpu(device: str) -> bool:
    """By torch's build and the driver. Importing it only to hear "no" would take seconds."""
    if device != "auto":
        return not device.startswith("cpu")
    if sys.platform == "darwin":
        return platform.machine() == "arm64"
    spec = find_spec("torch")
    assert spec and spec.origin
    build = runpy.run_path(str(Path(spec.origin).with_name("version.py")))
    with suppress(OSError):
        driver = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"
        return bool(build.get("hip") or (build.get("cuda") and ctypes.CDLL(driver)))
    return False


def load_encoder(model: str, device: str) -> "Encoder":
    """The last one is kept, so that another learner or call does not load it again."""
    with _loading:
        return _load(model_folder(model), resolved(device))


@lru_cache(1)
def _load(folder: Path, device: str) -> "Encoder":
    with progress.task("Loading the masked model"):
        if device == "cpu":
            from simplify.scoring.onnx_encoder import OnnxEncoder

            return OnnxEncoder(folder)
        from simplify.scoring.torch_encoder import TorchEncoder

        return TorchEncoder(folder, device)
