"""Users' files on disk: in private folders, bounded in size, and gone when the server stops."""

import hashlib
import os
import re
import secrets
import shutil
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryDirectory
from typing import IO

from flask import Request
from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import BadRequest, Gone, ServiceUnavailable

from propgen import limits
from propgen.books.book import Book
from propgen.books.formats.sniff import PHOTO_SUFFIXES

_MOST_BYTES = 2 * limits.UPLOAD_BYTES
_MOST_FILES = limits.BOOK_PAGES
_MOST_OPEN_FILES = 100  # a Mac allows a program 256
_MOST_NAME_BYTES = 200
_TICKET = re.compile("[0-9a-f]{32}")


class RequestWithFewHandles(Request):
    """Holds only large files on disk while they arrive, since each of those stays open."""

    def _get_file_stream(self, *_: object, **__: object) -> IO[bytes]:
        return SpooledTemporaryFile(limits.UPLOAD_BYTES // _MOST_OPEN_FILES)


@dataclass(frozen=True)
class Upload:
    ticket: str  # unguessable, and also the file's name on disk
    name: str  # as its owner knows it
    size: int
    digest: str  # the start of its SHA-256

    def as_json(self) -> dict[str, object]:
        return {
            "ticket": self.ticket,
            "name": self.name,
            "digest": self.digest,
            "isPhoto": is_photo(self.name),
        }


class OpenBook:
    """Keeps open the book whose proofs were last shown, so that a click is answered at once."""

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


class Uploads:
    def __init__(self) -> None:
        self._kept: dict[str, Upload] = {}  # the longest unused first
        self._store: Path | None = None
        self._folders: dict[Path, TemporaryDirectory[str]] = {}  # these also go as Python exits
        self._is_closed = False
        self._lock = threading.RLock()
        self.open_book = OpenBook()  # close it outside the lock, which opening it takes

    def keep(self, file: FileStorage, ticket: str | None = None) -> Upload:
        """Store a file. The page gives a ticket of its own, which then outlasts the server."""
        ticket = ticket or secrets.token_hex(16)
        if not _TICKET.fullmatch(ticket):
            raise BadRequest("That is no ticket.")
        with self._lock:
            self.remove([ticket])  # a build may hold a link to it, which must not be written over
            self._store = self._store or self.make_folder()
            path = self._store / ticket
            file.save(path)
            with path.open("rb") as saved:
                digest = hashlib.file_digest(saved, "sha256").hexdigest()[:16]
            name, size = make_safe_name(file.filename or ""), path.stat().st_size
            upload = self._kept[ticket] = Upload(ticket, name, size, digest)
            while self._is_overfull():
                self.remove([next(iter(self._kept))])
        return upload

    def find(self, ticket: str) -> Upload | None:
        with self._lock:
            if upload := self._kept.pop(ticket, None):
                self._kept[ticket] = upload
            return upload

    def lend(self, upload: Upload, path: Path) -> None:
        """Put the file at `path` too, where a build can read it even if it is removed meanwhile."""
        with self._lock:
            if not (self._store and upload.ticket in self._kept):
                raise Gone("That file has just been removed.")
            try:
                os.link(self._store / upload.ticket, path)
            except (OSError, AttributeError):  # not every system has links
                shutil.copyfile(self._store / upload.ticket, path)

    def remove(self, tickets: Iterable[str]) -> None:
        with self._lock:
            for ticket in tickets:
                if (upload := self._kept.pop(ticket, None)) and self._store:
                    (self._store / upload.ticket).unlink(missing_ok=True)

    def make_folder(self) -> Path:
        """A folder that only this user can open."""
        with self._lock:
            if self._is_closed:
                raise ServiceUnavailable("propgen is stopping.")
            folder = TemporaryDirectory(prefix="propgen-", ignore_cleanup_errors=True)
            self._folders[Path(folder.name)] = folder
            return Path(folder.name)

    def remove_folder(self, path: Path) -> None:
        with self._lock:
            if folder := self._folders.pop(path, None):
                folder.cleanup()

    def clear(self) -> None:
        self.open_book.close()
        with self._lock:
            self.remove([*self._kept])

    def close(self) -> None:
        """Remove everything, the files of builds that are still running included."""
        self.open_book.close()
        with self._lock:
            self._is_closed, self._store, self._kept = True, None, {}
            for path in [*self._folders]:
                self.remove_folder(path)

    def _is_overfull(self) -> bool:
        size = sum(upload.size for upload in self._kept.values())
        return len(self._kept) > _MOST_FILES or size > _MOST_BYTES


def is_photo(name: str) -> bool:
    return Path(name).suffix.lower() in PHOTO_SUFFIXES


def make_safe_name(file_name: str) -> str:
    """As much of the name as is safe on any system, since a book with no title goes by it."""
    name = re.sub(r'[\0-\x1f<>:"|?*]', "_", re.split(r"[/\\]", file_name)[-1]).strip(" .")
    return name.encode(errors="ignore")[-_MOST_NAME_BYTES:].decode(errors="ignore") or "upload"
