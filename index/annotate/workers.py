"""Tags a stream of documents on all cores, in order and in bounded memory."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from index.annotate.pipelines import pipeline_location
from index.annotate.tagger import tag
from index.document import Document
from index.languages.lookup import tagging
from index.sentence import TokenTable

# Characters in one job: about half a second of tagging, so that cores finish together.
_JOB_SIZE = 25_000
# Each worker takes about 0.6 GB, which a laptop with many cores may not have.
_MAX_WORKERS = 12

# A document, its next table if it has one, and whether that completes it
Piece = tuple[Document, TokenTable | None, bool]


def annotate(documents: Iterable[Document], lang: str, parallel: bool) -> Iterator[Piece]:
    """Documents that came annotated pass through untouched, and load no tagger."""
    workers = min(_cores(), _MAX_WORKERS) if parallel else 1
    pool: ProcessPoolExecutor | None = None
    pending: deque[tuple[Document, Callable[[], TokenTable], bool]] = deque()

    def drain(keep: int) -> Iterator[Piece]:
        while len(pending) > keep:
            document, result, last = pending.popleft()
            yield document, result(), last

    try:
        for document in documents:
            jobs = list(_jobs(document.paragraphs))
            if not jobs:
                yield from drain(0)
                yield from ((document, table, False) for table in document.tables)
                yield document, None, True
            for job in jobs:
                result: Callable[[], TokenTable] = partial(_tag_job, job, lang)
                if workers > 1:
                    pool = pool or _start_pool(workers, lang)
                    result = pool.submit(result).result
                pending.append((document, result, job is jobs[-1]))
                yield from drain(4 * workers if pool else 0)
        yield from drain(0)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _jobs(paragraphs: Sequence[str]) -> Iterator[list[str]]:
    job: list[str] = []
    size = 0
    for paragraph in paragraphs:
        job.append(paragraph)
        size += len(paragraph)
        if size >= _JOB_SIZE:
            yield job
            job, size = [], 0
    if job:
        yield job


def _tag_job(paragraphs: list[str], lang: str) -> TokenTable:
    return TokenTable.of(list(tag(paragraphs, lang)))


def _start_pool(workers: int, lang: str) -> ProcessPoolExecutor:
    pipeline_location(tagging(lang).PIPELINE)  # download once, where progress can be shown
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
    # spaCy imports torch if it can, which costs each worker seconds and is never used.
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
