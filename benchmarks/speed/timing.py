"""Seconds and memory, of a call or of a new process."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import psutil

_SAMPLE_EVERY = 0.05


class Cost(NamedTuple):
    seconds: float
    peak: int  # resident bytes, with those of child processes

    @property
    def memory(self) -> str:
        return f"{self.peak / 1e9:.2f} GB"


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def python(*arguments: object) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True)


def kwic(*arguments: object) -> None:
    python("-m", "kwic", *arguments)


def cost(*arguments: object) -> Cost:
    """Of a Python process."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, *map(str, arguments)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(_SAMPLE_EVERY)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(time.perf_counter() - start, peak)


def first_on_screen(*arguments: object) -> float:
    """Seconds until kwic shows a line in a terminal. This needs Linux or macOS."""
    start, (screen, terminal) = time.perf_counter(), os.openpty()
    command = [sys.executable, "-m", "kwic", *map(str, arguments)]
    streams: dict[str, Any] = {"stdout": terminal, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | {"TERM": "xterm"}, **streams) as process:
        os.close(terminal)
        with os.fdopen(screen, "rb") as shown:
            shown.readline()
            process.kill()
            return time.perf_counter() - start


def report(what: str, taken: float, remark: str = "") -> None:
    shown = f"{taken:7.2f} s " if taken >= 0.1 else f"{1000 * taken:7.1f} ms"
    print(f"{shown}  {what:<58} {remark}".rstrip(), flush=True)
