"""What a PDF page draws, and what its marked content and its tag tree say that the text is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from ctypes import addressof, c_float, c_ulong, c_ushort
from functools import cache
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.lines import Role

DEEPEST = 40  # forms within forms, or tags within tags
LONGEST_NAME = 64

_ROLES = {
    **dict.fromkeys(("Title", "H", "H1", "H2", "H3", "H4", "H5", "H6"), Role.HEADING),
    **dict.fromkeys(("Note", "FENote", "Footnote"), Role.NOTE),
    "Caption": Role.CAPTION,
    "Artifact": Role.MARGIN,
}


class PageObject(NamedTuple):
    handle: Any
    address: int  # which tells it from the others, as handles cannot be compared
    kind: int
    forms: tuple[Any, ...]  # those that it is drawn within, outermost first

    def find_bounds(self) -> tuple[float, float, float, float]:
        """Its left, bottom, right and top on the page, or those of the form that holds it."""
        left, bottom, right, top = (c_float() for _ in range(4))
        raw.FPDFPageObj_GetBounds((*self.forms, self.handle)[0], left, bottom, right, top)
        return left.value, bottom.value, right.value, top.value


def list_objects(page: pdfium.PdfPage) -> list[PageObject]:
    """All that the page draws, with each form replaced by its contents."""
    count = raw.FPDFPage_CountObjects(page.raw)
    return list(_open_forms([raw.FPDFPage_GetObject(page.raw, n) for n in range(count)], ()))


def _open_forms(handles: Sequence[Any], forms: tuple[Any, ...]) -> Iterator[PageObject]:
    for handle in handles:
        kind = raw.FPDFPageObj_GetType(handle)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield PageObject(handle, addressof(handle.contents), kind, forms)
        elif len(forms) < DEEPEST:
            count = raw.FPDFFormObj_CountObjects(handle)
            inner = [raw.FPDFFormObj_GetObject(handle, n) for n in range(count)]
            yield from _open_forms(inner, (*forms, handle))


def read_tags(page: pdfium.PdfPage, texts: Iterable[PageObject]) -> dict[int, Role]:
    """The role of each text object that the file says is no body text, by its address."""
    read_tree = cache(lambda: _read_tag_tree(page))
    names: dict[bytes, str] = {}  # of the marks, which many objects share

    def find_role(text: PageObject) -> Role | None:
        for handle in (*text.forms, text.handle):
            for place in range(raw.FPDFPageObj_CountMarks(handle)):
                mark = raw.FPDFPageObj_GetMark(handle, place)
                if bytes(mark) not in names:
                    names[bytes(mark)] = _read_name(raw.FPDFPageObjMark_GetName, mark, c_ulong())
                in_tree = read_tree().get(raw.FPDFPageObj_GetMarkedContentID(handle))
                if role := in_tree or _ROLES.get(names[bytes(mark)]):
                    return role
        return None

    return {text.address: role for text in texts if (role := find_role(text))}


def _read_tag_tree(page: pdfium.PdfPage) -> dict[int, Role]:
    """Roles, by the numbers of the page's marked content."""
    tree = raw.FPDF_StructTree_GetForPage(page.raw)
    if not tree:
        return {}
    try:
        count = raw.FPDF_StructTree_CountChildren(tree)
        roots = (raw.FPDF_StructTree_GetChildAtIndex(tree, n) for n in range(count))
        return dict(pair for root in roots if root for pair in _walk_tags(root, None, 0))
    finally:
        raw.FPDF_StructTree_Close(tree)


def _walk_tags(element: Any, outer: Role | None, depth: int) -> Iterator[tuple[int, Role]]:
    role = outer or _ROLES.get(_read_name(raw.FPDF_StructElement_GetType, element))
    for place in range(raw.FPDF_StructElement_CountChildren(element) if depth < DEEPEST else 0):
        if child := raw.FPDF_StructElement_GetChildAtIndex(element, place):
            yield from _walk_tags(child, role, depth + 1)
        elif role and (mark := raw.FPDF_StructElement_GetChildMarkedContentID(element, place)) >= 0:
            yield mark, role


def _read_name(get_name: Callable[..., object], handle: Any, *more: object) -> str:
    buffer = (c_ushort * LONGEST_NAME)()
    get_name(handle, buffer, LONGEST_NAME, *more)
    return bytes(buffer).decode("utf-16-le", "replace").partition("\0")[0]
