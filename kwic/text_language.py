"""The language of a text that belongs to no corpus."""

from collections.abc import Sequence

from index.errors import InputError
from index.languages.lookup import language_codes
from kwic.commands.options import lang_option
from kwic.corpora import DEFAULT_LANG
from kwic.views.terminal import note

detected_lang_option = lang_option(
    help=f"[default: {DEFAULT_LANG}, unless the text is clearly in another language]"
)


def language_of(texts: Sequence[str]) -> str:
    from index.readers.language import other_language

    other = other_language(" ".join(texts), DEFAULT_LANG)
    if other and other not in language_codes():
        codes = ", ".join(language_codes())
        raise InputError(f"The text seems to be in '{other}'. If it is in {codes}, give --lang.")
    if other:
        note(f"The text is in '{other}'. If it is not, give --lang.")
    return other or DEFAULT_LANG
