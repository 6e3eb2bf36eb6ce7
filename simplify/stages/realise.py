"""Puts the chosen substitutes into the sentence."""

from collections.abc import Sequence

from index.sentence import Sentence
from simplify.result import Change
from simplify.stages.changes import changes
from simplify.target import Candidate, Edits, Refusal, Target
from simplify.toolkit import Toolkit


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
    return list(changes(original, draft, targets))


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
