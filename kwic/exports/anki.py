"""Examples as Anki cloze cards. A GUID comes from its line, so importing again updates a card."""

import html
import io
import re
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import count

import genanki

from kwic.exports import pieces
from kwic.exports.explanations import explanation_lines
from kwic.exports.files import storable
from kwic.exports.handout import About, Example
from kwic.exports.headings import wording
from kwic.exports.meanings import meaning

_FIELDS = ("Text", "Hint", "Original", "Changes", "Glosses", "Source")
_FRONT = '{{cloze:Text}}<p class="hint">{{Hint}}</p>'
# Anki updates a note only if its type is the same, so the number and the fields must stay.
_MODEL = genanki.Model(
    1_764_203_911,
    "kwic cloze",
    fields=[{"name": name} for name in _FIELDS],
    templates=[
        {
            "name": "Cloze",
            "qfmt": _FRONT,
            "afmt": _FRONT + "<hr>" + "".join(f"<p>{{{{{name}}}}}</p>" for name in _FIELDS[2:]),
        }
    ],
    css=".card { font: 22px/1.4 sans-serif; max-width: 34em; margin: 1em auto; padding: 0 .5em }"
    " .cloze { font-weight: bold; color: #2878d0 } p { font-size: 15px } .hint { font-size: 18px }",
    model_type=genanki.Model.CLOZE,
)
# What Anki would read as a cloze, a hint, a sound or LaTeX
_SYNTAX = re.compile(r"[{}\[\]:]")


def render(examples: Iterable[Example], about: About) -> bytes:
    return deck((note for example in examples for note in _notes(example, about)), about)


def deck(notes: Iterable[genanki.Note], about: About) -> bytes:
    name = "kwic::" + re.sub(":+", ":", storable(about.title))
    made = genanki.Deck(2**32 + zlib.crc32(name.encode()), name, _escaped(about.colophon))
    for place, note in enumerate({note.guid: note for note in notes}.values()):
        note.due = place
        made.add_note(note)
    # genanki's own `write_to_file` leaves a copy of the deck in the temporary folder.
    with closing(sqlite3.connect(":memory:")) as database:
        now = time.time()
        genanki.Package(made).write_to_db(database.cursor(), now, count(int(now * 1000)))
        database.commit()
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
            package.writestr("collection.anki2", database.serialize())
            package.writestr("media", "{}")
    return file.getvalue()


def line_note(example: Example, about: About, hint: str, kind: str = "line") -> genanki.Note:
    """Hides the search word, wherever it stands in the simplified line."""
    runs = pieces.simplified(example)
    hidden = [piece.text for piece in runs if piece.kind == "node"]
    text = "".join(
        _cloze(piece.text) if piece.kind == "node" else _hiding(piece.text, hidden)
        for piece in runs
    )
    return _note(text, hint, example, about, (kind, example.id or example.result.sentence, *hidden))


def _notes(example: Example, about: About) -> Iterator[genanki.Note]:
    """A sentence without a search word gives a card for each of its hard words."""
    sentence = example.result.sentence
    if example.marks:
        answer = sentence[example.marks[0][0] : example.marks[-1][1]]
        gloss = meaning(about.lang, example.lemma, example.pos)
        yield line_note(example, about, _hint(gloss, answer))
        return
    hints = {c.original.strip(): c.replacement.strip() for c in example.result.substitutes}
    hints |= {sentence[word.start : word.end]: word.gloss for word in example.result.hard}
    for word, hint in hints.items():
        if _cloze(word) in (text := _hiding(sentence, [word])):
            yield _note(text, _hint(hint, word), example, about, ("word", sentence, word))


def _hint(gloss: str, answer: str) -> str:
    """The first letter tells the answer from its synonyms."""
    return f"{answer[0]}… {'' if answer.lower() in gloss.lower() else gloss}".strip()


def _note(
    text: str, hint: str, example: Example, about: About, identity: tuple[str, ...]
) -> genanki.Note:
    say, result = wording(about.lang), example.result
    versions = f"{say['original']}: {result.sentence}", f"{say['adapted']}: {result.text}"
    adapted = f"{say['adapted']} ({about.level_name})" * bool(result.changes)
    back = (
        versions[not example.marks] * bool(result.changes),
        "; ".join([*pieces.substitutions(example), *explanation_lines(result)]),
        "; ".join(pieces.glosses(example)),
        " · ".join(filter(None, (example.source, about.credit, adapted))),
    )
    tags = ["kwic", *["adapted"] * bool(result.changes), *["model-written"] * about.model_written]
    fields = [text, *map(_escaped, (hint, *back))]
    return genanki.Note(_MODEL, fields, tags=tags, guid=genanki.guid_for("kwic", *identity))


def _hiding(text: str, words: list[str]) -> str:
    if not any(word.lower() in text.lower() for word in words):
        return _escaped(text)
    parts = re.split(rf"(?i)(?<!\w)({'|'.join(map(re.escape, words))})(?!\w)", text)
    return "".join(_cloze(part) if i % 2 else _escaped(part) for i, part in enumerate(parts))


def _cloze(text: str) -> str:
    return "{{c1::" + _escaped(text) + "}}"


def _escaped(text: str) -> str:
    escaped = html.escape(storable(text), quote=False)
    return _SYNTAX.sub(lambda match: f"&#{ord(match[0])};", escaped)
