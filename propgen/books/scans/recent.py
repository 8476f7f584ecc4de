"""Keeps the pictures last read, as the web page builds a book again for each change to it."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from propgen.books.scans.scan import Scan

PICTURES_KEPT = 100  # each takes about half a megabyte

_scans: OrderedDict[tuple[bytes, bool], list["Scan"]] = OrderedDict()
_LOCK = Lock()


def recall_or_scan(
    content: bytes, picture_at: Callable[[int], Image.Image], *, is_photo: bool
) -> list["Scan"]:
    """The picture's pages. It is scanned only if none with this content has been lately."""
    # Imported late, as the web page imports this module for any prop.
    from propgen.books.scans.scan import scan_picture

    key = (hashlib.sha256(content).digest(), is_photo)
    with _LOCK:
        scans = _scans.pop(key, None)
    if scans is None:
        scans = scan_picture(picture_at, is_photo=is_photo)
    with _LOCK:
        _scans[key] = scans
        if len(_scans) > PICTURES_KEPT:
            _scans.popitem(last=False)
    return scans


def forget_scans() -> None:
    with _LOCK:
        _scans.clear()
