"""`kwic level`"""

import sys
from typing import Any

import click

from index.readers.paragraphs import clean
from kwic.commands.shared.learner import learner_options
from kwic.commands.shared.options import lang_option
from kwic.commands.shared.output import Output, output_options
from kwic.corpora import DEFAULT_LANG
from kwic.views.tables import table
from simplify.passage import Learner


@click.command()
@click.argument("words", nargs=-1, required=True)
@lang_option(default=DEFAULT_LANG, show_default=True)
@learner_options
@output_options(limited=False)
def command(words: tuple[str, ...], lang: str, learner: Learner, output: Output) -> None:
    """Give the CEFR level of words. With -, read one word a line from standard input.

    \b
    kwic level arancel esquivar casa
    """
    from kwic.decisions.standing import with_known_words
    from simplify.grading import Grader

    if words == ("-",):
        from index.readers.encoding import decode
        from index.readers.limits import read_whole, using

        with using("standard input"):
            words = tuple(decode(read_whole(sys.stdin.buffer)).splitlines())
    grader = Grader(lang, with_known_words(learner, lang))

    def record(word: str) -> dict[str, Any]:
        entry, grade = grader.lookup_word(word)
        return {
            "word": word,
            "level": grade.level.name,
            "source": grade.source,
            "difficulty": round(grader.difficulty(entry.lemma, grade), 4),
            "lemma": entry.lemma,
            "hard": grader.is_hard(entry.lemma, grade),
        }

    header = ("word", "level", "source", "difficulty", "lemma", f"for {learner.level.name}")
    output.write(
        map(record, filter(None, map(clean, words))),
        lambda row: row,
        lambda rows, _: table(
            header, ([*(row | {"hard": "hard" * row["hard"]}).values()] for row in rows)
        ),
    )
