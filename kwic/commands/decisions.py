"""`kwic decisions`"""

from typing import Any

import click

from kwic.commands.shared.options import lang_option
from kwic.commands.shared.output import Output, output_options
from kwic.decisions.standing import Standing
from kwic.decisions.store import Decision, stored
from kwic.views.decisions import reach, summary
from kwic.views.tables import table
from kwic.views.terminal import note

_FIELDS = ("number", "kind", "lang", "word", "lemma", "replacement", "always", "sentence", "doc")


@click.command()
@lang_option(help="Only those in this language.")
@output_options(limited=False)
def command(lang: str | None, output: Output) -> None:
    """List the decisions, known words and stars that you stored in `kwic browse`.

    \b
    kwic decisions
    kwic undo 3
    """
    decisions = stored(lang)
    standings = {
        code: Standing(d for d in decisions if d.lang == code)
        for code in {d.lang for d in decisions}
    }

    def overruled(decision: Decision) -> bool:
        return standings[decision.lang].is_overruled(decision)

    def record(decision: Decision) -> dict[str, Any]:
        fields = {name: getattr(decision, name) for name in _FIELDS}
        return fields | {"overruled": overruled(decision)}

    def row(d: Decision) -> tuple[int, str, str, str]:
        return d.number, d.lang, summary(d) + " (overruled)" * overruled(d), reach(d)

    header = ("number", "lang", "decision", "where")
    output.write(decisions, record, lambda decisions, _: table(header, map(row, decisions)))
    if not decisions:
        note("Nothing is stored yet. Decide, star and mark known words in `kwic browse`.")
