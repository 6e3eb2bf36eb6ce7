"""Puts the chosen substitutes into the sentence, and lists the changes that this makes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from index.sentence import Sentence
from simplify.result import Change
from simplify.target import Candidate, Edits, Refusal, Target
from simplify.toolkit import Toolkit

_ALTERNATIVES = 3


def edits_for(draft: Sentence, target: Target, candidate: Candidate, kit: Toolkit) -> Edits:
    """The grammar's edits, unless they touch the search word or take away its preposition."""
    if candidate.source == "verbatim":
        return candidate.edits
    edits = kit.grammar.realise(draft, target, candidate, kit.lexicon)
    tokens, marks = target.sentence.tokens, target.passage.marks
    for i, token in edits.items():
        if token.word.lower() == tokens[i].word.lower():
            continue
        if i in marks:
            raise Refusal("it would change the search word")
        if i - 1 in marks and i in target.tokens and tokens[i].pos == "ADP":
            raise Refusal("it would change the search word's preposition")
        if i not in target.tokens and (
            tokens[i].pos in ("PROPN", "NUM") or kit.grader.is_kept(tokens[i].lemma)
        ):
            raise Refusal("it would change a name, a number or a word to keep")
    return edits


def realise(targets: Sequence[Target], kit: Toolkit, threshold: float) -> list[Change]:
    """Each swap is made on the result of the last. Nouns go first, since others agree with them."""
    if not targets:
        return []
    original = draft = targets[0].sentence
    used: set[str] = set()
    for target in sorted(targets, key=lambda target: target.entry.pos != "NOUN"):
        settled = {i for other in targets if other.chosen for i in other.tokens}
        for candidate in [] if target.kept else target.viable:
            if candidate.confidence < threshold:
                continue
            try:
                edits = _next_edits(
                    draft, target, candidate, kit, settled, used - _repeats(target, targets)
                )
            except Refusal as refusal:
                candidate.rejected = str(refusal)
                continue
            draft = Sentence([edits.get(i, token) for i, token in enumerate(draft.tokens)])
            target.chosen = candidate
            used.add(candidate.phrase.head)
            break
    return list(_changes(original, _with_capitals(original, draft), targets))


def _repeats(target: Target, targets: Sequence[Target]) -> set[str]:
    """A word that occurs twice may get the same substitute twice."""
    return {t.chosen.phrase.head for t in targets if t.chosen and t.entry is target.entry}


def _next_edits(
    draft: Sentence,
    target: Target,
    candidate: Candidate,
    kit: Toolkit,
    settled: set[int],
    used: set[str],
) -> Edits:
    if candidate.phrase.head in used and candidate.source != "verbatim":
        raise Refusal("already replaces another word")
    edits = edits_for(draft, target, candidate, kit)
    if any(not draft.tokens[i].word for i in target.tokens) or any(
        edits[i].word != draft.tokens[i].word for i in settled & edits.keys()
    ):
        raise Refusal("it clashes with another change")
    return edits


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


def _changes(original: Sentence, words: list[str], targets: Sequence[Target]) -> Iterator[Change]:
    owner = {i: target for target in targets if target.chosen for i in target.tokens}
    runs: list[list[int]] = []
    for i, token in enumerate(original.tokens):
        if words[i] == token.word and not (
            i in owner and i + 1 in owner and owner[i] is owner[i + 1]
        ):
            continue
        previous = runs[-1] if runs and runs[-1][-1] == i - 1 else []
        owners = {owner[j] for j in (*previous, i) if j in owner}
        joins = (
            not words[i]
            or not any(words[j] for j in previous)
            or owner.get(i, 0) is owner.get(i - 1)
        )
        if previous and len(owners) < 2 and joins:
            previous.append(i)
        else:
            runs.append([i])
    for run in runs:
        start, end = original.span(run[0], run[-1] + 1)
        replacement = " ".join(words[i] for i in run if words[i])
        if not replacement:  # a word that goes takes one space with it
            spaced = original.tokens[run[-1]].space and end < len(original.text)
            start, end = (start, end + 1) if spaced else (len(original.text[:start].rstrip()), end)
        change = Change("agreement", start, end, original.text[start:end], replacement)
        target = next((owner[i] for i in run if i in owner and i == owner[i].tokens[0]), None)
        yield _as_substitute(change, target) if target else change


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
