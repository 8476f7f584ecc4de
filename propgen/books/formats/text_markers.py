"""Finds the markers with which a plain text shows where its printed pages begin."""

import re
from itertools import pairwise
from statistics import median

from propgen.books.passages import page_mark

PAGE_LENGTHS = (150, 6000)  # characters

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
    """Other than a page's own head or foot, which its layout deals with better."""
    marker = _commonest_marker(text, _INLINE_MARKERS)
    if marker is None:
        return False
    at_foot = re.findall(rf"{marker.pattern}\s*\f", text, marker.flags)
    return len(at_foot) < len(marker.findall(text)) / 2


def with_page_marks(text: str) -> str:
    styles = _INLINE_MARKERS + _LINE_MARKERS + (_BRACKETED,) * _brackets_are_pages(text)
    if not (marker := _commonest_marker(text, styles)):
        return text
    first, *rest = marker.split(text)
    labels, pages = rest[::2], rest[1::2]
    if first.strip() and not pages[-1].strip() and marker.pattern in _LINE_MARKERS:
        first, pages = "", [first, *pages[:-1]]  # each number stands at its page's foot
    return first + "".join(page_mark(n) + page for n, page in zip(labels, pages, strict=True))


def _commonest_marker(text: str, styles: tuple[str, ...]) -> re.Pattern[str] | None:
    """The style of marker that most often counts up by one."""
    patterns = [re.compile(style, re.I | re.M) for style in styles]
    steps, marker = max(((_steps(p.findall(text)), p) for p in patterns), key=lambda pair: pair[0])
    return marker if steps >= 2 else None


def _steps(labels: list[str]) -> int:
    numbers = [int(label) for label in labels if label.isdecimal()]
    return sum(after == before + 1 for before, after in pairwise(numbers))


def _brackets_are_pages(text: str) -> bool:
    """A footnote's number comes twice, and at no regular distance from the next."""
    numbers = re.findall(r"\[\d+\]", text)
    lengths = [b.start() - a.end() for a, b in pairwise(re.finditer(_BRACKETED, text))]
    if not lengths or len(set(numbers)) < 0.8 * len(numbers):
        return False
    usual = median(lengths)
    regular = sum(abs(length - usual) < usual / 3 for length in lengths)
    return PAGE_LENGTHS[0] < usual < PAGE_LENGTHS[1] and regular > 0.7 * len(lengths)
