"""Finds the large letter or number with which a chapter's first paragraph may open."""

import re
from xml.etree.ElementTree import Element

from propgen.books.formats.epub.appearance import Appearance
from propgen.books.formats.epub.markup import BLOCKS, names_of, text_of

_INITIAL = re.compile(r"[^\w\s]?([^\W\d_]['’]?|\d{1,3})")
_NAMED = re.compile(r"drop|initial|lettrine|versal|capitular|first-?(letter|char)|big-?cap")


def initial_in(element: Element, shown: Appearance) -> str:
    """The drop cap that the element would be at the start of a paragraph, or nothing."""
    is_picture = element.tag == "img"
    if len(element) > 1 or not shown.is_parent_seen:
        return ""
    text = element.get("alt", "").strip() if is_picture else text_of(element)
    if not _INITIAL.fullmatch(text):
        return ""
    if shown.floats or any(map(_NAMED.search, names_of(element))):
        return text
    is_large = text.isupper() if is_picture else shown.is_enlarged
    return text if is_large and element.tag not in BLOCKS else ""
