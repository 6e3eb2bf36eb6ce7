"""Removes documents and corpora. Killed at any moment, either leaves all or nothing."""

from collections.abc import Collection
from contextlib import closing

from index.store.catalogue import delete_corpus, existing_folder
from index.store.locking import locked
from index.store.writer import Writer


def remove_documents(name: str, ids: Collection[int]) -> None:
    """By their `StoredDocument.id`. An id that the corpus lacks is ignored."""
    with locked(existing_folder(name)), closing(Writer(existing_folder(name))) as writer:
        writer.remove(ids)
        writer.commit()


def remove_corpus(name: str) -> None:
    """Works on a damaged corpus too, since it does not open it."""
    with locked(existing_folder(name)):
        delete_corpus(existing_folder(name))
