"""Times simplification of random sentences of a corpus, uncached, with the model loaded.

python -m benchmarks.simplifying --corpus parl --lines 2000 --device cpu
"""

import time
from itertools import islice

import click

from benchmarks.drawing import random_sentences
from index.store.catalogue import open_corpus
from kwic.commands.options import LEVEL, device_option
from kwic.simplifier import Simplifier
from simplify.levels import Level
from simplify.passage import Learner

_WARM_UP = 20


@click.command(help=__doc__)
@click.option("--corpus", required=True)
@click.option("--lines", default=2000, show_default=True)
@click.option("--seed", default=0)
@device_option
@click.option("--level", type=LEVEL, default="B2")
def main(corpus: str, lines: int, seed: int, device: str, level: str) -> None:
    learner = Learner(Level[level])
    opened = open_corpus(corpus)
    simplifier = Simplifier(opened.lang, learner, corpus=opened, device=device, cache=False)
    drawn = random_sentences(opened, seed)
    list(simplifier.passages(islice(drawn, _WARM_UP)))
    started = time.perf_counter()
    results = list(simplifier.passages(islice(drawn, lines)))
    seconds = time.perf_counter() - started
    replaced = sum(len(result.substitutes) for result in results)
    hard = replaced + sum(len(result.hard) for result in results)
    print(f"{len(results):,} lines, {hard:,} hard words, {replaced:,} replaced, {seconds:.1f} s")
    print(f"{hard / seconds:.0f} hard words and {len(results) / seconds:.0f} lines a second")


if __name__ == "__main__":
    main()
