"""Adds files to a corpus: read, skip what is there, tag, store."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from index import progress
from index.annotate.workers import annotate
from index.corpus_language import LanguageCheck, elect_language
from index.document import Document
from index.errors import InputError
from index.languages.lookup import tagging
from index.readers.files import File, find_files, read_file
from index.readers.metadata import MetadataTable
from index.readers.source import ReadOptions
from index.readers.unpacking import Failure
from index.readers.vertical import check_columns
from index.store.catalogue import corpus_exists, corpus_folder, delete_corpus, open_corpus
from index.store.holdings import Holdings
from index.store.locking import locked
from index.store.segment import Arrays
from index.store.writer import Writer, create_corpus


@dataclass
class AddReport:
    lang: str = ""
    added: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    duplicates: dict[str, str] = field(default_factory=dict)  # name: the one with the same text
    removed: list[str] = field(default_factory=list)  # no longer in their table or archive
    skipped: list[tuple[str, str]] = field(default_factory=list)  # name and reason
    unused_metadata: list[str] = field(default_factory=list)
    tokens: int = 0


def add_files(
    paths: Iterable[Path],
    name: str,
    lang: str | None = None,
    *,
    columns: Iterable[str] = (),
    text_column: str = "",
    meta: Path | None = None,
    check_language: bool = True,
    parallel: bool = True,
) -> AddReport:
    """Without `lang`, a corpus keeps its language and a new one detects it."""
    folder = corpus_folder(name)
    options = ReadOptions(tuple(columns), text_column)
    if options.columns:
        check_columns(options.columns)
    if lang:
        tagging(lang)  # refuses an unknown one
    metadata = MetadataTable(meta)
    files = [file for file in find_files(paths) if not meta or file.source != File(meta, "").source]
    if not files:
        raise InputError("There are no files to add.")
    with locked(folder), progress.task("Indexing", sum(file.size for file in files)) as advance:
        language = LanguageCheck(lang, check_language)
        addition = _Addition(options, metadata, advance, language, parallel)
        try:
            addition.run(files, name)
        finally:
            if addition.created and not open_corpus(name).size:
                delete_corpus(folder)  # or it would keep a language that nothing is in
    addition.report.unused_metadata = metadata.unused()
    return addition.report


@dataclass
class _Addition:
    options: ReadOptions
    metadata: MetadataTable
    advance: progress.Advance
    language: LanguageCheck
    parallel: bool
    report: AddReport = field(default_factory=AddReport)
    created: bool = False
    # For each file that was read to its end, the members that failed; "" is the file itself.
    _failed: dict[str, set[str]] = field(default_factory=dict)

    def run(self, files: list[File], name: str) -> None:
        documents = self._read(files)
        if not corpus_exists(name):
            lang, documents = elect_language(documents, self.language.stated)
            if not lang:
                return
            create_corpus(corpus_folder(name), lang)
            self.created = True
        with closing(Writer(corpus_folder(name))) as writer:
            lang = self.report.lang = writer.corpus.lang
            if self.language.stated not in (None, lang):
                raise InputError(
                    f"The corpus '{name}' is in '{lang}', not '{self.language.stated}'."
                )
            holdings = Holdings(writer)
            self._store(documents, writer, holdings)
            self.report.removed = holdings.remove_missing(self._failed)
            # A copy was passed over for a document that has since gone.
            self._store(self._reclaimed(holdings), writer, holdings)
            holdings.remember_copies()

    def _read(self, files: list[File]) -> Iterator[Document]:
        for file in files:
            failed, weighed, found = set(), 0.0, False
            for item in read_file(file, self.options):
                found = True
                if isinstance(item, Document) and not item.paragraphs and not item.tables:
                    item = Failure(item.name, item.part, "it holds no text")
                if isinstance(item, Failure):
                    self._skip(item.name, item.reason)
                    failed.add(item.member)
                else:
                    weighed += item.weight
                    yield self.metadata.applied(item)
            if not found:
                self._skip(file.name, "it holds no text")
            self._failed[file.source] = failed if found else {""}
            self.advance(file.size - weighed)

    def _skip(self, name: str, reason: str) -> None:
        self.report.skipped.append((name, reason))

    def _store(self, documents: Iterable[Document], writer: Writer, holdings: Holdings) -> None:
        encoded: list[Arrays] = []
        new = (document for document in documents if self._is_new(document, holdings))
        for document, table, share, last in annotate(new, self.report.lang, self.parallel):
            encoded.append(writer.encode(table))
            self.report.tokens += len(table)
            self.advance(share * document.weight)
            if last:
                old = holdings.predecessor(document)
                (self.report.replaced if old else self.report.added).append(document.name)
                writer.add(document, encoded, old)
                encoded = []
            writer.commit_if_due(tagging=bool(document.paragraphs))
        writer.commit()

    def _is_new(self, document: Document, holdings: Holdings) -> bool:
        if holdings.keep(document):
            self.report.unchanged.append(document.name)
        elif lang := self.language.other(document, self.report.lang):
            self._skip(
                document.name, f"it is in '{lang}', but the corpus is in '{self.report.lang}'"
            )
        elif twin := holdings.claim(document):
            self.report.duplicates[document.name] = twin
        else:
            return True
        self.advance(document.weight)
        return False

    def _reclaimed(self, holdings: Holdings) -> Iterator[Document]:
        for source, parts in holdings.orphans().items():
            for item in read_file(File(Path(source), Path(source).name), self.options):
                if isinstance(item, Document) and item.part in parts:
                    item.name = parts[item.part]
                    self.report.duplicates.pop(item.name, None)
                    yield self.metadata.applied(item)
