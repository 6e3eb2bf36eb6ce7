"""The Python API. The commands get their lines and simplifications here too."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, overload

from index.errors import InputError
from index.languages.lookup import language_codes
from index.query.hits import Hits
from index.query.lines import Line, read_lines
from index.store.corpus import Corpus
from kwic.corpora import DEFAULT_LANG, choose_corpus
from kwic.selection import ORDERS, Selection, ordered
from simplify.levels import DEFAULT_LEVEL, Level
from simplify.passage import Learner
from simplify.result import Simplified

if TYPE_CHECKING:
    from kwic.simplifier import Simplifier


class Settings(TypedDict, total=False):
    method: str
    model: str
    cwi: str
    device: str
    cache: bool
    explain: bool
    decisions: bool
    parallel: bool


@dataclass(frozen=True)
class Concordance:
    """The hits of a query. They stay positions until their lines are read."""

    corpus: Corpus
    hits: Hits
    total: int  # before any limit

    def __len__(self) -> int:
        return len(self.hits)

    def __iter__(self) -> Iterator[Line]:
        return self.lines()

    @overload
    def __getitem__(self, part: int) -> Line: ...

    @overload
    def __getitem__(self, part: slice) -> "Concordance": ...

    def __getitem__(self, part: int | slice) -> "Line | Concordance":
        if isinstance(part, slice):
            return replace(self, hits=self.hits.take(part))
        i = range(len(self))[part]
        return next(self[i : i + 1].lines())

    @property
    def notes(self) -> list[str]:
        """How the query was read."""
        return self.hits.notes

    def sorted(
        self, order: str = "best", limit: int | None = None, learner: Learner | str | None = None
    ) -> "Concordance":
        """With a learner, the best lines are also those that need little change."""
        if order not in ORDERS:
            raise InputError(f"Cannot sort by '{order}'. Choose from {', '.join(ORDERS)}.")
        reader = as_learner(learner) if learner else None
        return replace(self, hits=ordered(self.corpus, self.hits, order, limit or None, reader))

    def lines(self, context: int = 0) -> Iterator[Line]:
        """Each with that many sentences before it and after it."""
        return read_lines(self.corpus, self.hits, context)

    def original_text(self, line: Line) -> str:
        """The line's whole document, exactly as it was read. Empty if it came as tokens."""
        return self.corpus.original_text(self.corpus.document_at(line.start))

    def simplified(
        self, learner: Learner | str = DEFAULT_LEVEL.name, **settings: Unpack[Settings]
    ) -> Iterator[tuple[Line, Simplified]]:
        return simplify_lines(self.lines(context=1), self.corpus, learner, **settings)


def search(
    query: str = "",
    corpus: Corpus | str | None = None,
    *,
    lang: str | None = None,
    selection: Selection | None = None,
) -> Concordance:
    """Every hit of a word, a phrase or a CQL query, in corpus order."""
    opened = corpus if isinstance(corpus, Corpus) else choose_corpus(corpus, lang)
    hits = (selection or Selection()).hits(opened, query)
    return Concordance(opened, hits, len(hits))


def simplify(
    text: str,
    lang: str = DEFAULT_LANG,
    learner: Learner | str = DEFAULT_LEVEL.name,
    **settings: Unpack[Settings],
) -> list[Simplified]:
    """One result for each sentence."""
    return list(simplifier_for(lang, learner, **settings).text(text))


def simplify_lines(
    lines: Iterable[Line],
    corpus: Corpus,
    learner: Learner | str = DEFAULT_LEVEL.name,
    **settings: Unpack[Settings],
) -> Iterator[tuple[Line, Simplified]]:
    """For lines of several queries at once. Read them with a context of 1 or more."""
    return simplifier_for(corpus.lang, learner, corpus, **settings).lines(lines)


def simplifier_for(
    lang: str = DEFAULT_LANG,
    learner: Learner | str = DEFAULT_LEVEL.name,
    corpus: Corpus | None = None,
    **settings: Unpack[Settings],
) -> "Simplifier":
    """One to keep, for streams of text, lines or passages."""
    from kwic.decisions.simplifier import DecidedSimplifier
    from kwic.simplifier import Simplifier

    if lang not in language_codes():
        raise InputError(f"'{lang}' is not one of the languages {', '.join(language_codes())}.")
    options: dict[str, Any] = dict(settings)
    kind = DecidedSimplifier if options.pop("decisions", True) else Simplifier
    return kind(lang, as_learner(learner), corpus=corpus, **options)


def as_learner(learner: Learner | str) -> Learner:
    """A level's name stands for a learner at that level."""
    if isinstance(learner, Learner):
        return learner
    if learner.upper() not in Level.__members__:
        raise InputError(f"'{learner}' is no level from A1 to C2.")
    return Learner(Level[learner.upper()])
