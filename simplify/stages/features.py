"""The signals that the ranker weighs. A name's prefix is its group in the ablation."""

from math import log

from index.frequency import zipf
from index.sentence import CONTENT
from simplify.languages.tokens import token_at
from simplify.lexicon.entry import Sense
from simplify.scoring.scorer import Filling
from simplify.stages.senses import Evidence, sense_evidence
from simplify.target import Candidate, Target
from simplify.toolkit import Toolkit

_COMPANY_WINDOW = 3
_LOG_PROBABILITY_FLOOR = -16.0


def describe(target: Target, filling: Filling, kit: Toolkit) -> None:
    evidence = sense_evidence(target, kit)
    fits = {c: _fit(filling, c.form) for c in target.candidates if not c.is_suggestion}
    sense_fits = {
        s: max(f for c, f in fits.items() if c.sense is s) for s in {c.sense for c in fits}
    }
    partners = _partners(target)
    shared = _word_features(target, kit) | {
        "model.original": _fit(filling, target.word.lower()) / 4
    }
    for candidate in target.viable:
        if candidate.is_suggestion:
            candidate.features = _suggestion_features(candidate, filling, kit)
            continue
        rivals = [
            fit
            for sense, fit in sense_fits.items()
            if sense is not candidate.sense and sense in evidence
        ]
        candidate.features = (
            shared
            | _lexicon_features(target, candidate, kit)
            | _rating_features(candidate)
            | _sense_features(candidate, evidence)
            | _corpus_features(target, candidate, partners, kit)
            | {
                "model.fit": fits[candidate] / 4,
                "model.behind_best": (max(fits.values()) - fits[candidate]) / 4,
                "model.pieces": log(len(filling.scores[candidate.form])),
                "model.sense_lead": max(-2, min(2, (sense_fits[candidate.sense] - max(rivals)) / 4))
                if rivals
                else 0,
            }
        )


def _suggestion_features(candidate: Candidate, filling: Filling, kit: Toolkit) -> dict[str, float]:
    return {
        f"suggestion.{candidate.source}": 1,
        f"suggestion.{candidate.source}_place": log(1 + candidate.place),
        "suggestion.fit": _fit(filling, candidate.form) / 4,
        "suggestion.frequency": zipf(candidate.text, kit.lang) - 4.5,
    }


def _fit(filling: Filling, form: str) -> float:
    """One mask predicts one piece, so a longer word is judged by its first."""
    return max(_LOG_PROBABILITY_FLOOR, filling.scores[form][0])


def _word_features(target: Target, kit: Toolkit) -> dict[str, float]:
    entry, i = target.entry, target.tokens[0]
    homographs = [*kit.lexicon.entries(entry.lemma), *kit.lexicon.entries(target.word.lower())]
    before, after = (
        token_at(target.sentence, i - 1),
        token_at(target.sentence, target.tokens[-1] + 1),
    )
    bare = entry.pos == "NOUN" and before.pos in ("ADP", "VERB")
    return {
        f"word.{entry.pos.lower()}": 1,
        "word.expression": entry.is_expression,
        "word.level": entry.level - 5,
        "word.frequency": zipf(target.token.lemma, kit.lang) - 3.5
        if not entry.is_expression
        else 0,
        "word.easier_homograph": any(other.level < entry.level for other in homographs),
        "word.retagged": entry.pos != target.token.pos and not entry.is_expression,
        "word.bare_noun": bare,
        "word.coordinated": "CCONJ" in (before.pos, after.pos),
        "word.beside_name": any(
            token.word.istitle() and j > 0 for j, token in ((i - 1, before), (i + 1, after))
        ),
        "word.qualified_noun": entry.pos == "NOUN" and after.pos in ("ADJ", "NOUN"),
        "word.after_noun": entry.pos == "NOUN" and before.pos in ("NOUN", "PROPN"),
        "word.after_adjective": entry.pos == "NOUN" and before.pos == "ADJ",
        "word.before_preposition": after.pos == "ADP",
        "word.participle": entry.pos == "VERB" and target.token.feature("VerbForm") == "Part",
        "word.glossed_senses": sum(not s.substitutes for s in entry.senses)
        / max(1, len(entry.senses)),
    }


def _lexicon_features(target: Target, candidate: Candidate, kit: Toolkit) -> dict[str, float]:
    phrase, sense = candidate.phrase, candidate.sense
    own_senses = phrase.entry.senses if phrase.entry else ()
    siblings = {s.text for s in sense.substitutes} | {target.entry.lemma}
    changed = [
        i
        for i, t in candidate.edits.items()
        if t.word.lower() != target.sentence.tokens[i].word.lower()
    ]
    return {
        "lexicon.first": candidate.place == 0,
        "lexicon.place": candidate.place,
        "lexicon.loose": candidate.loose,
        "lexicon.loose_first": candidate.loose and candidate.place == 0,
        "lexicon.glossed": bool(sense.gloss),
        "lexicon.choices": log(max(1, len(sense.substitutes))),
        "lexicon.formation": candidate.source == "formation",
        "lexicon.mutual": any(s.text in siblings for own in own_senses for s in own.substitutes),
        "lexicon.ambiguous": log(max(1, len(own_senses))),
        "lexicon.only": len(sense.substitutes) == 1,
        "form.phrase": " " in candidate.form,
        f"form.{target.entry.pos.lower()}_phrase": " " in candidate.form,
        "form.uninflected": not phrase.entry,
        "form.longer": max(-1, min(1, (len(candidate.form) - len(target.word)) / 6)),
        "form.frequency": min(zipf(word, kit.lang) for word in candidate.form.split()) - 4.5,
        "form.level": (phrase.entry.level - 3) if phrase.entry else 0,
        "form.other_edits": bool(set(changed) - set(target.tokens)),
        "form.preposition": bool(phrase.preposition),
        "form.pronominal": phrase.pronominal,
    }


def _rating_features(candidate: Candidate) -> dict[str, float]:
    rating = candidate.sense.substitutes[candidate.place].rating
    if rating is None:
        return {"rating.none": 1, "rating.none_loose": candidate.loose}
    return {"rating.value": (rating - 6) / 2, "rating.high": max(0, rating - 7)}


def _sense_features(candidate: Candidate, evidence: dict[Sense, Evidence]) -> dict[str, float]:
    own = evidence.get(candidate.sense, Evidence(0, 0))
    # A sense that lists the same substitute is no rival: there the choice does not matter.
    rivals = {
        s: e for s, e in evidence.items() if all(x.text != candidate.text for x in s.substitutes)
    }
    close = [s for s, e in rivals.items() if e.frame >= own.frame]
    order = list(evidence)
    earlier = [
        s
        for s in close
        if candidate.sense not in order or order.index(s) < order.index(candidate.sense)
    ]
    return {
        "frame.fit": own.frame,
        "frame.behind": max(0, max((e.frame for e in rivals.values()), default=0) - own.frame),
        "sense.rivals": log(1 + len(close)),
        "sense.later": bool(earlier),
        "sense.shared": len(evidence) - len(rivals) > 1,
        "cue.own": own.cues,
        "cue.near": own.cues >= 1,
        "cue.listed": min(8, len(candidate.sense.cues)) / 8,
        "cue.unmet": (not any(e.cues for e in evidence.values())) * log(1 + len(close)),
        "cue.outdone": any(e.cues * e.frame > own.cues * own.frame for e in rivals.values()),
        "cue.rival": max((e.cues * e.frame for e in rivals.values()), default=0),
        "cue.later": own.cues * bool(earlier),
    }


def _partners(target: Target) -> list[str]:
    """The content words in a grammatical relation with the word."""
    tokens, i = target.sentence.tokens, target.tokens[0]
    related = {tokens[i].head, *target.sentence.children(i)} - set(target.tokens)
    return [
        tokens[j].lemma
        for j in sorted(related)
        if tokens[j].pos in CONTENT and abs(j - i) <= _COMPANY_WINDOW
    ]


def _corpus_features(
    target: Target, candidate: Candidate, partners: list[str], kit: Toolkit
) -> dict[str, float]:
    """All are near 0 where the corpus is too small to tell, or there is none."""
    counts = kit.counts
    if not counts or not partners or not candidate.phrase.entry:
        return {}

    def surprise(lemma: str, partner: str, itself: int = 0) -> float:
        expected = counts.count(lemma) * counts.count(partner) * 2 * _COMPANY_WINDOW / counts.size
        seen = max(0, counts.together(lemma, partner, _COMPANY_WINDOW) - itself)
        return log((seen + 1) / (expected + 1))

    new = [surprise(candidate.phrase.entry.lemma, partner) for partner in partners]
    old = [surprise(target.token.lemma, partner, itself=1) for partner in partners]
    occurrences = counts.count(target.token.lemma)
    tie = max(counts.together(target.token.lemma, partner, 2) for partner in partners) - 1
    seen = min(
        counts.together(candidate.phrase.entry.lemma, partner, _COMPANY_WINDOW)
        for partner in partners
    )
    return {
        "corpus.size": max(0, log(counts.size / 1e5) / 5),
        "corpus.seen": log(1 + seen) / 2,
        "corpus.term": max(0, tie) / (occurrences + 10) * 4,
        "corpus.best": max(new),
        "corpus.worst": min(new),
        "corpus.lost": max(max(0, o - max(n, 0)) for o, n in zip(old, new, strict=True)),
    }
