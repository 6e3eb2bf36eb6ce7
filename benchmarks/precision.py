"""How many of full precision's choices a device keeps, with the real weights.

python -m benchmarks.precision --corpus parl --device cpu --device cpu-fp16

A choice is what becomes of a word that the model is asked about: its substitute, or none.
"""

from itertools import islice

import click

from benchmarks.drawing import random_sentences
from index.store.catalogue import open_corpus
from index.store.corpus import Corpus
from kwic.simplifier import Simplifier
from simplify.scoring.devices import DEVICES


def choices(corpus: Corpus, device: str, lines: int, seed: int) -> dict[tuple[int, int], str]:
    simplifier = Simplifier(corpus.lang, corpus=corpus, device=device, cache=False)
    made: dict[tuple[int, int], str] = {}
    for i, result in enumerate(simplifier.passages(islice(random_sentences(corpus, seed), lines))):
        made |= {(i, word.start): "" for word in result.hard if word.reason.startswith("unsure")}
        made |= {(i, change.start): change.replacement for change in result.substitutes}
    return made


@click.command(help=__doc__)
@click.option("--corpus", "name", required=True)
@click.option("--device", "devices", type=click.Choice(DEVICES), multiple=True, required=True)
@click.option("--lines", default=1000, show_default=True)
@click.option("--seed", default=0)
def main(name: str, devices: tuple[str, ...], lines: int, seed: int) -> None:
    corpus = open_corpus(name)
    exact = choices(corpus, "cpu-fp32", lines, seed)
    for device in devices:
        made = choices(corpus, device, lines, seed)
        kept = sum(made.get(place, "") == choice for place, choice in exact.items())
        print(f"{device}: {kept:,} of {len(exact):,} choices kept, {kept / len(exact):.1%}")


if __name__ == "__main__":
    main()
