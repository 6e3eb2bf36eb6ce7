"""Concordance lines, simplified to a learner's level."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Concordance",
    "KwicError",
    "Learner",
    "Level",
    "Line",
    "Selection",
    "Simplified",
    "search",
    "simplifier_for",
    "simplify",
    "simplify_lines",
]

if TYPE_CHECKING:
    from index.errors import KwicError
    from index.query.lines import Line
    from kwic.api import Concordance, search, simplifier_for, simplify, simplify_lines
    from kwic.selection import Selection
    from simplify.levels import Level
    from simplify.passage import Learner
    from simplify.result import Simplified
else:

    def __getattr__(name: str) -> object:
        """The API is imported on first use, so that importing a part of kwic stays cheap."""
        if name not in __all__:
            raise AttributeError(f"module 'kwic' has no attribute '{name}'")
        return getattr(import_module("index.errors" if name == "KwicError" else "kwic.api"), name)
