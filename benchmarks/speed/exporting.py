"""Many lines through the command: once uncached, for memory, then from the cache in each format."""

from benchmarks.speed.case import Case
from benchmarks.speed.timing import cost, report
from index.query.search import search
from kwic.exports.formats import DOCUMENTS, TABLES

QUERY = '[pos="NOUN"]'
_LINES = 10_000


def command(case: Case, lines: int) -> tuple[object, ...]:
    drawn = ("--sample", lines, "--seed", case.seed)
    return ("-m", "kwic", QUERY, "--corpus", case.corpus.name, *drawn, "--simplify")


def run(case: Case) -> None:
    lines = min(_LINES, len(search(case.corpus, QUERY)))
    for i, extension in enumerate(("jsonl", *TABLES, *DOCUMENTS, "txt")):
        taken = cost(*command(case, lines), "-o", case.scratch / f"lines.{extension}")
        state = "cached" if i else "uncached"
        report(f"{lines:,} lines as .{extension}, {state}", taken.seconds, taken.memory)
