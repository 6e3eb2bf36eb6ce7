"""SRT and WebVTT. A sentence that is split across cues is joined."""

import html
import re
from collections.abc import Iterator

from pysubs2 import SSAFile

from index.document import Document
from index.readers.encoding import decode
from index.readers.lines import starts_lower
from index.readers.paragraphs import SENTENCE_END, clean
from index.readers.source import Source

_SOUND = re.compile(r"\[[^][]*\]|[♪♫]|^[-–— ]*\([^()]*\)$", re.M)
_NEW_SPEAKER = re.compile(r"([-–—]|>>) *")
_ELLIPSIS = re.compile(r"^(\.\.\.|…) *| *(\.\.\.|…)$")
_TIMING = re.compile(r".*\d *--> *\d")
_SHORT_TIMING = re.compile(r"^\d\d:\d\d\.\d+ -->", re.M)
_PAUSE = 1500  # milliseconds after which a capital starts a new sentence, full stop or not


def read_subtitles(source: Source) -> list[Document]:
    text = decode(source.read())
    paragraphs: list[list[str]] = []
    for line, paused in _lines(text):
        previous = paragraphs[-1][-1] if paragraphs else ""
        if speaker := _NEW_SPEAKER.match(line):
            paragraphs.append([line[speaker.end() :]])
        elif previous.endswith(("...", "…")) and starts_lower(line):
            paragraphs[-1][-1] = _ELLIPSIS.sub("", previous)
            paragraphs[-1].append(line.lstrip(".… "))
        elif previous and (starts_lower(line) or not (paused or SENTENCE_END.search(previous))):
            # Automatic captions show each line twice as they scroll.
            paragraphs[-1] += [line] * (line != previous)
        else:
            paragraphs.append([line])
    return [source.document([" ".join(lines) for lines in paragraphs], text=text)]


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each spoken line, and whether a pause comes before it."""
    end = 0
    kind = "vtt" if text.lstrip().startswith("WEBVTT") or _SHORT_TIMING.search(text) else "srt"
    for cue in SSAFile.from_string(_cues_only(text), format_=kind):
        spoken = html.unescape(re.sub("<[^<>]*>", "", cue.plaintext))
        for line in filter(None, map(clean, _SOUND.sub("", spoken).splitlines())):
            yield line, cue.start - end > _PAUSE
            end = cue.end


def _cues_only(text: str) -> str:
    """pysubs2 would take notes, styles and the names of cues for the text of the cue before."""
    blocks = (block.split("\n") for block in re.split(r"\n\n+", text))
    return "\n\n".join(
        "\n".join(lines[timing:])
        for lines in blocks
        if (timing := next((i for i, line in enumerate(lines) if _TIMING.match(line)), -1)) >= 0
    )
