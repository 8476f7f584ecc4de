"""Finding and opening a user's file, with an error that says what is wrong with it."""

import os
import stat
from pathlib import Path

from propgen import limits, resources
from propgen.errors import PropgenError, did_you_mean


def built_in(kind: str, name: str) -> Path | None:
    return resources.templates(kind).get(name.strip().lower().replace("_", "-").replace(" ", "-"))


def locate(kind: str, name_or_path: str, path: Path | None = None) -> Path:
    """The built-in template of this name, or else the user's file, looked for at `path`."""
    if template := built_in(kind, name_or_path):
        return template
    if os.path.lexists(path or name_or_path):
        return path or Path(name_or_path)
    names = resources.templates(kind)
    raise PropgenError(
        f"'{name_or_path}' is neither a file nor built in.{did_you_mean(name_or_path, names)} "
        f"Built in: {', '.join(names)}."
    )


def check_file(path: Path, limit: int) -> None:
    """Refuse a file that is missing, unreadable, empty or too large, without reading it."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            what = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or pipe"
            raise PropgenError(f"{path} is {what}. Name a file.")
        path.open("rb").close()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise PropgenError(f"There is no file {path}. Check its name and folder.") from None
    except OSError as error:
        raise PropgenError(f"Cannot read {path}: {error.strerror}.") from None
    if status.st_size == 0:
        raise PropgenError(f"{path.name} is empty. Save or download it again.")
    if status.st_size > limit:
        raise PropgenError(
            f"{path.name} is {status.st_size / limits.MEGABYTE:,.1f} MB, over the limit of "
            f"{limit // limits.MEGABYTE} MB for this kind of file. Is it the right one?"
        )


def read_bytes(path: Path, limit: int = limits.TYPED_FILE_BYTES) -> bytes:
    check_file(path, limit)
    return path.read_bytes()
