"""A decision in words."""

from kwic.decisions.store import Decision

_CONTEXT = 12  # characters on each side of the word


def summary(decision: Decision) -> str:
    word, new = decision.word, decision.replacement
    return {
        "star": f"starred {word}",
        "known": f"known: {decision.lemma}",
        "original": f"keep {decision.lemma if decision.always else word}",
        "substitute": f"{decision.lemma} → {new}",
        "typed": f"{word} → “{new}”",
    }[decision.kind]


def reach(decision: Decision) -> str:
    if decision.always or decision.kind == "known":
        return "always"
    text, start, end = decision.sentence, decision.spans[0][0], decision.spans[-1][1]
    start, end = max(0, start - _CONTEXT), end + _CONTEXT
    return "…" * bool(start) + text[start:end] + "…" * (end < len(text))
