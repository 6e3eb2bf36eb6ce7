"""Sheets for blind judges, and the scores from their answers (see docs/quality.md).

python -m benchmarks.judging changes --corpus parliament --seed 1 changes.txt
python -m benchmarks.judging score-changes changes.txt judge1.txt judge2.txt judge3.txt
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import click

from benchmarks.drawing import random_sentences
from index.batches import batched
from index.store.catalogue import open_corpus
from kwic.evaluation.rating_sheets import bracketed
from kwic.simplifier import Simplifier
from simplify.levels import Level
from simplify.passage import Learner
from simplify.result import Change, Simplified

LEVELS = (Level.B1, Level.B2)
VERDICTS = {
    "G": "good: grammatical, keeps the meaning, easier",
    "U": "ungrammatical",
    "M": "opposite or unrelated meaning",
    "W": "weak: meaning shifted, or unidiomatic",
    "N": "no easier",
}


def _simplified(name: str, level: Level, seed: int) -> Iterator[Simplified]:
    corpus = open_corpus(name)
    simplifier = Simplifier(corpus.lang, Learner(level), corpus=corpus)
    drawn = random_sentences(corpus, seed * 10 + level)
    for passages in batched(drawn, 100):
        yield from simplifier.passages(passages)


def pair(result: Simplified, change: Change) -> str:
    """Both sentences in full, with brackets on the one change that is to be judged."""
    return "A: {}\n   B: {}".format(*bracketed(result, change))


def verdicts(answers: tuple[Path, ...]) -> dict[int, str]:
    """The majority's. An item without a majority counts as weak."""
    votes: dict[int, list[str]] = {}
    for path in answers:
        for number, verdict in re.findall(r"^(\d+) ([GUMWN])\b", path.read_text("utf-8"), re.M):
            votes.setdefault(int(number), []).append(verdict)
    majorities = {number: Counter(given).most_common(1)[0] for number, given in votes.items()}
    return {
        n: verdict if 2 * count > len(votes[n]) else "W"
        for n, (verdict, count) in majorities.items()
    }


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("path", type=Path)
@click.option("--corpus", required=True)
@click.option("--seed", type=int, required=True)
@click.option("--size", default=300)
def changes(path: Path, corpus: str, seed: int, size: int) -> None:
    """Write sentence pairs, half at each level."""
    pairs: list[str] = []
    for level in LEVELS:
        results = _simplified(corpus, level, seed)
        made = (pair(r, c) for r in results for c in r.substitutes)
        pairs += islice(made, size // len(LEVELS))
    path.write_text("".join(f"{n}. {text}\n" for n, text in enumerate(pairs, 1)), "utf-8")


@main.command()
@click.argument("sheet", type=Path)
@click.argument("answers", type=Path, nargs=-1)
@click.option("--faults", is_flag=True, help="Also print the pairs that are not good.")
def score_changes(sheet: Path, answers: tuple[Path, ...], faults: bool) -> None:
    """Each line of an answer file has an item's number and one of G, U, M, W, N."""
    decided = verdicts(answers)
    for number, text in re.findall(r"^(\d+)\. (.*\n.*)", sheet.read_text("utf-8"), re.M):
        if faults and decided[int(number)] != "G":
            print(decided[int(number)], number, text)
    for verdict, count in Counter(decided.values()).most_common():
        print(f"{count / len(decided):6.1%}  {count} of {len(decided)}  {VERDICTS[verdict]}")


@main.command()
@click.argument("path", type=Path)
@click.option("--corpus", required=True)
@click.option("--seed", type=int, required=True)
@click.option("--size", default=200)
def sentences(path: Path, corpus: str, seed: int, size: int) -> None:
    """Write sentences with a level, for judges to list their hard words."""
    opened = open_corpus(corpus)
    drawn = islice(random_sentences(opened, seed), size)
    rows = (
        f"{i + 1}. ({LEVELS[2 * i // size].name}) {p.sentence.text}\n" for i, p in enumerate(drawn)
    )
    path.write_text("".join(rows), "utf-8")


@main.command()
@click.argument("answers", type=Path, nargs=-1)
@click.option("--corpus", required=True)
@click.option("--seed", type=int, required=True)
@click.option("--size", default=200)
@click.option("--misses", is_flag=True, help="Also print the words that were not replaced.")
def score_sentences(
    answers: tuple[Path, ...], corpus: str, seed: int, size: int, misses: bool
) -> None:
    """Each line of an answer file has a sentence's number, then its hard words."""
    votes = Counter(
        (int(number) - 1, word)
        for path in answers
        for number, words in re.findall(r"^(\d+)(.*)", path.read_text("utf-8"), re.M)
        for word in set(re.findall(r"\w[\w-]*", words.lower()))
    )
    opened = open_corpus(corpus)
    drawn = list(islice(random_sentences(opened, seed), size))
    for half, level in enumerate(LEVELS):
        numbers = range(half * size // 2, (half + 1) * size // 2)
        simplifier = Simplifier(opened.lang, Learner(level), corpus=opened)
        results = dict(zip(numbers, simplifier.passages(drawn[i] for i in numbers), strict=True))
        hard = [
            (i, w) for (i, w), count in votes.items() if i in results and 2 * count > len(answers)
        ]
        outcomes = [(word, _outcome(results[i], word)) for i, word in hard]
        if misses:
            print(
                *(f"{word}: {outcome}" for word, outcome in outcomes if outcome != "replaced"),
                sep="; ",
            )
        shares = {name: n / len(hard) for name, n in Counter(o for _, o in outcomes).most_common()}
        print(level.name, f"{len(hard)} hard words, {1 - shares.get('missed', 0):.1%} found")
        print(*(f"  {share:6.1%} {name}" for name, share in shares.items()), sep="\n")


def _outcome(result: Simplified, word: str) -> str:
    marked = [(c.original, "replaced") for c in result.substitutes]
    marked += [(left.word, left.reason) for left in result.hard]
    found = (outcome for text, outcome in marked if word in re.findall(r"\w[\w-]*", text.lower()))
    return next(found, "missed")


if __name__ == "__main__":
    main()
