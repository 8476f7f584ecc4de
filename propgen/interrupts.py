"""Holds Ctrl-C back from work that must not stop half-way."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def uninterrupted(*, then_stop: bool) -> Iterator[None]:
    """A Ctrl-C in the block takes effect at its end or, without `then_stop`, not at all."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = threading.Event()
    handler = signal.signal(signal.SIGINT, lambda number, frame: pressed.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if then_stop and pressed.is_set():
            signal.raise_signal(signal.SIGINT)
