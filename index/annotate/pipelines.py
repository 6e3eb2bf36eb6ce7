"""Finds a spaCy pipeline, or downloads it from conda-forge into the cache."""

import importlib.util
import tempfile
from functools import partial
from pathlib import Path

from index import progress
from index.cache import made_once
from index.errors import ModelError
from index.folders import cache_folder
from index.processes import failure_of


def pipeline_location(name: str) -> str:
    """What to give `spacy.load`. An installed package wins over the cache."""
    if importlib.util.find_spec(name):
        return name
    folder = cache_folder() / "spacy" / name
    return str(made_once(folder, partial(_download, name, folder)))


def _download(name: str, folder: Path, draft: Path) -> None:
    with (
        progress.task(f"Downloading the tagger {name} (about 40 MB)"),
        tempfile.TemporaryDirectory(dir=draft.parent) as unpacked,
    ):
        # py-rattler can crash the interpreter as it exits, so it gets a process of its own.
        package = f"spacy-model-{name} 3.8.*"
        if cause := failure_of("index.annotate.conda_download", package, unpacked):
            raise ModelError(
                f"The spaCy pipeline {name} is missing and could not be downloaded ({cause}). "
                f"Run this once with a network, or install it with `python -m spacy download "
                f"{name}`, or copy the folder {folder} from a machine that has it."
            )
        for path in list(Path(unpacked).glob(f"site-packages/{name}/{name}-*/*")):
            path.rename(draft / path.name)
