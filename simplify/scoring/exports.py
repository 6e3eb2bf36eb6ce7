"""Finds a masked model's export for the CPU, making it on first need."""

import hashlib
import os
import shutil
from functools import partial
from pathlib import Path

from index import progress
from index.cache import made_once
from index.errors import ModelError
from index.folders import cache_folder, stamps
from index.languages.lookup import language_codes
from index.processes import failure_of

# Raise it when the exported graph changes.
_FORMAT = 1
PROBE = 64  # the width of probe.onnx


def exported(model: Path) -> Path:
    """A model that has changed is exported again."""
    digest = hashlib.sha256(ascii((_FORMAT, language_codes(), stamps(model))).encode())
    folder = cache_folder() / "exports" / f"{model.resolve().name}-{digest.hexdigest()[:16]}"
    return made_once(folder, partial(_replace_old, model.resolve(), folder.parent))


def _replace_old(model: Path, exports: Path, draft: Path) -> None:
    """Earlier exports of this model go, and so do those of models that are gone."""
    for pointer in list(exports.glob("*/model")):
        source = Path(os.fsdecode(pointer.read_bytes()))
        if source == model or not source.exists():
            shutil.rmtree(pointer.parent, ignore_errors=True)
    (draft / "model").write_bytes(os.fsencode(model))
    _export(model, draft)


def _export(model: Path, folder: Path) -> None:
    with progress.task("Preparing the masked model for this CPU (once, under a minute)"):
        cause = failure_of("simplify.scoring.exporting", str(model), str(folder))
    if cause:
        raise ModelError(
            f"The masked model could not be prepared for the CPU: {cause}\n"
            "--device cpu-fp32 runs a sound model as it is, more slowly."
        )
