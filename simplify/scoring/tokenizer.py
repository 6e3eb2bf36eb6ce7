"""Text as a masked model's pieces."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Self

import tokenizers


class Tokenizer:
    def __init__(self, backend: tokenizers.Tokenizer, mask: int, padding: int) -> None:
        self.backend, self.mask, self.padding = backend, mask, padding
        backend.no_padding()
        backend.no_truncation()
        # An example shows which special pieces this model has around and between two texts.
        spelt = backend.id_to_token(mask)
        example: list[int] = backend.encode(spelt, spelt).ids
        one, two = (i for i, piece in enumerate(example) if piece == mask)
        self.opening, self.between = example[:one], example[one + 1 : two]
        self.closing = example[two + 1 :]
        backend.encode_special_tokens = True  # corpus text that spells <mask> stays text

    @classmethod
    def load(cls, folder: Path) -> Self:
        special = json.loads((folder / "special.json").read_bytes())
        return cls(tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")), **special)

    def save(self, folder: Path) -> None:
        self.backend.save(str(folder / "tokenizer.json"), pretty=False)
        special = {"mask": self.mask, "padding": self.padding}
        (folder / "special.json").write_text(json.dumps(special), "utf-8")

    def encode(self, texts: Sequence[str]) -> list[tokenizers.Encoding]:
        """Each has `ids`, and their `offsets` in characters."""
        return list(self.backend.encode_batch(list(texts), add_special_tokens=False))

    def pieces(self, texts: Sequence[str]) -> list[list[int]]:
        encoded = self.backend.encode_batch_fast(list(texts), add_special_tokens=False)
        return [encoding.ids for encoding in encoded]

    def text(self, piece: int) -> str:
        return str(self.backend.decode([piece], skip_special_tokens=False)).strip()

    def framed(self, pieces: Sequence[int]) -> list[int]:
        return [*self.opening, *pieces, *self.closing]

    def attached(self, pieces: list[int], text: str) -> list[int]:
        """SentencePiece puts a space before any text; punctuation after a gap has none."""
        spurious = pieces and not text.startswith(" ") and not self.text(pieces[0])
        return pieces[1:] if spurious else pieces
