"""Chooses the corpus to search. The samples index themselves on first use."""

from importlib.resources import files
from pathlib import Path

from index.errors import InputError
from index.store.catalogue import corpus_exists, corpus_names, current_name, open_corpus
from index.store.corpus import Corpus

DEFAULT_LANG = "es"
_SAMPLE_PREFIX = "sample-"


def sample_folders() -> dict[str, Path]:
    root = Path(str(files("sample_corpus")))
    return {_SAMPLE_PREFIX + text.parent.name: text.parent for text in root.glob("*/*.txt")}


def is_sample(corpus: Corpus) -> bool:
    return corpus.name in sample_folders()


def origin(corpus: Corpus) -> str:
    return credited(corpus.name, is_sample(corpus))


def credited(name: str, model_written: bool) -> str:
    return f"{name} (model-written)" if model_written else name


def choose_corpus(name: str | None = None, lang: str | None = None) -> Corpus:
    """The one named; else the current one; else, for another language, one in that language."""
    corpus = _open(name or current_name() or _SAMPLE_PREFIX + (lang or DEFAULT_LANG))
    if not lang or corpus.lang == lang:
        return corpus
    if name:
        raise InputError(f"The corpus '{name}' is in '{corpus.lang}', not '{lang}'.")
    own = (open_corpus(other) for other in corpus_names() if not other.startswith(_SAMPLE_PREFIX))
    return next((other for other in own if other.lang == lang), None) or _open(
        _SAMPLE_PREFIX + lang
    )


def _open(name: str) -> Corpus:
    folder = sample_folders().get(name) if name.startswith(_SAMPLE_PREFIX) else None
    # Counting also completes a first indexing that was interrupted.
    if folder and (
        not corpus_exists(name)
        or len(open_corpus(name).documents) < len(list(folder.glob("*.txt")))
    ):
        from index.adding import add_files

        # A worker would run the caller's script again, and wait for the lock that we hold.
        add_files([folder], name, folder.name, parallel=False)
    return open_corpus(name)
