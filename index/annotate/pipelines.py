"""Finds a spaCy pipeline, or downloads it from conda-forge into the cache."""

import importlib.util
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from index import progress
from index.errors import ModelError
from index.folders import cache_folder


def pipeline_location(name: str) -> str:
    """What to give `spacy.load`. An installed package wins over the cache."""
    if importlib.util.find_spec(name):
        return name
    folder = cache_folder() / "spacy" / name
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not folder.exists():
                _download(name, folder)
    return str(folder)


def _download(name: str, folder: Path) -> None:
    with (
        progress.task(f"Downloading the tagger {name} (about 40 MB)"),
        tempfile.TemporaryDirectory(dir=folder.parent) as unpacked,
    ):
        # py-rattler can crash the interpreter as it exits, so it gets a process of its own.
        script = Path(__file__).with_name("conda_download.py")
        child = subprocess.run(
            [sys.executable, "-P", script, f"spacy-model-{name} 3.8.*", unpacked],
            capture_output=True,
            text=True,
            errors="replace",
        )
        if child.returncode:
            cause = child.stderr.strip().rpartition("\n")[2]
            raise ModelError(
                f"The spaCy pipeline {name} is missing and could not be downloaded ({cause}). "
                f"Run this once with a network, or install it with `python -m spacy download "
                f"{name}`, or copy the folder {folder} from a machine that has it."
            )
        next(Path(unpacked).glob(f"site-packages/{name}/{name}-*")).rename(folder)
