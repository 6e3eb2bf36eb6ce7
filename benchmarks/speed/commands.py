"""Whole commands, each in a new process, beside the imports that they cannot do without."""

import re
import sys
from functools import partial
from itertools import islice
from statistics import median

from benchmarks.speed.case import Case
from benchmarks.speed.timing import cost, first_on_screen, kwic, python, report, seconds
from index.removing import remove_corpus

_LIGHT, _HEAVY = "import numpy, click, rich.console", "import torch"
_TEXT_SENTENCES = 100


def run(case: Case) -> None:
    _without_models(case)
    _uncached_page(case)
    _with_models(case)


def _without_models(case: Case) -> None:
    light = partial(python, "-c", _LIGHT)
    report(f"python -c '{_LIGHT}'", case.median(light))
    word, corpus = next(case.words), ("--corpus", case.corpus.name)
    form = max(re.findall(r"[\w-]+", case.sentences(1)[0]), key=len)
    for arguments, target in (
        (("--help",), 2.5),
        (("search", word, *corpus), 2.5),
        (("level", word, form, "--lang", case.corpus.lang), 2.5),
        (("search", word, "--simplify", *corpus), 3.5),  # cached by the first run
        (("search", case.commonest, *corpus), 0),
        (("search", case.commonest, "--sort", "R1", *corpus), 0),
        (("collocates", word, *corpus), 0),
        (("freq", word, *corpus), 0),
        (("keywords", *corpus), 0),
        (("corpora",), 0),
        (("decisions",), 0),
        (("check", *corpus), 0),
    ):
        kwic(*arguments)
        # In turns, since a shared machine's speed drifts
        pairs = [(seconds(light), seconds(partial(kwic, *arguments))) for _ in range(case.runs)]
        baseline, taken = map(median, zip(*pairs, strict=True))
        remark = f"{taken / baseline:.1f} times" + f" (target {target})" * bool(target)
        report(" ".join(("kwic", *arguments)), taken, remark)


def _uncached_page(case: Case) -> None:
    baseline = case.median(partial(python, "-c", _HEAVY))
    report(f"python -c '{_HEAVY}'", baseline)
    words = list(islice(case.words, case.runs))
    options = ("--simplify", "--no-cache", "--corpus", case.corpus.name)
    costs = [cost("-m", "kwic", "search", word, *options) for word in words]
    taken, most = median(each.seconds for each in costs), max(costs, key=lambda each: each.peak)
    remark = f"{taken / baseline:.1f} times (target 2.5), {most.memory}"
    report("a page simplified, uncached", taken, remark)
    if sys.platform != "win32":
        shown = (first_on_screen("search", word, *options) for word in words)
        report("its original lines on screen", median(shown))


def _with_models(case: Case) -> None:
    text, lang = case.scratch / "text.txt", ("--lang", case.corpus.lang)
    text.write_text("\n\n".join(case.sentences(_TEXT_SENTENCES)), "utf-8")
    words = islice(case.words, 3)
    for name, arguments in {
        f"add, {_TEXT_SENTENCES} sentences": ("add", text, "--corpus", "timed", *lang),
        f"profile, {_TEXT_SENTENCES} sentences": ("profile", text, *lang),
        f"simplify, {_TEXT_SENTENCES} sentences": ("simplify", text, "--no-cache", *lang),
        "exercise, 3 words": ("exercise", *words, "--no-cache", "--corpus", case.corpus.name),
    }.items():
        taken = cost("-m", "kwic", *arguments)
        report(f"kwic {name}", taken.seconds, taken.memory)
    remove_corpus("timed")
