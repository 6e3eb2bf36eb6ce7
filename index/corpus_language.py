"""Chooses a new corpus's language, and spots the documents that are in another."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from index.document import Document
from index.errors import InputError
from index.languages.lookup import language_codes
from index.readers.language import detect_language, other_language

_VOTERS = 15
_LARGE = 1_000_000  # characters; after such a document, no more are held in memory to vote


@dataclass
class LanguageCheck:
    stated: str | None
    enabled: bool = True
    _by_file: dict[str, str] = field(default_factory=dict)

    def other(self, document: Document, expected: str) -> str:
        """The document's language, if it is clearly not the one expected."""
        if not self.enabled:
            return ""
        if not document.tables:
            return other_language(_text(document), expected)
        # Tokens are not tagged, so a stated language is believed, and a file is judged once.
        if not self.stated and document.source not in self._by_file:
            self._by_file[document.source] = other_language(_text(document), expected)
        return self._by_file.get(document.source, "")


def elect_language(
    documents: Iterator[Document], stated: str | None
) -> tuple[str, Iterator[Document]]:
    """That of most of the first documents, or "" if there are none; and all the documents."""
    voters: list[Document] = []
    for document in documents:
        voters.append(document)
        if stated or len(voters) == _VOTERS or document.tables or len(document.text) > _LARGE:
            break
    return (stated or _vote(voters)) if voters else "", _resumed(voters, documents)


def _resumed(taken: list[Document], rest: Iterator[Document]) -> Iterator[Document]:
    while taken:
        yield taken.pop(0)
    yield from rest


def _vote(documents: list[Document]) -> str:
    votes = Counter(filter(None, (detect_language(_text(document)) for document in documents)))
    choices = ", ".join(language_codes())
    if not votes:
        raise InputError(f"Cannot tell what language the text is in. Give --lang ({choices}).")
    if not (known := [lang for lang, _ in votes.most_common() if lang in language_codes()]):
        raise InputError(f"The text is in '{votes.most_common()[0][0]}'; kwic reads {choices}.")
    return known[0]


def _text(document: Document) -> str:
    words = document.tables[0].strings["word"][:1000] if document.tables else []
    return " ".join(words or document.paragraphs)
