"""Tags a stream of documents on all cores, in order and in bounded memory."""

from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import chain, groupby, islice
from typing import NamedTuple

from index.annotate.importing import spare_torch
from index.annotate.pipelines import pipeline_location
from index.annotate.tagger import tag
from index.document import Document
from index.errors import ModelError
from index.languages.lookup import tagging
from index.processes import ahead, cores, process_pool
from index.sentence import TokenTable

# Characters in one job: about half a second of tagging, so that cores finish together.
_JOB_SIZE = 25_000
# Each worker takes about 0.6 GB, which a laptop with many cores may not have.
_MAX_WORKERS = 12
# With fewer jobs, starting workers takes longer than they save.
_PARALLEL_FROM = 8


class Piece(NamedTuple):
    document: Document
    table: TokenTable
    share: float  # of the document
    last: bool


class _Stretch(NamedTuple):
    """Paragraphs of one document. A job holds several if the documents are short."""

    document: Document
    paragraphs: list[str]
    share: float
    last: bool


_Job = list[_Stretch]


def annotate(documents: Iterable[Document], lang: str, parallel: bool = True) -> Iterator[Piece]:
    """Documents that came annotated pass through untouched, and load no tagger."""
    with ExitStack() as stack:
        workers = min(cores(), _MAX_WORKERS) if parallel else 1
        pool = cache(lambda: stack.enter_context(_pool(workers, lang)))
        for annotated, run in groupby(documents, lambda document: bool(document.tables)):
            if annotated:
                yield from (
                    Piece(document, table, 1 / len(document.tables), table is document.tables[-1])
                    for document in run
                    for table in document.tables
                )
                continue
            jobs = _jobs(run)
            first = list(islice(jobs, _PARALLEL_FROM))
            if workers > 1 and len(first) == _PARALLEL_FROM:
                yield from _in_parallel(chain(first, jobs), lang, pool(), 4 * workers)
            else:
                for job in chain(first, jobs):
                    yield from _pieces(job, _tag_job([s.paragraphs for s in job], lang))


def _in_parallel(
    jobs: Iterable[_Job], lang: str, pool: Executor, jobs_ahead: int
) -> Iterator[Piece]:
    submitted = ((job, pool.submit(_tag_job, [s.paragraphs for s in job], lang)) for job in jobs)
    for job, future in ahead(submitted, jobs_ahead):
        yield from _pieces(job, future.result())


def _pieces(job: _Job, tables: list[TokenTable]) -> Iterator[Piece]:
    for stretch, table in zip(job, tables, strict=True):
        yield Piece(stretch.document, table, stretch.share, stretch.last)


def _jobs(documents: Iterable[Document]) -> Iterator[_Job]:
    job: _Job = []
    size = 0
    for document in documents:
        total, held = sum(map(len, document.paragraphs)), []
        for i, paragraph in enumerate(document.paragraphs, 1):
            held.append(paragraph)
            size += len(paragraph)
            if (last := i == len(document.paragraphs)) or size >= _JOB_SIZE:
                job.append(_Stretch(document, held, sum(map(len, held)) / total, last))
                held = []
            if size >= _JOB_SIZE:
                yield job
                job, size = [], 0
    if job:
        yield job


def _tag_job(stretches: list[list[str]], lang: str) -> list[TokenTable]:
    """Tags them in one stream, which is much faster for short ones, and parts it by length."""
    sentences = tag(chain.from_iterable(stretches), lang)
    tables = []
    for paragraphs in stretches:
        taken, left = [], sum(map(_letters, paragraphs))
        while left > 0:
            taken.append(next(sentences))
            left -= _letters("".join([token.word for token in taken[-1].tokens]))
        tables.append(TokenTable.of(taken))
    return tables


def _letters(text: str) -> int:
    return len(text) - text.count(" ")


@contextmanager
def _pool(workers: int, lang: str) -> Iterator[Executor]:
    pipeline_location(tagging(lang).PIPELINE)  # download once, where progress can be shown
    try:
        with process_pool(workers, spare_torch) as pool:
            yield pool
    except BrokenExecutor as error:
        raise ModelError(
            "A tagging process stopped, perhaps for lack of memory. Run the command again to go "
            'on. A script must add its files under `if __name__ == "__main__":`.'
        ) from error
