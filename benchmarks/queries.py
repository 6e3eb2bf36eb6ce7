"""Times queries in process, and whole commands, on a large Spanish corpus.

python -m benchmarks.queries --corpus parliament
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import click
import numpy as np

from index.query.search import search
from index.store.catalogue import open_corpus

BASELINE = "import numpy, click, rich.console"


def seconds(action: Callable[[], object], runs: int = 9) -> float:
    """The median, after a run that warms the caches."""
    times = []
    for _ in range(runs + 1):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return median(times[1:])


def python(*arguments: str) -> Callable[[], object]:
    return partial(subprocess.run, [sys.executable, *arguments], capture_output=True, check=True)


@click.command(help=__doc__)
@click.option("--corpus", required=True)
@click.option("--word", default="arancel", help="A rare lemma.")
def main(corpus: str, word: str) -> None:
    opened = open_corpus(corpus)
    lemmas, counts = opened.vocabulary["lemma"].strings, opened.frequencies("lemma")
    commonest, middling = lemmas[counts.argmax()], lemmas[np.abs(counts - 5000).argmin()]
    for query in (
        '[pos="NOUN"] [pos="ADJ"]',
        f'[lemma="{commonest}"] []{{0,3}} [pos="NOUN"] within s',
        f'[lemma="{middling}"] []{{0,3}} [pos="NOUN"] within s',
        f'[pos="DET"] [lemma="{middling}"]',
        '[word=".*ción"]',
    ):
        taken = seconds(partial(search, opened, query), 21)
        print(f"{1000 * taken:7.1f} ms  {len(search(opened, query)):>9,} hits  {query}")
    baseline = seconds(python("-c", BASELINE))
    print(f"{baseline:7.2f} s   python -c '{BASELINE}'")
    orders = [f"{commonest} --sort {order}" for order in ("best", "corpus", "node", "L1", "R1")]
    for command in (word, *orders, f"collocates {commonest}", f"freq {commonest}", "keywords"):
        taken = seconds(python("-m", "kwic", *command.split(), "--corpus", corpus))
        print(f"{taken:7.2f} s   {taken / baseline:4.1f} times  kwic {command}")


if __name__ == "__main__":
    main()
