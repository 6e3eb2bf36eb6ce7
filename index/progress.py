"""How libraries tell of slow work without printing: `kwic` listens and draws the bars."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TypeVar

Item = TypeVar("Item")
Advance = Callable[[float], None]
Listener = Callable[[str, float | None], AbstractContextManager[Advance]]

_listeners: list[Listener] = []


def task(description: str, total: float | None = None) -> AbstractContextManager[Advance]:
    """Wrap slow work; call what it yields with each amount done."""
    return _listeners[-1](description, total) if _listeners else nullcontext(lambda _: None)


@contextmanager
def tracked(items: Iterable[Item], description: str, total: int) -> Iterator[Iterator[Item]]:
    """A task that advances with each item taken."""

    def counted(advance: Advance) -> Iterator[Item]:
        for item in items:
            yield item
            advance(1)

    with task(description, total) as advance:
        yield counted(advance)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()
