"""`kwic simplify`"""

from collections.abc import Iterable
from typing import BinaryIO

import click

from kwic import api
from kwic.commands.shared.learner import simplifier_options
from kwic.commands.shared.options import detected_lang_option, language_of
from kwic.commands.shared.output import Output, output_options
from kwic.exports.formats import DOCUMENTS
from kwic.exports.handout import About, Example
from kwic.views.terminal import note
from simplify.passage import Learner


@click.command()
@click.argument("file", type=click.File("rb"))
@detected_lang_option
@click.option("--as-text", is_flag=True, help="Never take the input for a concordance.")
@simplifier_options
@output_options(limited=False, documents=DOCUMENTS)
def command(
    file: BinaryIO,
    lang: str | None,
    as_text: bool,
    learner: Learner,
    settings: api.Settings,
    output: Output,
) -> None:
    """Simplify any text, or another program's concordance. FILE may be - for standard input.

    A concordance may be CQP's lines, or a table from AntConc, Sketch Engine or CQPweb. Its search
    word and its other columns are kept.

    \b
    echo "El banco acató la norma." | kwic simplify - --level B1
    kwic simplify concordance.csv -o simplified.xlsx
    """
    from index.readers.files import read_paragraphs
    from index.readers.limits import read_whole, using
    from kwic.concordancers.reading import read_concordance
    from kwic.views.side_by_side import Shown, side_by_side

    name = getattr(file, "name", "")
    with using(name or "the input"):
        data = read_whole(file)
    lines = None if as_text else read_concordance(data, name)
    texts = read_paragraphs(data, name) if lines is None else [line.text for line in lines]
    simplifier = api.simplifier_for(lang or language_of(texts), learner, **settings)
    if lines is None:
        examples: Iterable[Example] = (Example(r, r.record()) for r in simplifier.paragraphs(texts))
    else:
        from kwic.concordancers.examples import simplified_examples

        note(f"Read a concordance of {len(lines):,} line{'s' * (len(lines) != 1)}.")
        examples = simplified_examples(lines, simplifier)
    output.publish(
        examples,
        lambda example: example,
        lambda shown, console: side_by_side((Shown(e.result, e.marks) for e in shown), console),
        About.of_file(name, simplifier.lang, learner.level),
    )
