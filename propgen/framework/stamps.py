"""Short records inside a file of what it was made for, by which a later run knows it.

Each sits in a comment near the file's start or end, which viewers and slicers pass over.
"""

import re
import struct
import zlib
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from propgen.tricks.dice import DiceSet

_REACH = 2048  # bytes from either end
_STL_HEADER = 80
_PNG_END = 12
_RECORD = re.compile(rb"propgen((?: \w+:[0-9a-f]{8})+)")


def of_dice(dice: DiceSet) -> str:
    """A set's stamp, which ignores its name and the order of its dice and faces."""
    return f"dice:{_digest(repr(sorted(map(sorted, dice.dice))).encode())}"


def of_content(data: bytes) -> str:
    """The stamp of a file that users may edit, which shows later whether they have."""
    return f"wrote:{_digest(data)}"


def for_dice(stamps: Iterable[str]) -> set[str]:
    return {stamp for stamp in stamps if stamp.startswith("dice:")}


def stamped(name: str, data: bytes, stamps: Iterable[str]) -> bytes:
    """The file with these stamps in it, if its format has room for them."""
    record = " ".join(["propgen", *stamps]).encode()
    match Path(name).suffix:
        case ".pdf":  # after the last object, so that no offset moves
            body, keyword, end = data.rpartition(b"startxref")
            return body + b"% " + record + b"\n" + keyword + end
        case ".stl":
            return record.ljust(_STL_HEADER)[:_STL_HEADER] + data[_STL_HEADER:]
        case ".3mf":  # the zip's own comment, whose length ends the file
            return data[:-2] + struct.pack("<H", len(record)) + record
        case ".step":
            return data.replace(b"HEADER;", b"HEADER;\n/* " + record + b" */", 1)
        case ".svg":
            return data + b"<!-- " + record + b" -->\n"
        case ".png":
            chunk = b"tEXtComment\0" + record
            framed = (
                struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
            )
            return data[:-_PNG_END] + framed + data[-_PNG_END:]
    return data


def found_in(data: bytes) -> set[str]:
    records = _RECORD.findall(data[:_REACH] + b"\n" + data[-_REACH:])
    return {stamp for record in records for stamp in record.decode().split()}


def found_at(path: Path) -> set[str]:
    try:
        if not path.is_file():
            return set()
        with path.open("rb") as stream:
            start = stream.read(_REACH)
            stream.seek(max(0, path.stat().st_size - _REACH))
            return found_in(start + stream.read())
    except OSError:
        return set()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:8]
