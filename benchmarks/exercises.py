"""A blind sheet of exercise items, and how many have exactly one answer for a judge.

python -m benchmarks.exercises sheet --corpus parliament --batch 0 sheet.txt key.json
python -m benchmarks.exercises score key.json answers.txt
"""

import json
import random
import re
from pathlib import Path

import click

from index.query.counts import LemmaCounts
from index.store.catalogue import open_corpus
from index.store.corpus import Corpus
from kwic.exercises.building import Plan, build
from kwic.exercises.exercise import Item
from kwic.exports.pieces import plain
from simplify.levels import Level
from simplify.lexicon.lexicon import load_lexicon
from simplify.passage import Learner

_SIZE = 50
# More than are needed, since a word may give no item
_WORDS = {"NOUN": 22, "VERB": 18, "ADJ": 13, "ADV": 3}
_MIN_HITS = 5


def _words(corpus: Corpus, batch: int) -> list[str]:
    """Random words from B2 up. While the lexicon stays the same, batches share none."""
    counts, drawn = LemmaCounts(corpus), []
    entries = [e for e in load_lexicon(corpus.lang) if e.level >= Level.B2]
    for pos, size in _WORDS.items():
        lemmas = {e.lemma for e in entries if e.pos == pos and counts.count(e.lemma) >= _MIN_HITS}
        shuffled = sorted(lemmas, key=lambda lemma: random.Random(lemma).random())
        drawn += shuffled[batch * size : (batch + 1) * size]
    return drawn


def _shown(number: int, item: Item) -> str:
    return f"{number}. {plain(item.question)}\n   {'   '.join(item.lettered)}\n"


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("path", type=Path)
@click.argument("key", type=Path)
@click.option("--corpus", required=True)
@click.option("--batch", type=int, required=True)
def sheet(path: Path, key: Path, corpus: str, batch: int) -> None:
    """Write one item for each word, for a B2 learner, and the key to another file."""
    opened = open_corpus(corpus)
    exercise = build(_words(opened, batch), opened, Learner(), Plan(per_word=1, seed=batch))
    items = dict(enumerate(exercise.items[:_SIZE], 1))
    path.write_text("".join(_shown(n, item) for n, item in items.items()), "utf-8")
    key.write_text(json.dumps({n: item.solution[0] for n, item in items.items()}), "utf-8")
    print(f"{len(items)} items. ", *exercise.notes, sep="\n")


@main.command()
@click.argument("key", type=Path)
@click.argument("answers", type=Path)
def score(key: Path, answers: Path) -> None:
    """Each line has an item's number and every letter that fits (`7 b d`), or a dash for none."""
    right = json.loads(key.read_text("utf-8"))
    lines = re.findall(r"^(\d+)(.*)", answers.read_text("utf-8").lower(), re.M)
    given = {number: sorted(set(re.findall("[a-h]", letters))) for number, letters in lines}
    faults = [number for number in right if given.get(number) != [right[number]]]
    for number in faults:
        print(f"{number}: key {right[number]}, judge {given.get(number, 'no line')}")
    print(f"{len(right) - len(faults)} of {len(right)} items have exactly one answer, the key's")


if __name__ == "__main__":
    main()
