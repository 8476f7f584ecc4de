"""Finds the markers with which a plain text shows where its printed pages begin."""

import re
from itertools import pairwise
from statistics import median

from propgen.books.marked.text import PageBreak, TextRun

PAGE_LENGTHS = (150, 6000)  # characters
DISTINCT, REGULAR = 0.8, 0.7  # the least shares of a text's markers that are so

_LABEL = r"(\d{1,4}|[ivxlc]{1,7})"
_PAGE = r"(?:page|pg|p|seite|s)\.?[ _]*"
_BRACKETED = rf"(?<!\S)\[{_LABEL}\]"  # as footnotes are too
_INLINE_MARKERS = (
    rf"\{{+(?:{_PAGE})?{_LABEL}\}}+",
    rf"\[+{_PAGE}{_LABEL}\]+",
    rf"\[\[{_LABEL}\]\]",
    rf"<+(?:{_PAGE})?{_LABEL}>+",
    rf"\({_PAGE}{_LABEL}\)",
    rf"<(?:pb n=\"|!-- *{_PAGE}){_LABEL}[-\" /]*>",
)
_LINE_MARKERS = (
    rf"^[-=*#_~—– \t]*{_PAGE}{_LABEL}(?: of \d+)?[-=*#_~—–: \t]*$",
    rf"^[ \t]*[-=—–\[]+ ?{_LABEL} ?[-=—–\]]+[ \t]*$",
)


def has_page_markers(text: str) -> bool:
    """Whether it has markers. Numbers at the pages' feet are none: the layout reads those."""
    marker = _find_marker(text, _INLINE_MARKERS)
    if marker is None:
        return False
    at_foot = re.findall(rf"{marker.pattern}\s*\f", text, marker.flags)
    return len(at_foot) < len(marker.findall(text)) / 2


def split_at_markers(text: str) -> list[TextRun]:
    """Return the text as runs, with a page break in place of each marker."""
    styles = _INLINE_MARKERS + _LINE_MARKERS + ((_BRACKETED,) if _brackets_are_pages(text) else ())
    if not (marker := _find_marker(text, styles)):
        return [TextRun(text)]
    first, *rest = marker.split(text)
    labels, pages = rest[::2], rest[1::2]
    if first.strip() and not pages[-1].strip() and marker.pattern in _LINE_MARKERS:
        first, pages = "", [first, *pages[:-1]]  # each number stands at its page's foot
    runs = [TextRun(first)]
    for label, page in zip(labels, pages, strict=True):
        runs += [TextRun(page_break=PageBreak(label)), TextRun(page)]
    return runs


def _find_marker(text: str, styles: tuple[str, ...]) -> re.Pattern[str] | None:
    """The style of marker that most often counts up by one."""
    patterns = [re.compile(style, re.I | re.M) for style in styles]
    steps = {pattern: _count_steps(pattern.findall(text)) for pattern in patterns}
    marker = max(steps, key=steps.__getitem__)
    return marker if steps[marker] >= 2 else None


def _count_steps(labels: list[str]) -> int:
    numbers = [int(label) for label in labels if label.isdecimal()]
    return sum(after == before + 1 for before, after in pairwise(numbers))


def _brackets_are_pages(text: str) -> bool:
    """Whether numbers such as [25] are pages'. A footnote's comes twice, and irregularly."""
    numbers = re.findall(r"\[\d+\]", text)
    lengths = [b.start() - a.end() for a, b in pairwise(re.finditer(_BRACKETED, text))]
    if not lengths or len(set(numbers)) < DISTINCT * len(numbers):
        return False
    usual = median(lengths)
    regular = sum(abs(length - usual) < usual / 3 for length in lengths)
    return PAGE_LENGTHS[0] < usual < PAGE_LENGTHS[1] and regular > REGULAR * len(lengths)
