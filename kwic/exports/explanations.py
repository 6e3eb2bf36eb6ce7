"""What `--explain` found, in words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from simplify.result import Simplified

_SUGGESTIONS = 5


class Explanation(NamedTuple):
    word: str
    why: str
    verdicts: list[str]  # on its candidates


def explained(result: Simplified) -> Iterator[Explanation]:
    for about in result.explanations:
        why = "({lemma}) is {level} ({source}), hard at {learner}; {outcome}.".format_map(about)
        yield Explanation(about["word"], why, _verdicts(about))


def explanation_lines(result: Simplified) -> list[str]:
    """One for each hard word."""
    return [f"{word} {why} {'; '.join(rest)}".rstrip() for word, why, rest in explained(result)]


def _verdicts(about: dict[str, Any]) -> list[str]:
    verdicts: dict[str, str] = {}
    suggested = []
    for c in about["candidates"]:
        if c["suggestion"] and c["rejected"]:
            suggested.append(c["form"])
        else:
            short = f", below {about['threshold']:.2f}" * (c["confidence"] < about["threshold"])
            verdict = c["rejected"] or f"confidence {c['confidence']:.2f}{short}"
            verdicts.setdefault(c["form"], verdict)
    if suggested:
        verdicts["unchecked suggestions"] = ", ".join(suggested[:_SUGGESTIONS])
    return [f"{form}: {verdict}" for form, verdict in verdicts.items()]
