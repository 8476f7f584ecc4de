"""Long work reports how far it has got; the terminal or the web page decides how to show it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
Listener = Callable[[str, int, int], None]  # label, steps done, steps in all

_listener: ContextVar[Listener | None] = ContextVar("progress listener", default=None)


def track(items: Collection[Item], label: str) -> Iterator[Item]:
    """Yield the items, telling the listener, if there is one, as each is finished."""
    report = _listener.get() or (lambda label, done, total: None)
    for done, item in enumerate(items):
        report(label, done, len(items))
        yield item
    report(label, len(items), len(items))


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
