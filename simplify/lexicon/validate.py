"""Checks the lexicons: `python -m simplify.lexicon.validate [--tidy]`.

With --tidy it first sorts the entries into one file for each initial letter.
"""

import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from index.errors import InputError
from index.languages.lookup import language_codes
from simplify.languages.lookup import language_folder, vocabulary
from simplify.levels import Level
from simplify.lexicon.entry import Entry, parse_entry
from simplify.lexicon.lexicon import Lexicon, lexicon_files


def sort_key(line: str) -> tuple[str, str]:
    letters = unicodedata.normalize("NFD", line.partition(" | ")[0].casefold())
    return letters.encode("ascii", "ignore").decode(), line


def faults(lang: str) -> Iterator[str]:
    sound = []
    for file in lexicon_files(lang):
        lines = file.read_text("utf-8").splitlines()
        if lines != sorted(lines, key=sort_key) or {sort_key(x)[0][:1] for x in lines} != {
            file.stem
        }:
            yield f"{file}: not in order; run with --tidy"
        for number, line in enumerate(lines, 1):
            try:
                parse_entry(line)
                sound.append(line)
            except InputError as error:
                yield f"{file}:{number}: {error}"
    lexicon = Lexicon(sound)
    for (lemma, *_), count in Counter((e.lemma, e.pos, e.gender) for e in lexicon).items():
        if count > 1:
            yield f"{lang}: {lemma}: is listed twice"
    for entry in lexicon:
        yield from (
            f"{lang}: {entry.lemma}: {fault}" for fault in entry_faults(entry, lang, lexicon)
        )


def entry_faults(entry: Entry, lang: str, lexicon: Lexicon) -> Iterator[str]:
    language = vocabulary(lang)
    if entry.level > Level.A1 and not entry.senses:
        yield "needs a sense"
    if entry.pos == "NOUN" and entry.gender not in language.NOUN_CLASSES:
        yield f"unknown tag {entry.gender}"
    if unknown := entry.forms.keys() - language.FORMS:
        yield f"unknown form {', '.join(unknown)}"
    for sense in entry.senses:
        if unknown_words := sense.frame - language.FRAME_WORDS:
            yield f"unknown frame {' '.join(unknown_words)}"
        if not sense.gloss and all(substitute.loose for substitute in sense.substitutes):
            yield "needs a gloss"
        for substitute in sense.substitutes:
            if substitute.text == entry.lemma:
                yield "is its own substitute"
            elif not language.is_usable(
                language.parse_phrase(substitute.text, entry.pos, lexicon), entry.pos
            ):
                yield f"the substitute '{substitute.text}' has no entry to inflect it by"


def tidy(lang: str) -> None:
    files = lexicon_files(lang)
    lines = {line for file in files for line in file.read_text("utf-8").splitlines() if line}
    written = set()
    for letter, group in groupby(sorted(lines, key=sort_key), lambda line: sort_key(line)[0][:1]):
        path = language_folder(lang) / "lexicon" / f"{letter}.txt"
        path.write_text("".join(f"{line}\n" for line in group), "utf-8", newline="\n")
        written.add(path)
    for file in set(files) - written:
        file.unlink()


if __name__ == "__main__":
    for code in language_codes() if "--tidy" in sys.argv else ():
        tidy(code)
    sys.exit("\n".join(fault for code in language_codes() for fault in faults(code)) or 0)
