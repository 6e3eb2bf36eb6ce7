"""`kwic browse` without a terminal: from a key to the drawn page, with its real second process."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable
from statistics import median

from textual.events import Key

from benchmarks.speed.case import Case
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

        def state() -> object:
            return lines.line(lines.cursor), session.level

        def at_end() -> bool:
            return lines.cursor == lines.total - 1

        async def drawn() -> None:
            refreshed = asyncio.Event()
            lines.call_after_refresh(refreshed.set)
            await refreshed.wait()

        async def step(name: str, key: str) -> None:
            before, start = state(), time.perf_counter()
            app.post_message(Key(key, None))  # the pilot's `press` would wait for an idle CPU
            await _until(lambda: state() != before or (key in ("pagedown", "end") and at_end()))
            await drawn()
            times[f"{name}: original lines"].append(time.perf_counter() - start)
            await _until(lambda: simplified(1))
            await drawn()
            times[f"{name}: simplified"].append(time.perf_counter() - start)
            await _until(lambda: simplified(2) and len(lines.found or ()) == lines.total)

        async with app.run_test(size=_SIZE):
            await _until(lambda: lines.found is not None)
            start = time.perf_counter()
            await _until(lambda: simplified(1))
            times["the first page simplified, loading the model"] = [time.perf_counter() - start]
            for _ in range(case.runs):
                await step("a new query", "n")
                await step("the next page", "pagedown")
                await step("a lower level", "minus")
                await step("the level back up", "plus")
                if not at_end():
                    await step("a jump to the last page", "end")
    return times


async def _until(condition: Callable[[], bool]) -> None:
    async with asyncio.timeout(_PATIENCE):
        while not condition():
            await asyncio.sleep(_POLL)
