"""Hits stay arrays of positions until a few of them are shown."""

from dataclasses import dataclass, field, replace

import numpy as np

from index.store.segment import Integers


@dataclass(frozen=True)
class Hits:
    starts: Integers  # corpus positions
    ends: Integers  # exclusive
    # (hits, parts): the tokens that matched, -1 for none, where some in between did not
    marks: Integers | None = None
    notes: list[str] = field(default_factory=list)  # how the query was read

    def __len__(self) -> int:
        return len(self.starts)

    def take(self, order: Integers | slice) -> "Hits":
        marks = None if self.marks is None else self.marks[order]
        return replace(self, starts=self.starts[order], ends=self.ends[order], marks=marks)

    def all_marks(self) -> Integers:
        if self.marks is not None:
            return self.marks
        spans = self.starts[:, None] + np.arange((self.ends - self.starts).max(initial=1))
        return np.where(spans < self.ends[:, None], spans, -1)

    def marked(self, i: int) -> list[int]:
        if self.marks is None:
            return list(range(self.starts[i], self.ends[i]))
        return sorted(set(self.marks[i][self.marks[i] >= 0].tolist()))
