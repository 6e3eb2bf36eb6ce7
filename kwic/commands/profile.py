"""`kwic profile`"""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any, BinaryIO

import click
from rich.text import Text

from index.errors import InputError
from kwic.commands.shared.learner import learner_options
from kwic.commands.shared.options import detected_lang_option, language_of
from kwic.commands.shared.output import Output, output_options
from kwic.views.tables import bar, table
from simplify.levels import Level
from simplify.passage import Learner


@click.command()
@click.argument("file", type=click.File("rb"))
@detected_lang_option
@learner_options
@output_options()
def command(file: BinaryIO, lang: str | None, learner: Learner, output: Output) -> None:
    """Chart a text's content words by level, and list the words to teach first.

    \b
    kwic profile article.txt --level B1
    """
    from index.readers.files import read_paragraphs
    from index.readers.limits import read_whole, using
    from kwic.decisions.standing import with_known_words
    from kwic.simplifier import Simplifier, passages_of
    from simplify.profile import profile

    name = getattr(file, "name", "")
    with using(name or "the input"):
        data = read_whole(file)
    paragraphs = read_paragraphs(data, name)
    lang = lang or language_of(paragraphs)
    kit = Simplifier(lang, with_known_words(learner, lang), cache=False).toolkit
    levels, to_teach = profile(passages_of(paragraphs, lang), kit)
    total = sum(levels.values())
    if not total:
        raise InputError("The text has no content words.")
    shown = to_teach[: output.limit]

    def view(*_: Any) -> Iterator[Text]:
        yield from _chart(levels, learner.level)
        yield Text(f"\n{len(to_teach):,} different words are hard at {learner.level.name}.")
        yield from table(("teach first", "level", "times", "meaning"), shown)

    records: list[dict[str, Any]] = [
        {"lemma": "", "level": level.name, "occurrences": count, "gloss": ""}
        for level, count in levels.items()
    ] + [word._asdict() for word in shown]
    output.write(records, lambda row: row | {"share": round(row["occurrences"] / total, 4)}, view)


def _chart(levels: dict[Level, int], learner: Level) -> Iterator[Text]:
    total, most = sum(levels.values()), max(levels.values())
    rows = (
        (
            level.name,
            count,
            f"{count / total:6.1%}",
            f"{so_far / total:6.1%}",
            bar(count / most, style="yellow" if level > learner else "green"),
        )
        for (level, count), so_far in zip(levels.items(), accumulate(levels.values()), strict=True)
    )
    return table(("level", "words", " share", "so far", ""), rows)
