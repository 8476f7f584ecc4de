"""Writes solids as a STEP assembly with named parts, in the same bytes on every run."""

import re
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import cadquery as cq

_WRITER = Lock()  # OpenCASCADE keeps its STEP settings and counters in globals
# OpenCASCADE garbles letters outside ASCII, so the title goes in afterwards.
_TITLE = "propgen-title"
# All but plain ASCII, and an apostrophe that OpenCASCADE would take for the string's end.
_UNSAFE = re.compile(r"[^ -~]+|\\|'(?= *[,)])")
_FILE_NAME = re.compile(r"FILE_NAME\(.*?\);", re.DOTALL)
_OCCURRENCE = re.compile(r"(NEXT_ASSEMBLY_USAGE_OCCURRENCE)\(\s*'\d+'(.*?\);)", re.DOTALL)


def write_step(
    parts: Mapping[str, cq.Solid], places: Sequence[tuple[float, float, float]], title: str
) -> bytes:
    whole = cq.Assembly(name=_TITLE)
    for (name, solid), place in zip(parts.items(), places, strict=True):
        whole.add(solid, name=name, loc=cq.Location(place))
    with _WRITER, TemporaryDirectory() as folder:
        path = Path(folder, "assembly.step")
        # Any reader can work out the curves on surfaces, which would double the file.
        whole.export(str(path), write_pcurves=False)
        text = path.read_text("ascii")
    return _make_repeatable(text).replace(_TITLE, _escape(title)).encode("ascii")


def _make_repeatable(text: str) -> str:
    """Take out the time of writing, and ids that count on from the last file written."""
    header = f"FILE_NAME('{_TITLE}','2000-01-01T00:00:00',(''),(''),'Open CASCADE','propgen','');"
    numbers = count(1)

    def renumber(match: re.Match[str]) -> str:
        rest = re.sub(r"\n *", "", match[2])  # a longer id may have wrapped the line
        return f"{match[1]}('{next(numbers)}'{rest}"

    return _OCCURRENCE.sub(renumber, _FILE_NAME.sub(header, text, count=1))


def _escape(text: str) -> str:
    """Escape text for the inside of an ISO 10303-21 string."""

    def write_in_hex(match: re.Match[str]) -> str:
        return f"\\X2\\{match[0].encode('utf-16-be').hex().upper()}\\X0\\"

    return _UNSAFE.sub(write_in_hex, text).replace("'", "''")
