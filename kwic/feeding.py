"""Keeps a GPU fed. Python prepares lines far more slowly than a card scores them, so several
processes run the stages, and send their masked passes to this one, which holds the model."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial
from multiprocessing import Pipe
from pickle import dumps, loads
from typing import TYPE_CHECKING, Any

from index.annotate.importing import spare_torch
from index.errors import ModelError
from index.processes import ahead, process_pool
from simplify.passage import Passage
from simplify.result import Simplified
from simplify.scoring.scorer import Filling, Gap, Scorer

if TYPE_CHECKING:
    from kwic.simplifier import Simplifier

Chunk = Sequence[Passage]


def in_parallel(
    simplifier: "Simplifier", chunks: Iterable[Chunk], workers: int
) -> Iterator[Simplified]:
    """In order. A thread for each worker reads the cache and answers that worker's questions."""
    loaded = Future[Scorer]()
    with process_pool(workers, spare_torch) as pool, ThreadPoolExecutor(workers) as threads:
        compute = partial(_compute, pool, dumps(simplifier), loaded)
        started = (threads.submit(simplifier.cached, chunk, compute) for chunk in chunks)
        try:
            for future in ahead(started, 2 * workers):
                if not loaded.done():  # here, where Ctrl-C reaches, while the workers begin
                    loaded.set_result(simplifier.scorer.loaded())
                yield from future.result()
        except BrokenExecutor as error:
            raise ModelError("A process stopped, perhaps for lack of memory.") from error
        finally:
            loaded.cancel()
            threads.shutdown(wait=False, cancel_futures=True)


def _compute(
    pool: Executor, simplifier: bytes, scorer: Future[Scorer], chunk: Chunk
) -> list[Simplified]:
    ours, theirs = Pipe()

    def hang_up(_: object) -> None:
        with theirs, suppress(OSError):
            theirs.send(None)

    future = pool.submit(_work, simplifier, chunk, theirs)
    future.add_done_callback(hang_up)
    with ours, suppress(EOFError, ConnectionError):  # then the future has the cause
        while (gaps := ours.recv()) is not None:
            ours.send(scorer.result().fill(gaps))
    return future.result()


class _RemoteScorer(Scorer):
    def __init__(self, connection: Any) -> None:
        self._connection = connection

    def fill(self, gaps: Sequence[Gap]) -> list[Filling]:
        self._connection.send(gaps)
        return list(self._connection.recv())


_unpickled = lru_cache(1)(loads)  # a worker keeps its toolkit from chunk to chunk


def _work(pickled: bytes, chunk: Chunk, connection: Any) -> list[Simplified]:
    simplifier: Simplifier = _unpickled(pickled)
    with connection:
        simplifier.toolkit.scorer = _RemoteScorer(connection)
        return simplifier.compute(chunk)
