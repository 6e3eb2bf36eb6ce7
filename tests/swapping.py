"""Forces substitutes through the realiser, whatever the lexicon's senses are."""

from dataclasses import replace

from index.annotate.tagger import tag
from simplify.lexicon.entry import Sense
from simplify.passage import Learner, Passage
from simplify.result import Simplified
from simplify.scoring.scorer import Scorer
from simplify.stages.generate import generate
from simplify.stages.identify import word_target
from simplify.stages.realise import realise
from simplify.stages.select import wrong_frame
from simplify.target import Candidate
from simplify.toolkit import Toolkit


def force(lang, text, swaps, marks=()):
    """The new sentence, or "-" if a swap is refused."""
    kit = Toolkit(lang, Learner(), Scorer())
    (sentence,) = tag([text], lang)
    passage = Passage(sentence, marks)
    targets = sorted(
        (_target(passage, old, new, kit) for old, new in swaps.items()), key=lambda t: t.tokens
    )
    realised = _realised(text, targets, kit)
    return realised if all(t.chosen for t in targets) else "-"


def toolkit_with(lang, lexicon, learner=None):
    kit = Toolkit(lang, learner or Learner(), Scorer())
    kit.lexicon = kit.grader.lexicon = lexicon
    return kit


def first_fitting(lang, text, lexicon, find):
    """The new sentence, where each target found has the first substitute that the grammar takes."""
    kit = toolkit_with(lang, lexicon)
    (sentence,) = tag([text], lang)
    targets = list(find(Passage(sentence), kit))
    generate(targets, kit)
    for target in targets:
        target.candidates = [c for c in target.candidates if not wrong_frame(target, c, kit)]
    return _realised(text, targets, kit)


def _realised(text, targets, kit):
    changes = realise(targets, kit, threshold=0)
    substitutes = [change for change in changes if change.kind == "substitute"]
    for change, target in zip(substitutes, [t for t in targets if t.chosen], strict=True):
        assert change.start <= target.span[0] < change.end
    return Simplified(text, changes, []).text


def _target(passage, old, new, kit):
    """Words of `old` beside its first content word give the frame, or make it an expression."""
    tokens = passage.sentence.tokens
    start = passage.sentence.offsets.index(passage.sentence.text.index(old))
    span = range(start, start + len(old.split()))
    head = next((i for i in span if tokens[i].pos in ("NOUN", "VERB", "ADJ")), span[-1])
    target = word_target(passage, head, kit)
    frame = {"se" if tokens[i].pos == "PRON" else tokens[i].lemma for i in span if i != head}
    frame -= {tokens[i].lemma for i in span if tokens[i].dep == "pm"}  # the zu of an infinitive
    if span[-1] > head + 1:
        lemma = " ".join([tokens[head].lemma, *(tokens[i].word for i in span if i > head)])
        target.tokens, target.entry = (
            [i for i in span if i >= head],
            replace(target.entry, lemma=lemma),
        )
        frame &= {"se"}
    sense = Sense(frozenset(frame or {"obj"}))
    phrase = kit.vocabulary.parse_phrase(new, target.entry.pos, kit.lexicon)
    target.candidates = [Candidate(new, phrase, sense, form=new)]
    return target
