"""An immutable file of token columns and postings for a run of whole documents."""

import json
import mmap
import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from index.sentence import ATTRIBUTES

Integers = NDArray[np.integer[Any]]
Arrays = dict[str, Integers]

# One value for each token. Beside them stand `sentences` and `documents`, the positions at which
# each starts followed by the segment's length, and `document_ids`.
COLUMNS = (*ATTRIBUTES, "head", "space")
INDEXED = ("word", "lemma", "pos")
_ALIGNMENT = 64


class Segment:
    def __init__(self, path: Path, layout: str, offset: int = 0) -> None:
        self.path = path
        self.offset = offset  # the corpus position of its first token
        with path.open("rb") as file:
            self.data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self.arrays: Arrays = {
            name: np.frombuffer(self.data, dtype, count, start)
            for name, (dtype, count, start) in json.loads(layout).items()
        }

    def __len__(self) -> int:
        return len(self.arrays["word"])

    def __getitem__(self, name: str) -> Integers:
        return self.arrays[name]

    def postings(self, attribute: str, value: int) -> Integers:
        """The positions in this segment, ascending, at which `attribute` has the id `value`."""
        values, bounds = self[f"{attribute}.values"], self[f"{attribute}.bounds"]
        i = int(values.searchsorted(np.int32(value)))
        if i == len(values) or values[i] != value:
            return bounds[:0]
        return self[f"{attribute}.postings"][bounds[i] : bounds[i + 1]]

    def slice(self, first: int, last: int) -> Arrays:
        """Its documents from `first` up to `last`, as if they stood alone."""
        bounds = self["documents"][first : last + 1]
        start, end = bounds[0], bounds[-1]
        low, high = self["sentences"].searchsorted([start, end])
        return {name: self[name][start:end] for name in COLUMNS} | {
            "sentences": self["sentences"][low : high + 1] - start,
            "documents": bounds - start,
            "document_ids": self["document_ids"][first:last],
        }


def concatenate(parts: Sequence[Arrays]) -> Arrays:
    joined = {name: np.concatenate([p[name] for p in parts]) for name in (*COLUMNS, "document_ids")}
    offsets = np.cumsum([0, *(len(part["word"]) for part in parts)])
    for name in ("sentences", "documents"):
        starts = [part[name][:-1] + offset for part, offset in zip(parts, offsets, strict=False)]
        joined[name] = np.concatenate([*starts, offsets[-1:]]).astype(np.int32)
    return joined


def write_segment(path: Path, arrays: Arrays) -> tuple[str, int]:
    """Write durably. Returns the layout and checksum that the database keeps."""
    arrays = arrays | {name: _narrow(arrays[name]) for name in ATTRIBUTES}
    for attribute in INDEXED:
        arrays |= _invert(attribute, arrays[attribute])
    layout = {}
    checksum = 0
    with path.open("wb") as file:
        for name, array in arrays.items():
            layout[name] = (array.dtype.str, len(array), file.tell())
            for block in (array.data, bytes(-array.nbytes % _ALIGNMENT)):
                file.write(block)
                checksum = zlib.crc32(block, checksum)
        file.flush()
        os.fsync(file.fileno())
    return json.dumps(layout), checksum


def _narrow(ids: Integers) -> Integers:
    return ids.astype(np.min_scalar_type(int(ids.max())), copy=False)


def _invert(attribute: str, ids: Integers) -> Arrays:
    # Sorting id and position packed in one integer is several times faster than a stable argsort.
    packed = ids.astype(np.int64) << 32
    packed |= np.arange(len(ids), dtype=np.int32)
    packed.sort()
    counts = np.bincount(ids)
    values = np.flatnonzero(counts)
    return {
        f"{attribute}.postings": packed.astype(np.int32),
        f"{attribute}.values": values.astype(np.int32),
        f"{attribute}.bounds": np.concatenate([[0], counts[values].cumsum()]).astype(np.int32),
    }
