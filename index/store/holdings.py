"""Compares the documents that are being added with those that a corpus holds."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from index.document import Document
from index.store.corpus import StoredDocument
from index.store.writer import Writer


class _Place(NamedTuple):
    source: str
    part: str

    @property
    def file(self) -> tuple[str, str]:
        return self.source, self.part.partition("#")[0]


class Holdings:
    """A document is known by its place. Text that another file holds already is a copy."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._stored = {_place(d): d for d in writer.corpus.documents.values()}
        self._seen: set[_Place] = set()
        self._holders: dict[str, dict[_Place, str]] = {}  # by digest, with their names
        for place, stored in self._stored.items():
            self._holders.setdefault(stored.digest, {})[place] = stored.name
        # With name and digest. Those of a document that the user removed are forgotten.
        self._copies = {
            _Place(source, part): (name, digest)
            for source, part, name, digest in writer.copies()
            if digest in self._holders
        }

    def predecessor(self, document: Document) -> StoredDocument | None:
        """The version that it replaces, whose metadata it inherits."""
        if old := self._stored.pop(_place(document), None):
            _inherit(document, old)
        return old

    def keep(self, document: Document) -> bool:
        """Whether it is stored as it is. If so, its place and metadata are brought up to date."""
        place = _place(document)
        self._seen.add(place)
        self._copies.pop(place, None)
        stored = self._stored.get(place) or self._moved(document)
        if not stored or stored.digest != document.digest:
            return False
        name = document.name if document.part or _place(stored) != place else stored.name
        _inherit(document, stored)
        described = name, place, document.meta | document.given_meta, document.given_meta
        if described != (stored.name, _place(stored), stored.meta, stored.given_meta):
            self._writer.describe(stored.id, name, document)
        return True

    def _moved(self, document: Document) -> StoredDocument | None:
        holders = self._holders.get(document.digest, {})
        for old in holders:
            if old.part == document.part and old in self._stored and not Path(old.source).exists():
                del holders[old]
                holders[_place(document)] = document.name
                return self._stored.pop(old)
        return None

    def claim(self, document: Document) -> str:
        """The name of the document that it copies, or "" if it is to be stored."""
        place = _place(document)
        if old := self._stored.get(place):
            self._holders[old.digest].pop(place, None)
        holders = self._holders.setdefault(document.digest, {})
        first = next(iter(holders), place)
        if not old and first.file != place.file:
            self._copies[place] = (document.name, document.digest)
            return holders[first]
        holders[place] = document.name
        return ""

    def remove_missing(self, failed: Mapping[str, set[str]]) -> list[str]:
        """Removes what the files that were read no longer hold, unless reading it failed."""
        missing = [
            stored
            for place, stored in self._stored.items()
            if place.source in failed
            and place not in self._seen
            and not any(map(place.part.startswith, failed[place.source]))
        ]
        for stored in missing:
            del self._holders[stored.digest][_place(stored)]
        self._writer.remove([stored.id for stored in missing])
        return [stored.name for stored in missing]

    def orphans(self) -> dict[str, dict[str, str]]:
        """The names of the copies whose original has gone, by source and part."""
        orphans: dict[str, dict[str, str]] = {}
        for place, (name, digest) in self._copies.items():
            if not self._holders[digest] and Path(place.source).is_file():
                orphans.setdefault(place.source, {})[place.part] = name
        return orphans

    def remember_copies(self) -> None:
        """So that one takes its original's place when a later add changes that."""
        self._writer.set_copies([[*place, *copy] for place, copy in self._copies.items()])


def _inherit(document: Document, stored: StoredDocument) -> None:
    document.meta = stored.meta | document.meta
    document.given_meta = stored.given_meta | document.given_meta


def _place(document: Document | StoredDocument) -> _Place:
    return _Place(document.source, document.part)
