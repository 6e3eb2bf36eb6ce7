"""The one adapter to spaCy: paragraphs in, annotated sentences out."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from index.annotate.importing import import_spacy
from index.annotate.pipelines import pipeline_location
from index.dictionary import dictionary
from index.languages.lookup import tagging
from index.sentence import CONTENT, UNLISTED, Sentence, Token

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# Paragraphs per batch. Larger batches leave the processor's cache and measured slower.
_BATCH = 32
_MAY_END_SENTENCE = re.compile(r"""[.!?…:;]["'»”’“«)\]]*$|^["'»”’“«)\]]$""")


@cache
def load_pipeline(lang: str) -> "Language":
    location = pipeline_location(tagging(lang).PIPELINE)
    nlp: Language = import_spacy().load(location, exclude=["ner"])
    return nlp


def tag(paragraphs: Iterable[str], lang: str) -> Iterator[Sentence]:
    """Paragraphs must be clean: single spaces, and none at either end."""
    nlp = load_pipeline(lang)
    tokenised = ((_tokenise(nlp, text), text) for text in paragraphs if text)
    for doc, text in nlp.pipe(tokenised, as_tuples=True, batch_size=_BATCH):
        yield from sentences_of(doc, lang, text)


def retag(sentences: Iterable[Sentence], lang: str) -> Iterator[Sentence]:
    """Tag and parse sentences that are already split, keeping their tokens."""
    nlp = load_pipeline(lang)
    from spacy.tokens import Doc

    docs = (
        (
            Doc(
                nlp.vocab,
                [t.word.lower() if _is_shouted(s.text) else t.word for t in s.tokens],
                [t.space for t in s.tokens],
                sent_starts=[i == 0 for i in range(len(s.tokens))],
            ),
            s,
        )
        for s in sentences
    )
    for doc, original in nlp.pipe(docs, as_tuples=True, batch_size=_BATCH):
        yield from sentences_of(doc, lang, original.text)


def word_vector(word: str, lang: str) -> NDArray[np.float32]:
    """The pipeline's static vector, or zeros."""
    vocabulary = load_pipeline(lang).vocab
    return np.asarray(vocabulary.get_vector(word if vocabulary.has_vector(word) else word.lower()))


def sentences_of(doc: "Doc", lang: str, text: str) -> Iterator[Sentence]:
    """`text` is the document's text as written, which may differ from spaCy's in its capitals."""
    repair = tagging(lang).repair
    for span in doc.sents:
        tokens = [
            Token(t.text, t.lemma_, t.pos_, str(t.morph), t.dep_, t.head.i - span.start)
            for t in span
        ]
        sentence = Sentence(tokens)
        repair(sentence)
        for token, tagged in zip(tokens, span, strict=True):
            if token.pos in CONTENT and not _is_listed(token.lemma, lang):
                token.add_feature(UNLISTED)
            token.word = text[tagged.idx : tagged.idx + len(tagged)]
            token.space = bool(tagged.whitespace_) or tagged.i == len(doc) - 1
        yield sentence


@lru_cache(100_000)
def _is_listed(lemma: str, lang: str) -> bool:
    return lemma in dictionary(lang) or lemma.lower() in dictionary(lang)


def _is_shouted(text: str) -> bool:
    """The tagger takes words in capitals for names, so it is given them in lower case."""
    return text.isupper() and " " in text and len(text.lower()) == len(text)


def _tokenise(nlp: "Language", text: str) -> "Doc":
    """Leaves the parser to decide sentence ends only where the punctuation is ambiguous."""
    doc = nlp.make_doc(text.lower() if _is_shouted(text) else text)
    words = [token.text for token in doc]
    starts = np.full(len(words), -1, np.int64)
    starts[0] = 1
    for i in range(1, len(words)):
        if _MAY_END_SENTENCE.search(words[i - 1]) and doc[i - 1].whitespace_:
            opens = words[i][0].isupper() or words[i][0] in "¿¡"
            if opens and words[i - 1] == "." and len(words[i - 2]) > 4:  # not after "etc", "Dpto"
                starts[i] = 1
            elif not words[i][0].islower() or words[i - 1] == ".":
                starts[i] = 0
    return doc.from_array(["SENT_START"], starts.view(np.uint64))  # type: ignore[arg-type]
