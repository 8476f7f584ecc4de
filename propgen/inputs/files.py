"""Finding and opening a user's file, with an error that says what is wrong with it."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from propgen import limits, resources
from propgen.errors import PropgenError, did_you_mean
from propgen.messages import Message


def find_template(kind: str, name: str) -> Path | None:
    """The built-in template of this kind and name, however the name is spaced or capitalised."""
    return resources.templates(kind).get(name.strip().lower().replace("_", "-").replace(" ", "-"))


def locate(kind: str, name_or_path: str, path: Path | None = None) -> Path:
    """The built-in template of this name, or else the user's file, looked for at `path`."""
    if template := find_template(kind, name_or_path):
        return template
    if os.path.lexists(path or name_or_path):
        return path or Path(name_or_path)
    names = resources.templates(kind)
    raise PropgenError(
        "'{name_or_path}' is neither a file nor built in.{hint} Built in: {names}.",
        name_or_path=name_or_path,
        hint=did_you_mean(name_or_path, names),
        names=list(names),
    )


def check_file(path: Path, limit: int) -> None:
    """Refuse a file that is missing, unreadable, empty or too large, without reading it."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or pipe"
            raise PropgenError("{path} is {what}. Name a file.", path=path, what=what)
        path.open("rb").close()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise PropgenError(
            "There is no file {path}. Check its name and folder.", path=path
        ) from None
    except OSError as error:
        raise PropgenError(
            "Cannot read {path}: {strerror}.", path=path, strerror=error.strerror
        ) from None
    if status.st_size == 0:
        raise PropgenError("{file} is empty. Save or download it again.", file=path.name)
    if status.st_size > limit:
        raise PropgenError(
            "{file} is {megabytes:,.1f} MB, over the limit of {limit} MB for this kind of file. "
            "Is it the right one?",
            file=path.name,
            megabytes=status.st_size / limits.MEGABYTE,
            limit=limit // limits.MEGABYTE,
        )


def read_bytes(path: Path, limit: int = limits.TYPED_FILE_BYTES) -> bytes:
    check_file(path, limit)
    return path.read_bytes()


@contextmanager
def prefix_errors(place: str, separator: str = ": ") -> Iterator[None]:
    """Put a file's name, or a place in it, before any error in the block."""
    try:
        yield
    except PropgenError as error:
        raise PropgenError(Message.join_parts([place, error.message], separator)) from None
