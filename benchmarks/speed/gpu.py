"""The whole command on a CUDA card, beside the bare encoder."""

from benchmarks.speed.case import Case
from benchmarks.speed.exporting import QUERY, command
from benchmarks.speed.ranking import bare_encoder
from benchmarks.speed.timing import cost, report
from index.query.search import search
from simplify.scoring.devices import resolved

_LINES, _PASSES = 50_000, 20_000


def run(case: Case) -> None:
    if resolved("auto") != "cuda":
        print("Not measured: there is no CUDA device.")
        return
    lines = min(_LINES, len(search(case.corpus, QUERY)))
    output = ("-o", case.scratch / "lines.jsonl")
    taken = cost(*command(case, lines), "--no-cache", "--device", "cuda", *output)
    remark = f"{lines / taken.seconds:,.0f} lines a second (target 2,000), {taken.memory}"
    report(f"{lines:,} lines, with start-up", taken.seconds, remark)
    bare_encoder(case, "cuda", _PASSES)
