"""Model-made labels on candidates in real sentences, which the ranker is fitted on.

The sentences are other people's, so benchmarks/labels/CODE.tsv keeps only their checksums.

python -m benchmarks.labelling sheet --corpus parliament --seed 1 --words 500 sheet.txt
python -m benchmarks.labelling keep sheet.txt answers.txt --lang es
"""

import hashlib
import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import click

from benchmarks.drawing import random_sentences, sentence_at
from index.sentence import Sentence
from index.store.catalogue import open_corpus
from index.store.corpus import Corpus
from kwic.simplifier import Simplifier
from simplify.levels import Level
from simplify.methods import METHODS
from simplify.passage import Learner, Passage
from simplify.pipeline import propose
from simplify.target import Candidate, Target

_CONTEXT = 22  # tokens shown on each side
_MOST_CANDIDATES = 4
_MOST_OF_A_LEMMA = 3

# By checksum of the sentence, then by the word's first character and the substitute
Labels = dict[str, dict[tuple[int, str], bool]]


def checksum(sentence: Sentence) -> str:
    return hashlib.sha256(sentence.text.encode()).hexdigest()[:12]


def label_file(lang: str) -> Path:
    return Path(__file__).parent / "labels" / f"{lang}.tsv"


def ranked(
    passages: Sequence[Passage], corpus: Corpus, wanted: Callable[[Target], bool]
) -> list[Target]:
    """The words above B1, with the candidates that a B2 learner could be given."""
    method = METHODS["default"]
    strict, lenient = (
        Simplifier(corpus.lang, Learner(level), corpus=corpus, cache=False).toolkit
        for level in (Level.B1, Level.B2)
    )
    targets = [t for passage in passages for t in method.identify(passage, strict) if wanted(t)]
    propose(targets, method, lenient, method.learner_filters)
    return [target for target in targets if target.viable and not target.kept]


def labelled(corpus: Corpus) -> Iterator[tuple[Target, Candidate, bool]]:
    """Sentences are found again by their checksums, wherever they stand."""
    labels: Labels = {}
    openings = set()
    for line in label_file(corpus.lang).read_text("utf-8").splitlines()[1:]:
        key, opening, start, text, verdict = line.split("\t")
        labels.setdefault(key, {})[int(start), text] = verdict == "good"
        openings.add(opening)
    passages = {
        key: passage
        for passage in sentences_opening(corpus, openings)
        if (key := checksum(passage.sentence)) in labels
    }
    places = {(key, start) for key in labels for start, _ in labels[key]}
    for target in ranked(
        list(passages.values()), corpus, lambda t: (checksum(t.sentence), t.span[0]) in places
    ):
        for candidate in target.viable:
            good = labels[checksum(target.sentence)].get((target.span[0], candidate.text))
            if good is not None:
                yield target, candidate, good


def _opening(words: Sequence[str]) -> str:
    """A short checksum of the first words, which is quick to compute for a whole corpus."""
    return f"{zlib.crc32(' '.join(words[:6]).encode()):08x}"


def sentences_opening(corpus: Corpus, openings: set[str]) -> Iterator[Passage]:
    for segment in corpus.segments:
        words = corpus.vocabulary["word"].decode(segment["word"])
        for start in segment["sentences"][:-1].tolist():
            if _opening(words[start : start + 6]) in openings:
                yield sentence_at(corpus, segment.offset + start)


def _item(number: int, target: Target, candidates: Sequence[Candidate]) -> str:
    tokens, i = target.sentence.tokens, target.tokens[0]
    first, last = max(0, i - _CONTEXT), min(len(tokens), i + _CONTEXT)
    (start, end), (left, right) = target.span, target.sentence.span(first, last)
    text = target.sentence.text
    rows = [f"{number}. {text[left:start]}[{target.word}]{text[end:right]}"]
    for letter, candidate in zip("abcd", candidates, strict=False):
        edited = [j for j, token in candidate.edits.items() if token.word != tokens[j].word]
        shown = range(max(0, min([i, *edited]) - 2), min(len(tokens), max([i, *edited]) + 4))
        words = (candidate.edits.get(j, tokens[j]).word for j in shown)
        rows.append(f"   {letter}) … {' '.join(filter(None, words))} …")
    return "\n".join(rows)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("path", type=Path)
@click.option("--corpus", required=True)
@click.option("--seed", type=int, required=True)
@click.option("--words", default=500)
def sheet(path: Path, corpus: str, seed: int, words: int) -> None:
    """Write items to label, and their key beside them. A lemma comes three times at most."""
    opened = open_corpus(corpus)
    drawn, seen = random_sentences(opened, seed), Counter[str]()
    items: list[str] = []
    key = []
    while len(items) < words and (batch := list(islice(drawn, 200))):
        for target in ranked(batch, opened, lambda t: seen[t.entry.lemma] < _MOST_OF_A_LEMMA):
            seen[target.entry.lemma] += 1
            if seen[target.entry.lemma] > _MOST_OF_A_LEMMA or len(items) == words:
                continue
            best = list({c.text: c for c in target.viable[:_MOST_CANDIDATES]}.values())
            best.sort(key=lambda candidate: candidate.text)  # hides the ranking
            items.append(_item(len(items) + 1, target, best))
            opening = _opening([token.word for token in target.sentence.tokens])
            key.append([checksum(target.sentence), opening, target.span[0], [c.text for c in best]])
    path.write_text("\n".join(items) + "\n", "utf-8")
    path.with_suffix(".key").write_text(json.dumps(key), "utf-8")


@main.command()
@click.argument("sheet", type=Path)
@click.argument("answers", type=Path)
@click.option("--lang", required=True)
def keep(sheet: Path, answers: Path, lang: str) -> None:
    """Store answers, which give an item's number and its good letters, or -, on each line."""
    key = json.loads(sheet.with_suffix(".key").read_text("utf-8"))
    path = label_file(lang)
    rows = set(path.read_text("utf-8").splitlines()[1:]) if path.exists() else set()
    for number, good in re.findall(r"^(\d+) ([a-d]+|-)$", answers.read_text("utf-8"), re.M):
        *place, texts = key[int(number) - 1]
        for letter, text in zip("abcd", texts, strict=False):
            rows.add("\t".join([*map(str, place), text, "good" if letter in good else "bad"]))
    header = "sentence\topening\tstart\tsubstitute\tmodel's label"
    path.write_text("\n".join([header, *sorted(rows)]) + "\n", "utf-8")


if __name__ == "__main__":
    main()
