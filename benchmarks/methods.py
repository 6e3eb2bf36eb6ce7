"""Compares our method with the papers' (see docs/methods.md). Results gather in FOLDER.

python -m benchmarks.methods substitutes results es-tsar.tsv --lang es
python -m benchmarks.methods sentences results --corpus parliament
python -m benchmarks.methods table results
python -m benchmarks.methods sheet results sheet.txt --lang es
python -m benchmarks.methods score results judge1.txt judge2.txt judge3.txt --lang es
"""

import json
import random
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from typing import Any

import click

from benchmarks.drawing import random_sentences
from benchmarks.judging import pair, verdicts
from benchmarks.margins import margin
from index.languages.lookup import language_codes
from index.store.catalogue import open_corpus
from kwic.commands.shared.options import METHOD_NAMES, device_option
from kwic.evaluation.substitute_sets import ranked_targets, read_items, substitutes_toolkit
from kwic.simplifier import Simplifier
from simplify.evaluation.substitutes import metrics, predictions
from simplify.result import Simplified

_SEED = 7
_SENTENCES, _WARM_UP, _MOST_JUDGED = 100, 2, 60

folder_argument = click.argument("folder", type=Path)
lang_option = click.option("--lang", required=True)
methods_option = click.option(
    "--method", "methods", type=click.Choice(METHOD_NAMES), multiple=True, default=METHOD_NAMES
)


def _load(folder: Path, name: str) -> Any:
    path = folder / f"{name}.json"
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def _save(folder: Path, name: str, fields: dict[str, Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.json").write_text(json.dumps(fields), "utf-8")


def _share(share: float, size: int) -> str:
    return f"{share:.2f} ±{margin(share, size):.2f}"


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@folder_argument
@click.argument("file", type=Path)
@lang_option
@methods_option
@device_option
@click.option("--lemmas", is_flag=True, help="The set's answers are lemmas.")
@click.option("--items", "size", type=int, help="Use only this many, drawn with a fixed seed.")
def substitutes(
    folder: Path, file: Path, lang: str, methods: list[str], device: str, lemmas: bool, size: int
) -> None:
    """Measure ACC@1 against people's substitutes."""
    items = read_items(file)
    items = random.Random(_SEED).sample(items, size) if size else items
    for method in methods:
        targets = ranked_targets(items, method, substitutes_toolkit(lang, method, None, device))
        guesses = [predictions(target, lemmas) for target in targets]
        fields = metrics(items, guesses) | {"items": len(items), "guesses": guesses}
        _save(folder, f"{lang}-{method}-substitutes", fields)


@main.command()
@folder_argument
@click.option("--corpus", "name", required=True)
@methods_option
@device_option
def sentences(folder: Path, name: str, methods: list[str], device: str) -> None:
    """Simplify the same sentences for a B2 learner, and time it with the models loaded."""
    corpus = open_corpus(name)
    drawn = list(islice(random_sentences(corpus, _SEED), _SENTENCES + _WARM_UP))
    for method in methods:
        simplifier = Simplifier(
            corpus.lang, corpus=corpus, method=method, device=device, cache=False
        )
        simplifier.toolkit.scorer.tokenizer.pieces(["load"])
        list(simplifier.passages(drawn[_SENTENCES:]))
        started = time.process_time()
        results = [result.record() for result in simplifier.passages(drawn[:_SENTENCES])]
        fields = {"seconds": time.process_time() - started, "results": results}
        _save(folder, f"{corpus.lang}-{method}-sentences", fields)


def _pairs(run: Any) -> list[str]:
    results = map(Simplified.from_record, run["results"])
    return [pair(r, change) for r in results for change in r.substitutes]


@main.command()
@folder_argument
def table(folder: Path) -> None:
    """Print what has been measured, in Markdown."""
    print("| Language | Method | ACC@1 | Hard words | Changed | Words a second |")
    print("|---|---|--:|--:|--:|--:|")
    for lang in language_codes():
        for method in METHOD_NAMES:
            cells = [lang, f"`{method}`", "", "", "", ""]
            if run := _load(folder, f"{lang}-{method}-substitutes"):
                cells[2] = _share(run["ACC@1"], run["items"])
            if run := _load(folder, f"{lang}-{method}-sentences"):
                changed = len(_pairs(run))
                hard = changed + sum(len(result["hard"]) for result in run["results"])
                cells[3:] = f"{hard}", f"{changed / hard:.0%}", f"{hard / run['seconds']:.2f}"
            print(f"| {' | '.join(cells)} |")


@main.command()
@folder_argument
@click.argument("path", type=Path)
@lang_option
def sheet(folder: Path, path: Path, lang: str) -> None:
    """Write a sample of each method's changes, mixed. The key stays in FOLDER."""
    drawn = random.Random(_SEED)
    makers: dict[str, list[str]] = {}
    for method in METHOD_NAMES:
        made = _pairs(_load(folder, f"{lang}-{method}-sentences"))
        for text in drawn.sample(made, min(len(made), _MOST_JUDGED)):
            makers.setdefault(text, []).append(method)
    numbered = dict(enumerate(drawn.sample(list(makers), len(makers)), 1))
    path.write_text("".join(f"{n}. {text}\n" for n, text in numbered.items()), "utf-8")
    _save(folder, f"{lang}-key", {str(n): makers[text] for n, text in numbered.items()})


@main.command()
@folder_argument
@click.argument("answers", type=Path, nargs=-1, required=True)
@lang_option
def score(folder: Path, answers: tuple[Path, ...], lang: str) -> None:
    """Each method's share of good changes. Answers are as for `benchmarks.judging`."""
    decided, key = verdicts(answers), _load(folder, f"{lang}-key")
    if set(decided) != set(map(int, key)):
        raise click.ClickException(f"The answers are not to the sheet's {len(key)} items.")
    for method in METHOD_NAMES:
        given = Counter(decided[int(n)] for n, makers in key.items() if method in makers)
        share = _share(given["G"] / given.total(), given.total())
        print(f"{lang} {method:<10} {share} good, of {given.total()}", dict(given.most_common()))


if __name__ == "__main__":
    main()
