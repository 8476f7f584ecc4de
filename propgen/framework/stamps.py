"""Stamps: short notes inside a file, which tell a later run what the file was made for.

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
_STL_HEADER = 80  # bytes
_PNG_END = 12  # bytes in the closing chunk
DICE = "dice:"
_RECORD = re.compile(rb"propgen((?: \w+:[0-9a-f]{8})+)")


def identify_dice(dice: DiceSet) -> str:
    """A set's stamp, which ignores its name and the order of its dice and faces."""
    return f"{DICE}{_digest(repr(sorted(map(sorted, dice.dice))).encode())}"


def identify_content(data: bytes) -> str:
    """The stamp of a file that users may edit, which shows later whether they have."""
    return f"wrote:{_digest(data)}"


def embed(name: str, data: bytes, stamps: Iterable[str]) -> bytes:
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
            chunk = _make_png_chunk(b"tEXt", b"Comment\0" + record)
            return data[:-_PNG_END] + chunk + data[-_PNG_END:]
    return data


def _make_png_chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def find_in_bytes(data: bytes) -> set[str]:
    records = _RECORD.findall(data[:_REACH] + b"\n" + data[-_REACH:])
    return {stamp for record in records for stamp in record.decode().split()}


def find_in_file(path: Path) -> set[str]:
    try:
        if not path.is_file():
            return set()
        with path.open("rb") as stream:
            start = stream.read(_REACH)
            stream.seek(max(0, path.stat().st_size - _REACH))
            return find_in_bytes(start + stream.read())
    except OSError:
        return set()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:8]
