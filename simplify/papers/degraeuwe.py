"""Degraeuwe and Saggion (2022), sections 3.4.2 to 3.4.4."""

from collections.abc import Sequence

from index.sentence import Sentence, Token
from simplify.identifiers.classifier import Words
from simplify.papers import ranking
from simplify.papers.candidates import add_candidates, edited, slot_of
from simplify.scoring.pairs import Slot
from simplify.stages import select
from simplify.target import Candidate, Target
from simplify.toolkit import Toolkit

_MASKED, _TOP = 0.3, 25
# Tokens on each side that are tagged with a candidate: more than the tagger looks at.
_CONTEXT = 15
# The paper replaces only nouns and verbs. Adjectives agree as nouns do.
_FEATURES = {
    "NOUN": ("Gender", "Number"),
    "ADJ": ("Gender", "Number"),
    "VERB": ("Mood", "Person", "Number", "VerbForm"),
}
_CRITERIA = (  # Table 2
    ranking.model_probability,
    ranking.window_fit,
    ranking.lemma_frequency,
    ranking.form_frequency,
    ranking.static_similarity,
    ranking.contextual_similarity,
)


def generate(targets: Sequence[Target], kit: Toolkit) -> None:
    targets = [target for target in targets if not target.kept]
    add_candidates(targets, [_with_neighbours(target) for target in targets], kit, _TOP, _MASKED)
    choices = [(target, candidate) for target in targets for candidate in target.candidates]
    for (target, candidate), words in zip(choices, _tagged(choices, kit), strict=True):
        token = candidate.edits[target.tokens[0]]
        (tagged,) = words.tokens
        token.lemma, token.pos, token.morph = tagged.lemma, tagged.pos, tagged.morph
        candidate.text = tagged.lemma


def _with_neighbours(target: Target) -> Slot:
    (left, word, right), passage = slot_of(target), target.passage
    return Slot(f"{passage.before} {left}".lstrip(), word, f"{right} {passage.after}".rstrip())


def _tagged(choices: ranking.Choices, kit: Toolkit) -> list[Words]:
    """Each candidate in its target's place."""
    drafts, places = [], []
    for target, candidate in choices:
        sentence, edits, i = target.sentence, candidate.edits, target.tokens[0]
        drafts.append(Sentence(edited(sentence, edits, i - _CONTEXT, i + _CONTEXT + 1)))
        places.append(len(edited(sentence, edits, i - _CONTEXT, i)))
    return list(map(Words.of_token, kit.annotator.retag(drafts), places))


def other_part_of_speech(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    pos = candidate.edits[target.tokens[0]].pos
    return "" if pos == target.token.pos else f"is tagged {pos}, not {target.token.pos}"


def other_morphology(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    old, new = target.token, candidate.edits[target.tokens[0]]
    names = _FEATURES.get(old.pos, ())
    if not (old.feature("Gender") and new.feature("Gender")):  # ingente goes with either
        names = tuple(name for name in names if name != "Gender")
    differing = [name for name in names if _feature(old, name) != _feature(new, name)]
    return f"differs in {', '.join(differing)}" if differing else ""


def _feature(token: Token, name: str) -> str:
    """Only its tense tells an English gerund from a past participle."""
    value = token.feature(name)
    return "Ger" if (value, token.feature("Tense")) == ("Part", "Pres") else value


def repeated(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    present = {token.lemma.lower() for token in target.sentence.tokens}
    return "is already in the sentence" if candidate.text.lower() in present else ""


def above_level(target: Target, candidate: Candidate, kit: Toolkit) -> str:
    """By the lexicon. A classifier judges all candidates at once, in `rank`."""
    return "" if kit.classifier else select.above_level(target, candidate, kit)


def rank(targets: Sequence[Target], kit: Toolkit) -> None:
    choices = [(target, candidate) for target in targets for candidate in target.viable]
    if kit.classifier and choices:
        verdicts = kit.classifier.judge(_tagged(choices, kit), kit)
        for (_, candidate), verdict in zip(choices, verdicts, strict=True):
            if verdict.hard and not kit.grader.is_known(candidate.text):
                candidate.rejected = "is hard too"
    ranking.by_mean_rank(targets, _CRITERIA, kit)
