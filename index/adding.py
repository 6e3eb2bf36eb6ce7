"""Adds files to a corpus: read, skip what is there, tag, store."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from index import progress
from index.annotate.workers import annotate
from index.document import Document
from index.errors import InputError
from index.readers.files import find_files, read_documents
from index.store.catalogue import corpus_exists, corpus_folder
from index.store.segment import Arrays
from index.store.writer import Writer, create_corpus, locked

# Below this many bytes, starting workers takes longer than they save.
_PARALLEL_FROM = 60_000


@dataclass
class AddReport:
    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)  # name: reason
    tokens: int = 0


def add_files(paths: Iterable[Path], name: str, lang: str) -> AddReport:
    files = find_files(paths)
    folder = corpus_folder(name)
    with locked(folder):
        if not corpus_exists(name):
            create_corpus(folder, lang)
        with closing(Writer(folder)) as writer:
            if writer.corpus.lang != lang:
                raise InputError(f"The corpus '{name}' is in '{writer.corpus.lang}', not '{lang}'.")
            return _Addition(writer).run(files)


class _Addition:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._report = AddReport()
        self._stored = {(d.source, d.part): d for d in writer.corpus.documents.values()}
        self._digests = {d.digest for d in self._stored.values()}

    def run(self, files: list[Path]) -> AddReport:
        size = sum(file.stat().st_size for file in files)
        encoded: list[Arrays] = []
        with progress.task("Indexing", size) as advance:
            documents = self._new_documents(files, advance)
            lang = self._writer.corpus.lang
            for document, table, last in annotate(documents, lang, size > _PARALLEL_FROM):
                if table:
                    encoded.append(self._writer.encode(table))
                    self._report.tokens += len(table)
                if last:
                    old = self._stored.get((document.source, document.part))
                    self._writer.add(document, encoded, old)
                    (self._report.replaced if old else self._report.added).append(document.name)
                    encoded = []
            self._writer.commit()
        return self._report

    def _new_documents(self, files: list[Path], advance: progress.Advance) -> Iterator[Document]:
        for file in files:
            try:
                for document in read_documents(file):
                    if not document.paragraphs and not document.tables:
                        raise InputError("it holds no text")
                    if document.digest in self._digests:
                        self._report.unchanged.append(document.name)
                    else:
                        self._digests.add(document.digest)
                        yield document
            except (InputError, OSError) as error:
                self._report.skipped[str(file)] = str(error)
            advance(file.stat().st_size)
