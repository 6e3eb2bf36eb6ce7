"""Corpora made by hand, with no tagger."""

from contextlib import closing

from index.document import Document
from index.sentence import Sentence, Token, TokenTable
from index.store.catalogue import corpus_folder, open_corpus, set_current
from index.store.locking import locked
from index.store.writer import Writer, create_corpus


def tokens(text):
    """Words with spaces between, each perhaps as word/lemma/pos."""
    parts = [word.split("/") for word in text.split()]
    return Sentence([Token(p[0], *(p[1:] or [p[0].lower()])) for p in parts])


def build(*documents, name="made", lang="es", meta=None):
    """A document is a list of sentences. Each is committed alone, which makes several segments."""
    folder = corpus_folder(name)
    with locked(folder):
        create_corpus(folder, lang)
        with closing(Writer(folder)) as writer:
            for i, sentences in enumerate(documents):
                table = TokenTable.of([tokens(sentence) for sentence in sentences])
                document = Document(f"d{i}", f"d{i}", meta=meta[i] if meta else {}, tables=[table])
                writer.add(document, [writer.encode(table)], None)
                writer.commit()
    set_current(name)
    return open_corpus(name)
