"""spaCy imports torch if it can, which costs seconds and 0.2 GB. Our pipelines need none."""

import sys
from typing import Any

_hidden: set[str] = set()


def spare_torch() -> None:
    """Only for our own processes: another program's pipelines may need it."""
    _hidden.add("torch")


def import_spacy() -> Any:
    failing: dict[str, Any] = dict.fromkeys(_hidden - sys.modules.keys())
    sys.modules.update(failing)  # None makes an import fail
    try:
        import spacy
    finally:
        for name in failing:
            del sys.modules[name]
    return spacy
