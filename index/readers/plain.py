"""Plain text and Markdown."""

import re

from index.document import Document
from index.readers.encoding import decode
from index.readers.lines import split_paragraphs
from index.readers.source import Source

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:[\w-]+:.*\n)(?:.*\n){0,200}?)(?:---|\.\.\.)[ \t]*\n")
_FIELD = re.compile(r"^([\w-]+): +(.+)", re.M)


def read_text(source: Source) -> list[Document]:
    text = decode(source.read())
    return [source.document(split_paragraphs(text), text=text)]


def read_markdown(source: Source) -> list[Document]:
    from markdown_it import MarkdownIt

    from index.readers.pages import body_paragraphs

    text = decode(source.read())
    front = _FRONT_MATTER.match(text)
    meta = {key: value.strip(" \"'[]") for key, value in _FIELD.findall(front[1] if front else "")}
    body = text[front.end() if front else 0 :].replace("\xa0", " ")
    markup = MarkdownIt().enable(["table", "strikethrough"]).render(body)
    return [source.document(body_paragraphs(markup), meta, text)]
