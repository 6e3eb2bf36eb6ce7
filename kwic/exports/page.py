"""Examples as one web page that needs no other file and no script."""

from collections.abc import Iterable

from kwic.exports.handout import About, Example
from kwic.exports.templating import fill


class Tips(dict[str, int]):
    """Numbers each explanation as it is met, so that the page holds it once."""

    def __missing__(self, text: str) -> int:
        return self.setdefault(text, len(self))


def render(examples: Iterable[Example], about: About) -> bytes:
    return fill("lines.html", about, examples=examples, tips=Tips()).encode()
