"""What an element's tag, classes and roles say of the part that its words play."""

import re
from xml.etree.ElementTree import Element

from propgen.books.formats.epub import markup
from propgen.books.formats.epub.appearance import Appearance
from propgen.books.lines import Role
from propgen.books.marked.headings import LONGEST_SUMMARY, LONGEST_TITLE
from propgen.books.marked.text import BODY, HEADING, MAYBE_BODY, Look, Part
from propgen.books.wording import may_be_drop_cap

_MARGIN = {"annotation", "marginalia", "marginnote", "sidenote", "linenum", "lineno"}
_SPEAKER = re.compile(r"(speaker|persona|sprecher|locuteur|character)([-_]?name)?$")
_RUN_IN_HEADING = re.compile(r"bridgehead|^subtitle$|chap\w*[-_]?(num|no$)")
_RUN_IN = {_SPEAKER: Role.SPEAKER, _RUN_IN_HEADING: Role.HEADING}
_LIKE_A_HEADING = re.compile(
    r"tit(le|re|el|ulo)|head(?!note)|summary|argument|synops|abstract|sommaire|resum|chapsum"
    r"|^c(t|n|st)$"
)
_NEXT_TO_ONE = re.compile(r"after|post|first|follow|indent|^no[-_]?(head|title)|^thead$")
_QUOTED = re.compile(r"blockquot|epigraph|motto")
_DROP_CAP = re.compile(r"drop|initial|lettrine|versal|capitular|first-?(letter|char)|big-?cap")
_LISTED = markup.VERSE | {"li", "dd"}


def choose_part(element: Element, shown: Appearance, outer: Part, opens_paragraph: bool) -> Part:
    """The part of the element's words. Where a name only hints at a heading, it is unsure."""
    names = markup.list_names(element)
    if outer.role is Role.NOTE or (shown.is_block and names & markup.NOTES):
        return Part(Role.NOTE)
    if names & _MARGIN or (shown.is_block and names & markup.CAPTIONS):
        return Part(Role.CAPTION)
    if element.tag in markup.HEADINGS or (shown.is_block and names & markup.TITLES):
        return HEADING
    for sign, role in _RUN_IN.items():
        if opens_paragraph and _is_named(element, sign, LONGEST_TITLE):
            return Part(role)
    if not shown.is_block:
        return outer
    if element.tag == "table":
        return Part(Role.TABLE)
    if names & markup.VERSE or any(map(_QUOTED.search, names)):
        return BODY if outer == HEADING else outer
    is_aside = element.tag == "aside" or shown.floats
    may_be_skipped = is_aside or _is_named(element, _LIKE_A_HEADING, LONGEST_SUMMARY)
    return MAYBE_BODY if may_be_skipped and outer == BODY else outer


def choose_look(element: Element) -> Look:
    names = markup.list_names(element)
    if any(map(_QUOTED.search, names)) or element.tag == "aside":
        return Look.QUOTED
    return Look.LISTED if names & _LISTED else Look.PLAIN


def find_drop_cap(element: Element, shown: Appearance) -> str:
    """The drop cap that the element would be at the start of a paragraph, or nothing."""
    is_picture = element.tag == "img"
    if len(element) > 1 or not shown.is_parent_seen:
        return ""
    text = element.get("alt", "").strip() if is_picture else markup.get_text(element)
    if not may_be_drop_cap(text, is_printed=False):
        return ""
    if shown.floats or any(map(_DROP_CAP.search, markup.list_names(element))):
        return text
    is_large = text.isupper() if is_picture else shown.is_enlarged
    return text if is_large and element.tag not in markup.BLOCKS else ""


def _is_named(element: Element, sign: re.Pattern[str], longest: int) -> bool:
    """Whether it has such a name, and is not a whole section that only takes its name from one."""
    names = markup.list_names(element)
    if not any(sign.search(name) and not _NEXT_TO_ONE.search(name) for name in names):
        return False
    is_section = element.tag != "header" and any(e.tag in markup.HEADINGS for e in element.iter())
    return not is_section and len(markup.get_text(element).split()) <= longest
