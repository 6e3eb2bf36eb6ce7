"""How libraries tell of slow work without printing: `kwic` listens and draws the bars."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

Advance = Callable[[float], None]
Listener = Callable[[str, float | None], AbstractContextManager[Advance]]

_listeners: list[Listener] = []


def task(description: str, total: float | None = None) -> AbstractContextManager[Advance]:
    """Wrap slow work; call what it yields with each amount done."""
    return _listeners[-1](description, total) if _listeners else nullcontext(lambda _: None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.pop()
