"""Reads a book saved as plain text, such as Project Gutenberg's, into paragraphs."""

import re
from collections.abc import Iterator
from itertools import pairwise

from propgen.books import titles
from propgen.books.book import Imprint
from propgen.books.passages import CONTROLS, PAGE_MARK, Kind, Passage, RunningText, page_mark

LONGEST_HEADING = 80  # characters
LONGEST_VERSE = 58

_LABEL = r"(\d{1,4}|[ivxlc]{1,7})"
_PAGE = r"(?:page|pg|p|seite|s)\.?[ _]*"
_INLINE_MARKERS = (
    rf"\{{(?:{_PAGE})?{_LABEL}\}}",
    rf"\[+{_PAGE}{_LABEL}\]+",
    rf"<+(?:{_PAGE})?{_LABEL}>+",
    rf"\({_PAGE}{_LABEL}\)",
)
_LINE_MARKERS = (
    rf"^[-=*#_~—– \t]*{_PAGE}{_LABEL}(?: of \d+)?[-=*#_~—–: \t]*$",
    rf"^[ \t]*[-=—–\[]+ ?{_LABEL} ?[-=—–\]]+[ \t]*$",
)
_START = re.compile(r"^\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG.*$", re.I | re.M)
_END = re.compile(r"^(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG", re.I | re.M)
_CREDIT = re.compile(r"\W*(produced by|e-?text prepared by|transcriber'?s? note)", re.I)
_ASIDE = re.compile(r"\[(?:(illustration|sidenote)|footnote)\b.*\]$|\[\d{1,3}\] ", re.I)
_SCENE_BREAK = re.compile(r"[-*_=~#•. ]{3,}")


def parse_text(text: str, file: str) -> RunningText:
    text = CONTROLS.sub("", text).replace("\f", "\n")
    paragraphs = _paragraphs(_with_page_marks(_without_boilerplate(text)))
    passages = [_passage(lines) for lines in paragraphs if not _is_credit(lines)]
    return RunningText(imprint_of(text, file), passages)


def has_page_markers(text: str) -> bool:
    """Other than numbers alone on their lines, which a page's layout deals with better."""
    return _commonest_marker(text, _INLINE_MARKERS) is not None


def imprint_of(text: str, file: str) -> Imprint:
    title, author = (_field(name, text[:5000]) for name in ("Title", "Author"))
    return Imprint(file, title or file.rpartition(".")[0] or file, author, "text file")


def _field(name: str, head: str) -> str:
    match = re.search(rf"^{name}: *(.+)$", head, re.M)
    return match[1].strip() if match else ""


def _without_boilerplate(text: str) -> str:
    start, end = _START.search(text), _END.search(text)
    return text[start.end() if start else 0 : end.start() if end else None]


def _is_credit(lines: list[str]) -> bool:
    return bool(_CREDIT.match(lines[0])) and not any(map(PAGE_MARK.search, lines))


def _commonest_marker(text: str, styles: tuple[str, ...]) -> re.Pattern[str] | None:
    """The style of marker that most often counts up by one."""
    patterns = [re.compile(style, re.I | re.M) for style in styles]
    steps, marker = max(((_steps(p.findall(text)), p) for p in patterns), key=lambda pair: pair[0])
    return marker if steps >= 2 else None


def _with_page_marks(text: str) -> str:
    if not (marker := _commonest_marker(text, _INLINE_MARKERS + _LINE_MARKERS)):
        return text
    first, *rest = marker.split(text)
    labels, pages = rest[::2], rest[1::2]
    if marker.pattern in _LINE_MARKERS and first.strip() and not pages[-1].strip():
        first, pages = "", [first, *pages[:-1]]  # each number stands at its page's foot
    return first + "".join(page_mark(n) + page for n, page in zip(labels, pages, strict=True))


def _steps(labels: list[str]) -> int:
    numbers = [int(label) for label in labels if label.isdecimal()]
    return sum(after == before + 1 for before, after in pairwise(numbers))


def _paragraphs(text: str) -> Iterator[list[str]]:
    """Paragraphs are parted by blank lines; failing those, by indents or by every line's end."""
    lines = text.split("\n")
    by_indent = sum(not line.strip() for line in lines) < len(lines) / 40
    paragraph: list[str] = []
    for line in lines:
        is_new = (by_indent and line[:1].isspace()) or (paragraph and len(paragraph[-1]) > 200)
        if paragraph and (is_new or not line.strip() or PAGE_MARK.fullmatch(paragraph[-1].strip())):
            yield paragraph
            paragraph = []
        if line.strip():
            paragraph.append(line)
    if paragraph:
        yield paragraph


def _passage(lines: list[str]) -> Passage:
    printed = [plain for line in lines if (plain := PAGE_MARK.sub("", line).rstrip())]
    return Passage(_kind_of(printed), tuple(line.lstrip("#") for line in lines))


def _kind_of(lines: list[str]) -> Kind:
    text = " ".join(" ".join(lines).split())
    if _SCENE_BREAK.fullmatch(text):
        return Kind.BREAK
    if aside := _ASIDE.match(text):
        return Kind.CAPTION if aside[1] else Kind.NOTE
    if len(lines) <= 3 and text and _is_heading(text, len(lines)):
        return Kind.HEADING
    if len(lines) > 1 and all(re.search(r"\S {3,}\S|\|", line) for line in lines):
        return Kind.TABLE
    is_ragged = len(lines) > 1 and all(len(line.strip()) < LONGEST_VERSE for line in lines)
    is_set_off = all(line[0].isspace() or not line.lstrip("_")[:1].islower() for line in lines)
    return Kind.VERSE if is_ragged and is_set_off else Kind.PROSE


def _is_heading(text: str, lines: int) -> bool:
    if re.match(r"#{1,6} ", text) or titles.is_chapter_line(text):
        return True
    if titles.is_speech(text) or len(text) > LONGEST_HEADING * lines:
        return False
    is_title = lines == 1 and titles.is_title_case(text) and not titles.ends_sentence(text)
    return is_title or titles.is_in_capitals(text)
