"""Lets one build take a slow part from an earlier build, as when a word of a kit is corrected."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from propgen.framework.prop import Result

_MOST_PARTS = 10

_parts: ContextVar[dict[bytes, Result] | None] = ContextVar("earlier parts", default=None)


@contextmanager
def keeping_parts_in(parts: dict[bytes, Result]) -> Iterator[None]:
    """Outside this block, nothing is kept or reused."""
    token = _parts.set(parts)
    try:
        yield
    finally:
        _parts.reset(token)


def reused(make: Callable[..., Result], *arguments: object) -> Result:
    """`make(*arguments)`, which must read no user's file."""
    parts = _parts.get()
    if parts is None:
        return make(*arguments)
    key = pickle.dumps((make, arguments))  # tells apart even what `==` passes over
    earlier = parts.pop(key, None)  # so that it goes back in as the latest
    result = parts[key] = earlier or make(*arguments)
    for oldest in [*parts][:-_MOST_PARTS]:
        parts.pop(oldest, None)
    return result
