"""Share of content words whose lemma is right on a treebank.

python -m benchmarks.lemmas es_gsd.conllu --lang es
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from index.annotate.tagger import retag
from index.sentence import Sentence, Token

CONTENT = ("NOUN", "VERB", "ADJ", "ADV")


def gold_sentences(path: Path) -> Iterator[Sentence]:
    """Words as they are written: a contraction takes the lemma and tag of its first part."""
    for block in path.read_text("utf-8").strip().split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines() if line[0] != "#"]
        tokens, covered = [], 0
        for row, following in zip(rows, [*rows[1:], rows[-1]], strict=True):
            if "-" in row[0]:
                covered = int(row[0].partition("-")[2])
                tokens.append(Token(row[1], following[2], following[3]))
            elif row[0].isdigit() and int(row[0]) > covered:
                tokens.append(Token(row[1], row[2], row[3]))
        yield Sentence(tokens)


def _particles(sentence: Sentence, verb: int) -> str:
    """A separable verb is right with its particle or without."""
    children = (sentence.tokens[i] for i in sentence.children(verb))
    return "".join(token.lemma for token in children if token.dep == "compound:prt")


@click.command(help=__doc__)
@click.argument("treebank", type=Path)
@click.option("--lang", required=True)
@click.option("--errors", default=0, help="Show this many of the commonest errors.")
def main(treebank: Path, lang: str, errors: int) -> None:
    gold = list(gold_sentences(treebank))
    pairs = [
        (right, ours, _particles(tagged, i))
        for expected, tagged in zip(gold, retag(gold, lang), strict=True)
        for i, (right, ours) in enumerate(zip(expected.tokens, tagged.tokens, strict=True))
        if right.pos in CONTENT
    ]
    wrong = Counter(
        f"{right.word}: {ours.lemma} {ours.pos}, not {right.lemma} {right.pos}"
        for right, ours, particle in pairs
        if ours.lemma.lower() not in (right.lemma.lower(), particle + right.lemma.lower())
    )
    print(f"{1 - wrong.total() / len(pairs):.2%} of {len(pairs)} content words")
    for error, count in wrong.most_common(errors):
        print(count, error)


if __name__ == "__main__":
    main()
