"""`kwic simplify`"""

from typing import Any, BinaryIO

import click

from kwic import api
from kwic.commands.options import lang_option, simplifier_options
from kwic.commands.output import Output, output_options
from kwic.corpora import DEFAULT_LANG
from kwic.exports.formats import DOCUMENTS
from kwic.exports.handout import About, Example
from simplify.passage import Learner


@click.command()
@click.argument("file", type=click.File("rb"))
@lang_option(default=DEFAULT_LANG, show_default=True)
@simplifier_options
@output_options(limited=False, documents=DOCUMENTS)
def command(
    file: BinaryIO, lang: str, learner: Learner, settings: dict[str, Any], output: Output
) -> None:
    """Simplify any text, sentence by sentence. FILE may be - for standard input.

    \b
    echo "El banco acató la norma." | kwic simplify - --level B1
    """
    from index.readers.files import read_paragraphs
    from index.readers.limits import read_whole
    from kwic.views.side_by_side import Shown, side_by_side

    paragraphs = read_paragraphs(read_whole(file), getattr(file, "name", ""))
    output.publish(
        api.simplifier_for(lang, learner, **settings).paragraphs(paragraphs),
        lambda result: Example(result, result.record()),
        lambda results, console: side_by_side(map(Shown, results), console),
        About.of_file(getattr(file, "name", ""), lang, learner.level),
    )
