"""Long work reports how far it has got, and stops once nobody is waiting for it."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from threading import Event
from typing import TypeVar

Item = TypeVar("Item")
Listener = Callable[[str, int, int], None]  # label, steps done, steps in all

_listener: ContextVar[Listener | None] = ContextVar("progress listener", default=None)
_abandoned: ContextVar[Event | None] = ContextVar("work abandoned", default=None)


class _Abandoned(BaseException):
    """Not an Exception, so that nothing on the way out mistakes it for a fault."""


def track(items: Collection[Item], label: str) -> Iterator[Item]:
    """Yield the items, telling the listener, if there is one, as each is finished."""
    report = _listener.get() or (lambda label, done, total: None)
    for done, item in enumerate(items):
        checkpoint()
        report(label, done, len(items))
        yield item
    report(label, len(items), len(items))


def checkpoint() -> None:
    """Stop here if the work has been abandoned. For long loops that show no progress."""
    if (abandoned := _abandoned.get()) and abandoned.is_set():
        raise _Abandoned


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def stopping_on(abandoned: Event) -> Iterator[None]:
    """Leave the block at its first checkpoint after the event is set."""
    token = _abandoned.set(abandoned)
    try:
        with suppress(_Abandoned):
            yield
    finally:
        _abandoned.reset(token)
