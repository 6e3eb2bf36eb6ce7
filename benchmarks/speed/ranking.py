"""Hard words a second on the CPU, uncached and with the model loaded, beside LSBert's method."""

import random
import time
from itertools import islice

from benchmarks.drawing import random_sentences
from benchmarks.speed.case import Case
from benchmarks.speed.timing import report
from kwic.simplifier import Simplifier
from simplify.scoring.model_files import DEFAULT_MODEL
from simplify.scoring.passes import Pass
from simplify.scoring.scorer import WINDOW, Scorer

_LINES = {"default": 2000, "lsbert": 50}
_WARM_UP = 5


def run(case: Case) -> None:
    corpus, rates = case.corpus, {}
    for method, lines in _LINES.items():
        simplifier = Simplifier(
            corpus.lang,
            corpus=corpus,
            method=method,
            model=DEFAULT_MODEL,
            device="cpu",
            cache=False,
        )
        drawn = random_sentences(corpus, case.seed)
        list(simplifier.passages(islice(drawn, _WARM_UP)))
        start = time.perf_counter()
        results = list(simplifier.passages(islice(drawn, lines)))
        taken = time.perf_counter() - start
        hard = sum(len(result.substitutes) + len(result.hard) for result in results)
        rates[method] = hard / taken
        remark = f"{rates[method]:.1f} hard words and {len(results) / taken:.0f} lines a second"
        report(f"{method}: {len(results):,} lines, {hard:,} hard words", taken, remark)
    if rates["lsbert"]:
        print(f"{rates['default'] / rates['lsbert']:7.0f} times lsbert (target 40)")
    bare_encoder(case, "cpu", 100)


def bare_encoder(case: Case, device: str, count: int) -> None:
    """Passes of the longest kind that our method makes."""
    encoder, drawn = Scorer(device=device).encoder, random.Random(case.seed)
    pieces = range(10, 5000)
    rows = (encoder.tokenizer.framed(drawn.sample(pieces, 2 * WINDOW + 1)) for _ in range(count))
    passes = [Pass(row, WINDOW + 1, drawn.sample(pieces, 8)) for row in rows]
    taken = case.median(lambda: encoder.predict(passes))
    report(f"the bare encoder, {count:,} passes", taken, f"{count / taken:,.0f} passes a second")
