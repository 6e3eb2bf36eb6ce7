"""Spearman's correlation of `difficulty` with a graded list, beside that of frequency alone.

python -m benchmarks.levels es-elelex.tsv --lang es

A line ends in a word, a tab, and a level or a number.
"""

from pathlib import Path

import click
from scipy.stats import spearmanr

from index.frequency import zipf
from simplify.grading import Grader
from simplify.levels import Level
from simplify.passage import Learner


@click.command(help=__doc__)
@click.argument("path", type=Path)
@click.option("--lang", required=True)
def main(path: Path, lang: str) -> None:
    grader = Grader(lang, Learner())
    rows = []
    for line in path.read_text("utf-8").splitlines():
        word, rating = line.split("\t")[-2:]
        entry, grade = grader.lookup_word(word)
        gold = float(Level[rating] if rating[0].isalpha() else rating)
        ours = grader.difficulty(entry.lemma, grade)
        rows.append((grade.estimated, gold, ours, -zipf(word, lang)))
    for name, kinds in (("all", (0, 1)), ("in the lexicon", (0,)), ("estimated", (1,))):
        _, golds, *scores = zip(*(row for row in rows if row[0] in kinds), strict=True)
        ours, frequency = (spearmanr(golds, score).statistic for score in scores)
        print(f"{name:16}{len(golds):6,} words  {ours:.3f}  (frequency alone {frequency:.3f})")


if __name__ == "__main__":
    main()
