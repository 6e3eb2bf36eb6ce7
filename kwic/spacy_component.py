"""`nlp.add_pipe("kwic_simplifier")`. spaCy imports this for every pipeline: keep it light."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import minibatch


@Language.factory(
    "kwic_simplifier",
    default_config={"level": "B2", "l1": "", "keep": [], "known": [], "settings": {}},
    assigns=["doc._.simplified", "doc._.changes", "doc._.hard_words"],
)
class KwicSimplifier:
    """Tags the text again, since the grammar relies on our own pipeline and its repairs."""

    def __init__(
        self,
        nlp: Language,
        name: str,
        level: str,
        l1: str,
        keep: list[str],
        known: list[str],
        settings: dict[str, Any],
    ) -> None:
        from kwic import api

        learner = replace(
            api.as_learner(level), l1=l1, keep=frozenset(keep), known=frozenset(known)
        )
        self._simplifier = api.simplifier_for(nlp.lang or "", learner, **settings)
        # Plain values, so that documents can be saved and sent between processes
        for attribute in ("simplified", "changes", "hard_words"):
            Doc.set_extension(attribute, default=None, force=True)
        Token.set_extension("replacement", getter=_replacement, force=True)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        from kwic.as_given import GivenText, simplify_as_given

        for batch in minibatch(docs, batch_size):
            texts = [GivenText(doc.text) for doc in batch]
            for doc, result in zip(batch, simplify_as_given(texts, self._simplifier), strict=True):
                record = result.record()
                doc._.simplified = result.text
                doc._.changes, doc._.hard_words = record["changes"], record["hard"]
                yield doc


def _replacement(token: Token) -> str | None:
    """None if it stays. Of several tokens that change as one, the first has all the new text."""
    for change in token.doc._.changes or ():
        if change["start"] <= token.idx < change["end"]:
            return (
                "" if token.doc.text[change["start"] : token.idx].strip() else change["replacement"]
            )
    return None
