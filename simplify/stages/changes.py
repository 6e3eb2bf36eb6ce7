"""Lists the changes that lead from a sentence to its simplified draft."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from index.sentence import Sentence, Span
from simplify.result import Change
from simplify.target import Target

_ALTERNATIVES = 3


def changes(original: Sentence, draft: Sentence, targets: Sequence[Target]) -> Iterator[Change]:
    """Each replaced target has one substitute, on its first token; the rest is agreement."""
    words = _with_capitals(original, draft)
    owners = {i: target for target in targets if target.chosen for i in target.tokens}
    firsts = {target.tokens[0]: target for target in owners.values()}
    for run in _runs(original, words, owners):
        replacement = " ".join(words[i] for i in run if words[i])
        start, end = _span_of(original, run, removed=not replacement)
        change = Change("agreement", start, end, original.text[start:end], replacement)
        target = next((firsts[i] for i in run if i in firsts), None)
        yield _as_substitute(change, target) if target else change


def _with_capitals(original: Sentence, draft: Sentence) -> list[str]:
    """A capital stays where it was, or moves on if its word is gone."""
    words: list[str] = []
    owed = False
    for old, new in zip(original.tokens, draft.tokens, strict=True):
        word = old.word if new.word == old.word.lower() else new.word
        last = "".join(words)[-1:]
        opens = not last.isalnum() and last != ","  # else the capital is the word's own
        owed = owed or (word != old.word and old.word[0].isupper() and opens)
        if owed and word:
            word, owed = word[0].upper() + word[1:], False
        words.append(word)
    return words


def _runs(original: Sentence, words: list[str], owners: dict[int, Target]) -> list[list[int]]:
    """The tokens of each change: a word with those that go beside it, or one target's words."""
    runs: list[list[int]] = []
    for i, token in enumerate(original.tokens):
        owner = owners.get(i)
        # It counts even where it stays: preisgeben and aufgeben differ only in their particles.
        leads = owner and (i == owner.tokens[0] or i + 1 in owner.tokens)
        if words[i] == token.word and not leads:
            continue
        previous = runs[-1] if runs and runs[-1][-1] == i - 1 else []
        one_owner = len({owners[j] for j in (*previous, i) if j in owners}) < 2
        beside_removal = not words[i] or not any(words[j] for j in previous)
        continues_target = owner and i - 1 in owner.tokens
        if previous and one_owner and (beside_removal or continues_target):
            previous.append(i)
        else:
            runs.append([i])
    return runs


def _span_of(original: Sentence, run: list[int], removed: bool) -> Span:
    """A word that goes takes one space with it."""
    start, end = original.span(run[0], run[-1] + 1)
    if not removed:
        return start, end
    spaced = original.tokens[run[-1]].space and end < len(original.text)
    return (start, end + 1) if spaced else (len(original.text[:start].rstrip()), end)


def _as_substitute(change: Change, target: Target) -> Change:
    chosen = target.chosen
    assert chosen
    others = dict.fromkeys(
        c.form for c in target.viable if c.form != chosen.form and c.sense is chosen.sense
    )
    return replace(
        change,
        kind="substitute",
        level=target.grade.level.name,
        confidence=round(chosen.confidence, 3),
        alternatives=list(others)[:_ALTERNATIVES],
        lemma=target.entry.lemma,
        substitute=chosen.text,
    )
