"""`kwic browse` without a terminal: from a key to the drawn page, with its real second process."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median

from textual.pilot import Pilot

from benchmarks.speed.case import PAGE, Case
from benchmarks.speed.timing import report
from kwic import Learner, Selection
from kwic.browser.app import Browser
from kwic.browser.background import background_process
from kwic.browser.session import Session

_SIZE = (120, 40)
_POLL, _PATIENCE = 0.005, 120


def run(case: Case) -> None:
    for step, times in asyncio.run(_browse(case)).items():
        report(step, median(times), f"at most {max(times):.2f} s" if times[1:] else "")


async def _browse(case: Case) -> dict[str, list[float]]:
    session = Session(case.corpus, Selection(), Learner(), {"cache": False})
    queries = [next(case.words) for _ in range(case.runs + 1)]
    times: dict[str, list[float]] = defaultdict(list)
    with background_process() as executor:
        app = Browser(session, executor, queries)
        lines = app.review.lines

        def simplified(pages: int) -> bool:
            return all(map(session.row, lines.nearby()[: pages * lines.size.height]))

        async def step(name: str, pilot: Pilot[None], key: str) -> None:
            before, start = lines.found, time.perf_counter()
            await pilot.press(key)
            await _until(lambda: key != "n" or lines.found is not before)
            await pilot.pause()
            times[f"{name}: original lines"].append(time.perf_counter() - start)
            await _until(lambda: simplified(1))
            await pilot.pause()
            times[f"{name}: simplified"].append(time.perf_counter() - start)
            await _until(lambda: simplified(2))

        async with app.run_test(size=_SIZE) as pilot:
            await _until(lambda: lines.found is not None)
            start = time.perf_counter()
            await _until(lambda: simplified(1))
            times["the first page simplified, loading the model"] = [time.perf_counter() - start]
            for run in range(case.runs):
                await step("a new query", pilot, "n")
                if lines.total > 4 * PAGE:
                    await step("a page not prepared ahead", pilot, "end")
                await step("a new level", pilot, "plus" if run % 2 else "minus")
    return times


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(_PATIENCE):
        while not condition():
            await asyncio.sleep(_POLL)
