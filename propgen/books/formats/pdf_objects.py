"""What a PDF page draws, and what its marked content and its tag tree say that the text is."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.lines import Role

DEEPEST = 40  # forms within forms, or tags within tags

_ROLES = {
    **dict.fromkeys(("Title", "H", "H1", "H2", "H3", "H4", "H5", "H6"), Role.HEADING),
    **dict.fromkeys(("Note", "FENote", "Footnote"), Role.NOTE),
    "Caption": Role.CAPTION,
    "Artifact": Role.MARGIN,
}


class PageObject(NamedTuple):
    handle: Any
    kind: int
    forms: tuple[Any, ...]  # those that it is drawn within, outermost first


def objects_of(page: pdfium.PdfPage) -> list[PageObject]:
    count = raw.FPDFPage_CountObjects(page.raw)
    return list(_within([raw.FPDFPage_GetObject(page.raw, n) for n in range(count)], ()))


def find_bounds(drawn: PageObject) -> tuple[float, float, float, float]:
    """Its left, bottom, right and top on the page, or those of the form that it is drawn within."""
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    raw.FPDFPageObj_GetBounds((*drawn.forms, drawn.handle)[0], left, bottom, right, top)
    return left.value, bottom.value, right.value, top.value


def _within(handles: Sequence[Any], forms: tuple[Any, ...]) -> Iterator[PageObject]:
    for handle in handles:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield PageObject(handle, kind, forms)
        elif len(forms) < DEEPEST:
            count = raw.FPDFFormObj_CountObjects(handle)
            inner = [raw.FPDFFormObj_GetObject(handle, n) for n in range(count)]
            yield from _within(inner, (*forms, handle))


class Tags:
    """What the file says of each text object, if it says that it is no body text."""

    def __init__(self, page: pdfium.PdfPage, objects: Sequence[PageObject]) -> None:
        self._objects = {bytes(each.handle): each for each in objects}
        self._tree = cache(lambda: _tag_tree(page))
        self._marks: dict[bytes, Role | None] = {}
        self.of = cache(self._role)

    def _role(self, owner: bytes) -> Role | None:
        text = self._objects.get(owner)
        for handle in (*text.forms, text.handle) if text else ():
            for place in range(raw.FPDFPageObj_CountMarks(handle)):
                in_tree = self._tree().get(raw.FPDFPageObj_GetMarkedContentID(handle))
                if role := in_tree or self._named(raw.FPDFPageObj_GetMark(handle, place)):
                    return role
        return None

    def _named(self, mark: Any) -> Role | None:
        if bytes(mark) not in self._marks:
            self._marks[bytes(mark)] = _ROLES.get(_mark_name(mark))
        return self._marks[bytes(mark)]


def _tag_tree(page: pdfium.PdfPage) -> dict[int, Role]:
    """Roles, by the numbers of the page's marked content."""
    tree = raw.FPDF_StructTree_GetForPage(page.raw)
    if not tree:
        return {}
    try:
        count = raw.FPDF_StructTree_CountChildren(tree)
        roots = (raw.FPDF_StructTree_GetChildAtIndex(tree, n) for n in range(count))
        return dict(pair for root in roots if root for pair in _tagged(root, None, 0))
    finally:
        raw.FPDF_StructTree_Close(tree)


def _tagged(element: Any, outer: Role | None, depth: int) -> Iterator[tuple[int, Role]]:
    name = _name(lambda buffer: raw.FPDF_StructElement_GetType(element, buffer, len(buffer)))
    role = outer or _ROLES.get(name)
    for place in range(raw.FPDF_StructElement_CountChildren(element) if depth < DEEPEST else 0):
        if child := raw.FPDF_StructElement_GetChildAtIndex(element, place):
            yield from _tagged(child, role, depth + 1)
        elif role and (mark := raw.FPDF_StructElement_GetChildMarkedContentID(element, place)) >= 0:
            yield mark, role


def _mark_name(mark: Any) -> str:
    length = ctypes.c_ulong()
    return _name(lambda buffer: raw.FPDFPageObjMark_GetName(mark, buffer, len(buffer), length))


def _name(fill: Callable[[Any], object]) -> str:
    buffer = (ctypes.c_ushort * 64)()
    fill(buffer)
    return bytes(buffer).decode("utf-16-le", "replace").partition("\0")[0]
