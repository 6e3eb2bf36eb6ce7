"""Times every feature through each interface, on the three samples and on corpora of yours.

\b
python -m benchmarks.speed
python -m benchmarks.speed --corpus parl --corpus news-en --corpus news-de --seed 7
python -m benchmarks.speed --corpus parl --no-samples --only gpu

It works on copies, so your decisions and cached results are neither used nor changed.
"""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks.speed import browsing, commands, exporting, gpu, library, queries, ranking
from benchmarks.speed.case import Case
from index.store.catalogue import corpus_folder
from kwic.corpora import choose_corpus, sample_folders

PARTS: dict[str, Callable[[Case], None]] = {
    module.__name__.rpartition(".")[2]: module.run
    for module in (queries, commands, library, browsing, ranking, exporting, gpu)
}


@click.command(help=__doc__)
@click.option("--corpus", "corpora", multiple=True)
@click.option("--samples/--no-samples", default=True)
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True)
@click.option("--seed", default=0, help="Draws the words and lines.")
@click.option("--runs", default=5, show_default=True, help="Quick things report their median.")
def main(
    corpora: tuple[str, ...], samples: bool, only: tuple[str, ...], seed: int, runs: int
) -> None:
    folders = {name: choose_corpus(name).folder for name in corpora}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        os.environ["KWIC_HOME"] = str(Path(scratch, "home"))
        for name, folder in folders.items():
            shutil.copytree(folder, corpus_folder(name))
        for name in dict.fromkeys([*(sorted(sample_folders()) if samples else ()), *corpora]):
            case = Case(choose_corpus(name), Path(scratch), seed, runs)
            for part in only or PARTS:
                print(f"\n{name} ({case.corpus.size:,} tokens): {part}", flush=True)
                PARTS[part](case)


if __name__ == "__main__":
    main()
