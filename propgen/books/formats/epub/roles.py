"""What an element's tag, classes and roles say of the part that its words play."""

import re
from xml.etree.ElementTree import Element

from propgen.books.formats.epub import markup
from propgen.books.formats.epub.appearance import Appearance
from propgen.books.lines import Role
from propgen.books.marked.headings import LONGEST_SUMMARY, LONGEST_TITLE
from propgen.books.marked.text import BODY, HEADING, MAYBE_BODY, Look, Part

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
_LISTED = markup.VERSE | {"li", "dd"}


def part_of(element: Element, shown: Appearance, outer: Part, opens_paragraph: bool) -> Part:
    """Where a name only hints at a heading, the words round it decide later."""
    names = markup.names_of(element)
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


def look_of(element: Element) -> Look:
    names = markup.names_of(element)
    if any(map(_QUOTED.search, names)) or element.tag == "aside":
        return Look.QUOTED
    return Look.LISTED if names & _LISTED else Look.PLAIN


def _is_named(element: Element, sign: re.Pattern[str], longest: int) -> bool:
    """Whether it has such a name, and is not a whole section that only takes its name from one."""
    names = markup.names_of(element)
    if not any(sign.search(name) and not _NEXT_TO_ONE.search(name) for name in names):
        return False
    is_section = element.tag != "header" and any(e.tag in markup.HEADINGS for e in element.iter())
    return not is_section and len(markup.text_of(element).split()) <= longest
