"""Reads an evaluation set, and puts its words through a method."""

from collections.abc import Sequence
from pathlib import Path

from index.annotate.tagger import tag
from index.errors import InputError
from index.readers.encoding import decode
from index.readers.limits import read_path, using
from index.readers.paragraphs import clean
from kwic.simplifier import Simplifier
from simplify.evaluation.substitutes import Item, item_target
from simplify.identifiers.names import LEXICON
from simplify.methods import METHODS
from simplify.pipeline import propose
from simplify.target import Target
from simplify.toolkit import Toolkit


def read_items(path: Path) -> list[Item]:
    """TSAR's columns: sentence, word, then one substitute for each vote."""
    with using(path):
        text = decode(read_path(path))
    items = []
    for number, line in enumerate(text.split("\n"), 1):
        fields = [clean(field) for field in line.split("\t")]
        if any(fields) and not (len(fields) > 1 and all(fields[:2])):
            raise InputError(f"{path}, line {number}: expected a sentence, a tab and a word.")
        items += [Item(fields[0], fields[1], fields[2:])] if any(fields) else []
    if not items:
        raise InputError(f"{path} holds no items.")
    return items


def substitutes_toolkit(lang: str, method: str, model: str | None, device: str) -> Toolkit:
    """The words are given and no level is a ceiling, so no classifier has a say."""
    return Simplifier(
        lang, method=method, model=model, cwi=LEXICON, device=device, cache=False, explain=True
    ).toolkit


def ranked_targets(items: Sequence[Item], method: str, kit: Toolkit) -> list[Target | None]:
    """With no ceiling on the level. None where the word is not in its sentence."""
    targets = [item_target(item, list(tag([item.sentence], kit.lang)), kit) for item in items]
    propose([target for target in targets if target], METHODS[method], kit)
    return targets
