"""Follows an `epubcfi(...)` link, which counts its way through the tree to a place in the text."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from propgen.books.formats.epub.archive import EpubChapter

_STEP = re.compile(r"/(\d{1,9})(?:\[([^\];]*)[^\]]*\])?")
_OFFSET = re.compile(r":(\d{1,9})(\[.*\])?$")


class Point(NamedTuple):
    """A place in the text that follows an element's first few children."""

    parent: Element
    children: int = 0
    characters: int = 0

    @property
    def text(self) -> str:
        return (self.parent[self.children - 1].tail if self.children else self.parent.text) or ""


def follow_cfi(fragment: str, chapters: Sequence[EpubChapter]) -> Element | Point | None:
    """The place to which the link leads, or None. A range counts from its start."""
    path = unquote(fragment).removeprefix("epubcfi(").removesuffix(")")
    path = "".join(re.split(r",(?![^\[]*\])", re.sub(r"\^.", "", path))[:2])
    in_package, _, in_chapter = path.partition("!")
    if not (steps := _STEP.findall(in_package)):
        return None
    index, name = int(steps[-1][0]) // 2 - 1, steps[-1][1]
    named = (c for c in chapters if name in (c.reference.get("id"), c.reference.get("idref")))
    chapter = next(named, chapters[index] if 0 <= index < len(chapters) else None)
    return _descend(chapter.root, in_chapter) if chapter else None


def _descend(element: Element, path: str) -> Element | Point | None:
    """Follow the steps: an even one leads to a child, an odd one to the text between two."""
    for step, name in _STEP.findall(path):
        children, is_text = int(step) // 2, int(step) % 2 == 1
        named = next((e for e in element.iter() if e.get("id") == name), None) if name else None
        if named is not None:
            element = named
        elif children > len(element) or int(step) == 0:
            return None
        elif is_text:
            offset = _OFFSET.search(path)
            units = Point(element, children).text.encode("utf-16-le", "replace")
            before = units[: 2 * int(offset[1])] if offset else b""
            return Point(element, children, len(before.decode("utf-16-le", "ignore")))
        else:
            element = element[children - 1]
    return element
