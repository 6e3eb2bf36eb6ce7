"""Finds a masked model's export for the CPU, making it on first need."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from index import progress
from index.errors import ModelError
from index.folders import cache_folder, stamps
from index.languages.lookup import language_codes

# Raise it when the exported graph changes.
_FORMAT = 1
PROBE = 64  # the width of probe.onnx


def exported(model: Path) -> Path:
    """A model that has changed is exported again, and exports of models that are gone go too."""
    versions = cache_folder() / "exports" / f"{model.resolve().name}-{_digest(model.resolve())}"
    folder = versions / _digest((_FORMAT, language_codes(), stamps(model)))
    if not folder.exists():
        from filelock import FileLock

        versions.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{versions}.lock"):
            if not folder.exists():
                shutil.rmtree(versions, ignore_errors=True)
                _remove_orphans(versions.parent)
                (versions / "draft").mkdir(parents=True, exist_ok=True)
                (versions / "model").write_bytes(os.fsencode(model.resolve()))
                _export(model, versions / "draft")
                (versions / "draft").rename(folder)
    return folder


def _remove_orphans(exports: Path) -> None:
    for pointer in list(exports.glob("*/model")):
        if not Path(os.fsdecode(pointer.read_bytes())).exists():
            shutil.rmtree(pointer.parent, ignore_errors=True)


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def _export(model: Path, folder: Path) -> None:
    # -P keeps modules in the working folder from standing in for ours.
    command = [sys.executable, "-P", "-m", "simplify.scoring.exporting", str(model), str(folder)]
    path = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(path), "PYTHONIOENCODING": "utf-8"}
    with progress.task("Preparing the masked model for this CPU (once, under a minute)"):
        child = subprocess.run(
            command, env=environment, capture_output=True, encoding="utf-8", errors="replace"
        )
    if child.returncode:
        shutil.rmtree(folder.parent, ignore_errors=True)
        cause = child.stderr.strip().rpartition("\n")[2]
        cause = "it was stopped, perhaps for want of memory" if child.returncode < 0 else cause
        raise ModelError(
            f"The masked model could not be prepared for the CPU: {cause}\n"
            "--device cpu-fp32 runs a sound model as it is, more slowly."
        )
