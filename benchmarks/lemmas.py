"""Share of content words whose lemma is right on a treebank.

python -m benchmarks.lemmas es_gsd.conllu --lang es
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from index.annotate.tagger import retag
from index.readers.source import Source
from index.readers.treebanks import read_conllu
from index.sentence import CONTENT, Sentence


def gold_sentences(path: Path) -> Iterator[Sentence]:
    with path.open("rb") as file:
        for document in read_conllu(Source(file, path.name)):
            for table in document.tables:
                yield from table.sentences()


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
