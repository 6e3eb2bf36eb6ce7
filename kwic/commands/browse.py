"""`kwic browse`"""

import sys
from dataclasses import replace
from pathlib import Path

import click

from index.errors import InputError
from index.store.corpus import Corpus
from kwic import api
from kwic.commands.search import keeping, read_queries, sort_option
from kwic.commands.shared.learner import simplifier_options
from kwic.commands.shared.options import FILE, query_options, starred_option
from kwic.selection import Selection
from simplify.passage import Learner


@click.command()
@click.argument("query", nargs=-1)
@click.option("--words", type=FILE, help="Go through the words of this list; n takes the next.")
@query_options
@starred_option
@sort_option
@simplifier_options
def command(
    query: tuple[str, ...],
    words: Path | None,
    corpus: Corpus,
    selection: Selection,
    starred: bool,
    sort: str,
    learner: Learner,
    settings: api.Settings,
) -> None:
    """Browse simplified lines, review the changes, star lines and export them.

    \b
    kwic browse arancel --level B1
    """
    queries = read_queries(query, words, corpus.lang, optional=True)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("Browsing needs a terminal. For a pipe, use `kwic QUERY --simplify`.")
    learner = keeping(learner, queries) if words else learner
    from kwic.browser.background import background_process
    from kwic.browser.session import Session

    session = Session(corpus, replace(selection, starred=starred), learner, settings)
    with background_process() as executor:
        from kwic.browser.app import Browser

        browser = Browser(session, executor, queries, sort)
        browser.run()
    sys.exit(browser.return_code)
