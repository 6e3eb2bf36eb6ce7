"""Work in other processes. They are spawned: `fork` is unsafe with threads, and not portable."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TypeVar

Item = TypeVar("Item")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@contextmanager
def process_pool(workers: int, prepare: Callable[[], None]) -> Iterator[Executor]:
    """Its processes start when there is work, leave Ctrl-C to this one, and end with it."""
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (prepare,))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _start(prepare: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    prepare()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def failure_of(module: str, *arguments: str) -> str:
    """Runs one of our modules. If that fails, the last line of its errors says why."""
    path = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    child = subprocess.run(
        # -P keeps modules in the working folder from standing in for ours.
        [sys.executable, "-P", "-m", module, *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(path), "PYTHONIOENCODING": "utf-8"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    cause = child.stderr.strip().rpartition("\n")[2] if child.returncode > 0 else ""
    return (cause or "it was stopped, perhaps for want of memory") if child.returncode else ""


def ahead(items: Iterable[Item], count: int) -> Iterator[Item]:
    """The same items, made that many before they are needed: jobs that start when submitted."""
    remaining = iter(items)
    pending = deque(islice(remaining, count))
    while pending:
        yield pending.popleft()
        pending.extend(islice(remaining, 1))
