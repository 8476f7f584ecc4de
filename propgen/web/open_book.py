"""Keeps one book open between requests."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from propgen.books.book import Book


class OpenBook:
    """The book whose proofs were last shown. It stays open, so that a click is answered at once."""

    def __init__(self) -> None:
        self._name: object = None
        self._book: Book | None = None
        self._closer = ExitStack()
        self._lock = threading.RLock()

    @contextmanager
    def lend(
        self, name: object, open: Callable[[], AbstractContextManager[Book]]
    ) -> Iterator[Book]:
        with self._lock:
            if not (self._book and self._name == name):
                self.close()
                self._name, self._book = name, self._closer.enter_context(open())
            yield self._book

    def close(self) -> None:
        with self._lock:
            self._book = None
            self._closer.close()
