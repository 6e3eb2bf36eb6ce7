"""Finds a masked model's folder, downloading it on first need."""

import errno
import sys
from functools import partial
from pathlib import Path

from index import progress
from index.cache import made_once
from index.errors import ModelError, first_line
from index.folders import cache_folder

DEFAULT_MODEL = "FacebookAI/xlm-roberta-base"
# For the papers' methods, which can only propose words that are one piece in the model
_MONOLINGUAL = {"en": "google-bert/bert-base-cased", "de": "google-bert/bert-base-german-cased"}

# Safetensors only: the other weight formats can run code as they load.
_FILES = ["config.json", "*token*.json", "vocab.*", "merges.txt", "*.model", "model*.safetensors*"]


def monolingual_model(lang: str) -> str:
    return _MONOLINGUAL.get(lang, DEFAULT_MODEL)


def model_folder(name: str) -> Path:
    """Once a model is here, nothing asks the network about it again."""
    if Path(name).is_dir():
        return Path(name)
    folder = cache_folder() / "models" / name.replace("/", "--").replace("\\", "--")
    return made_once(folder, partial(_download, name))


def _download(name: str, folder: Path) -> None:
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import HFValidationError
    from huggingface_hub.utils.tqdm import disable_progress_bars

    if not sys.stderr.isatty():
        disable_progress_bars()
    try:
        with progress.task(f"Downloading the masked model {name}"):
            snapshot_download(name, local_dir=folder, allow_patterns=_FILES)
    except HFValidationError as error:
        raise ModelError(f"{name} is neither a folder nor a model's name on the hub.") from error
    except Exception as error:  # the hub's client raises those of whichever HTTP library it has
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise
        cause = first_line(error)
        raise ModelError(
            f"The masked model {name} is missing and could not be downloaded ({cause}). Run this "
            f"once with a network, or copy https://huggingface.co/{name} into a folder and pass "
            "it with --model FOLDER."
        ) from error
    if not any(folder.glob("model*.safetensors")):
        raise ModelError(f"{name} has no safetensors weights, the only kind that kwic downloads.")
