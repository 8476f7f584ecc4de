"""Joins PDFs into one bookmarked file to send to the printer."""

import io
from collections.abc import Mapping
from typing import NamedTuple

from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from propgen.language import _
from propgen.paper.stock import PAPERS, POINT


class Binder(NamedTuple):
    data: bytes
    first_two_sided_page: int | None


def bind(title: str, pdfs: Mapping[str, bytes]) -> Binder | None:
    """Join the PDFs that are sheets of printer paper, if any are. One-sided ones come first."""
    readers = {name.removesuffix(".pdf"): PdfReader(io.BytesIO(pdf)) for name, pdf in pdfs.items()}
    flips = {name: _read_flip(each) for name, each in readers.items() if _is_printer_paper(each)}
    if not flips:
        return None
    writer = PdfWriter()
    first_two_sided_page = None
    for name in sorted(flips, key=lambda name: bool(flips[name])):
        if flips[name]:
            first_two_sided_page = first_two_sided_page or len(writer.pages) + 1
        writer.append(readers[name], outline_item=_name_bookmark(name, flips[name]))
    writer.metadata = {"/Title": title, "/Creator": "propgen"}
    writer.page_mode = "/UseOutlines"
    # `append` drops the parts' own preferences.
    writer.create_viewer_preferences()[NameObject("/PrintScaling")] = NameObject("/None")
    joined = io.BytesIO()
    writer.write(joined)
    return Binder(joined.getvalue(), first_two_sided_page)


def _name_bookmark(name: str, flip: str) -> str:
    if flip == "long":
        return _("{name} (print on both sides, long edge)", name=name)
    if flip == "short":
        return _("{name} (print on both sides, short edge)", name=name)
    return name


def _is_printer_paper(reader: PdfReader) -> bool:
    box = reader.pages[0].mediabox
    sides = sorted(round(side * POINT) for side in (box.width, box.height))
    return any(sides == [round(side) for side in paper] for paper in PAPERS.values())


def _read_flip(reader: PdfReader) -> str:
    duplex = reader.viewer_preferences.duplex if reader.viewer_preferences else None
    return {"/DuplexFlipLongEdge": "long", "/DuplexFlipShortEdge": "short"}.get(str(duplex), "")
