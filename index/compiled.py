"""A package's word list as a trie in the cache folder, which loads in a millisecond."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress

from index.errors import InputError
from index.folders import cache_folder, replacing


class Table(Mapping[str, str]):
    def __init__(self, package: str, name: str, read: Callable[[], Iterable[tuple[str, str]]]):
        """`read` is called once for each version of the package, or each run without a cache."""
        from importlib.metadata import version

        from marisa_trie import BytesTrie

        path = cache_folder() / "tables" / f"{package}-{version(package)}-{name}.trie"
        try:
            self._trie = BytesTrie().frombytes(path.read_bytes())
        except (OSError, RuntimeError):
            self._trie = BytesTrie((word, value.encode()) for word, value in read())
            with suppress(OSError, InputError):
                path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(path) as draft:
                    draft.write_bytes(self._trie.tobytes())

    def __getitem__(self, word: str) -> str:
        return str(self._trie[word][0], "utf-8")

    def __iter__(self) -> Iterator[str]:
        yield from self._trie.keys()

    def __len__(self) -> int:
        return len(self._trie)
