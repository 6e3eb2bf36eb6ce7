"""How indexing scales. Each measurement uses a temporary folder.

\b
python -m benchmarks.indexing --ratio FOLDER_OF_TEXTS --lang es
python -m benchmarks.indexing --vertical es_gsd.vrt --tokens 10 --tokens 100
python -m benchmarks.indexing --vertical es_gsd.vrt --small-adds 500
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

import click

from index.adding import add_files
from index.query.search import search
from index.readers.files import find_files, read_paragraphs
from index.removing import remove_corpus
from index.store.catalogue import corpus_folder, open_corpus

_COLUMNS = ("word", "lemma", "pos")
_SENTENCES_PER_TEXT = 200
_QUERIES = ('[pos="NOUN"] [pos="ADJ"]', '[lemma="ciudad"]', '[word=".*ción"]')
# Reads the paragraphs that kwic tags, so that both do the same work
_PLAIN = """
import sys
from index.annotate.tagger import load_pipeline
for doc in load_pipeline(sys.argv[2]).pipe(map(str.strip, open(sys.argv[1], encoding="utf-8"))):
    pass
"""
_PEAK = """
import atexit, resource, runpy, sys
scale = 1 if sys.platform == "darwin" else 1024
atexit.register(lambda: print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * scale))
runpy.run_module("kwic", run_name="__main__")
"""


class Cost(NamedTuple):
    wall: float
    cpu: float
    output: str

    def __str__(self) -> str:
        return f"{self.wall:.1f} s ({self.cpu:.1f} s of CPU)"


def _python(*arguments: object) -> Cost:
    """CPU time includes that of workers. It and peak memory need Linux or macOS."""
    before, started = os.times(), time.monotonic()
    command = [sys.executable, *map(str, arguments)]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    cpu = sum(os.times()[2:4]) - sum(before[2:4])
    return Cost(time.monotonic() - started, cpu, output)


def _ratio(texts: Path, lang: str, folder: Path) -> None:
    files = find_files([texts])
    paragraphs = (p for file in files for p in read_paragraphs(file.path.read_bytes(), file.name))
    (folder / "paragraphs").write_text("\n".join(paragraphs), "utf-8")
    plain = _python("-c", _PLAIN, folder / "paragraphs", lang)
    ours = _python("-m", "kwic", "add", texts, "--corpus", "raw", "--lang", lang)
    print(f"{open_corpus('raw').size:,} tokens: nlp.pipe {plain}, kwic add {ours}")
    print(f"kwic is {plain.wall / ours.wall:.2f} times as fast")


def _texts(vertical: Path) -> Iterator[str]:
    """Shuffled sentences. Every fourth has a new word, so that the vocabulary grows as in life."""
    sentences = re.findall(r"<s>\n(.*?)</s>", vertical.read_text("utf-8"), re.S)
    rng = random.Random(0)
    for number in count():
        chosen = rng.choices(sentences, k=_SENTENCES_PER_TEXT)
        chosen[::4] = [
            f"N{number}x{i}\tn{number}x{i}\tPROPN\n{s}" for i, s in enumerate(chosen[::4])
        ]
        yield f'<text id="{number}">\n<s>\n' + "</s>\n<s>\n".join(chosen) + "</s>\n</text>\n"


def _scale(vertical: Path, millions: int, lang: str, folder: Path) -> None:
    path, tokens, texts = folder / "large.vrt", 0, _texts(vertical)
    with path.open("w", encoding="utf-8") as file:
        while tokens < millions * 1_000_000:
            file.write(text := next(texts))
            tokens += text.count("\t") // 2
    add = ("add", path, "--corpus", "large", "--lang", lang, "--columns", ",".join(_COLUMNS))
    cost = _python("-c", _PEAK, *add)
    size = sum(file.stat().st_size for file in corpus_folder("large").iterdir())
    print(f"{tokens:,} tokens: {cost}, {int(cost.output) / 1e9:.2f} GB of memory at most,", end=" ")
    print(f"{size / tokens:.1f} bytes a token")
    path.unlink()
    (path := folder / "small.vrt").write_text(next(texts), "utf-8")
    print(f"One more small file: {_python('-m', 'kwic', 'add', path, *add[2:])}")
    remove_corpus("large")


def _small_adds(vertical: Path, adds: int, lang: str, folder: Path) -> None:
    paths = [folder / f"{i}.vrt" for i in range(adds)]
    for path, text in zip(paths, islice(_texts(vertical), adds), strict=True):
        path.write_text(text, "utf-8")
        add_files([path], "many", lang, columns=_COLUMNS)
    add_files(paths, "one", lang, columns=_COLUMNS)
    print(f"{adds} adds left {len(open_corpus('many').segments)} segments")
    for query in _QUERIES:
        many, one = _query_seconds("many", query), _query_seconds("one", query)
        print(f"{query}: {many * 1e3:.1f} ms against {one * 1e3:.1f} ms after one add")


def _query_seconds(name: str, query: str) -> float:
    """With opening the corpus, as in a command."""
    runs = timeit.repeat(
        lambda: len(search(open_corpus(name), query)), timer=time.process_time, number=1, repeat=9
    )
    return min(runs)


@click.command(help=__doc__)
@click.option("--ratio", "texts", type=Path, help="Race a plain nlp.pipe on these texts.")
@click.option("--vertical", type=Path, help="Sentences with word, lemma and pos to draw from.")
@click.option("--tokens", type=int, multiple=True, help="Import this many million tokens.")
@click.option("--small-adds", default=0, help="Compare queries after this many adds and after one.")
@click.option("--lang", default="es", show_default=True)
def main(
    texts: Path | None, vertical: Path | None, tokens: tuple[int, ...], small_adds: int, lang: str
) -> None:
    if not texts and not (vertical and (tokens or small_adds)):
        raise click.UsageError("Give --ratio, or --vertical with --tokens or --small-adds.")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["KWIC_HOME"] = folder
        if texts:
            _ratio(texts, lang, Path(folder))
        if vertical:
            for millions in tokens:
                _scale(vertical, millions, lang, Path(folder))
            if small_adds:
                _small_adds(vertical, small_adds, lang, Path(folder))


if __name__ == "__main__":
    main()
