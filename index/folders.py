"""Where things are kept."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    """What belongs to the user: corpora, decisions and cached results."""
    chosen = os.environ.get("KWIC_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("kwic", False)


def cache_folder() -> Path:
    """What can be downloaded or compiled again."""
    return platformdirs.user_cache_path("kwic", False)
