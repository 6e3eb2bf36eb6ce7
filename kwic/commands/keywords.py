"""`kwic keywords`"""

from collections.abc import Iterable, Iterator
from itertools import islice

import click

from index.query.simple import tag_names
from index.sentence import CONTENT
from index.tallies.keywords import Keyword, keywords
from kwic.commands.shared.options import LEVEL, corpus_option, lang_option, min_count_option
from kwic.commands.shared.output import Output, output_options
from kwic.corpora import choose_corpus, origin
from kwic.exports.tables import rounded
from kwic.views.tables import table
from kwic.views.terminal import note
from simplify.levels import Level
from simplify.passage import Learner


@click.command()
@corpus_option
@lang_option()
@click.option(
    "--reference",
    "--against",
    metavar="NAME",
    help="The corpus to compare with.  [default: wordfreq's counts for the language]",
)
@click.option(
    "--pos",
    metavar="TAG",
    help="Only these parts of speech, with commas between.  [default: content words]",
)
@click.option("--level", type=LEVEL, metavar="A1…C2", help="Only words above this learner's level.")
@min_count_option(3)
@output_options()
def command(
    corpus: str | None,
    lang: str | None,
    reference: str | None,
    pos: str | None,
    level: str | None,
    min_count: int,
    output: Output,
) -> None:
    """List the words that mark a corpus out, to choose what to teach.

    \b
    kwic keywords --pos NOUN --level B1 --limit 25
    """
    opened = choose_corpus(corpus, lang)
    known = opened.vocabulary["pos"].strings
    tags = tag_names(opened, pos) if pos else CONTENT if "NOUN" in known else known
    found = keywords(opened, choose_corpus(reference) if reference else None, min_count)
    kept: Iterable[Keyword] = (keyword for keyword in found if keyword.pos in tags)
    if level:
        kept = _above(kept, Level[level], opened.lang)
    shown = list(islice(kept, output.limit))
    header = ("lemma", "pos", "frequency", "reference", "Log Ratio", "G²", "BIC")
    output.write(shown, lambda k: rounded(k._asdict()), lambda rows, _: table(header, rows))
    note(f"{len(shown):,} key words of {origin(opened)}, against {reference or 'wordfreq'}")


def _above(found: Iterable[Keyword], level: Level, lang: str) -> Iterator[Keyword]:
    from kwic.decisions.standing import with_known_words
    from simplify.grading import Grader

    grader = Grader(lang, with_known_words(Learner(level), lang))
    return (k for k in found if grader.is_hard(k.lemma, grader.lookup(k.lemma, k.pos)[1]))
