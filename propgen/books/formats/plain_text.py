"""Reads a book saved as plain text, such as Project Gutenberg's, into paragraphs."""

import re
from collections.abc import Iterable, Iterator

from propgen.books import titles
from propgen.books.book import Imprint
from propgen.books.formats.text_markers import with_page_marks
from propgen.books.lines import Role
from propgen.books.marked.text import Look, MarkedText, Part, TextRun, printed
from propgen.books.passages import CONTROLS, PAGE_MARK, Kind, Passage, RunningText

LONGEST_HEADING = 80  # characters
LONGEST_VERSE = 58

_START = re.compile(r"^\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG.*$", re.I | re.M)
_END = re.compile(r"^(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG", re.I | re.M)
_CREDIT = re.compile(r"\W*(produced by|e-?text prepared by|transcriber'?s? note)", re.I)
_ASIDE = re.compile(r"\[(?:(illustration|sidenote)|footnote)\b.*\]$|\[\d{1,3}\] ", re.I)
_SCENE_BREAK = re.compile(r"[-*_=~#•. ]{3,}")
_ITALIC = re.compile(r"_[^_]+_\W?|\*[^*]+\*\W?")
_SUBSCRIPT = re.compile(rf"(\^|\b[^\W_]_|[\])]_){PAGE_MARK.pattern}")  # x_{2} is no page 2
_ROLES = {
    Kind.HEADING: Role.HEADING,
    Kind.TABLE: Role.TABLE,
    Kind.CAPTION: Role.CAPTION,
    Kind.NOTE: Role.NOTE,
}


def parse_text(text: str, file: str) -> RunningText:
    text = CONTROLS.sub("", text).replace("\f", "\n")
    paragraphs = _paragraphs(with_page_marks(_without_boilerplate(text)))
    passages = [_passage(lines) for lines in paragraphs if not _is_credit(lines)]
    return RunningText(imprint_of(text, file), passages)


def marked_text(text: str, file: str) -> MarkedText:
    running = parse_text(text, file)
    return MarkedText(running.imprint, [[_run(passage)] for passage in running.passages])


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
    return Passage(_kind_of(_inked(lines)), tuple(line.lstrip("#") for line in lines))


def _inked(lines: Iterable[str]) -> list[str]:
    return [plain for line in lines if (plain := printed(line).rstrip())]


def _run(passage: Passage) -> TextRun:
    lines, look = _inked(passage.lines), Look.PLAIN
    if _ITALIC.fullmatch(" ".join(lines).strip()):
        look = Look.ITALIC
    elif passage.kind is Kind.VERSE and "--" not in passage.text:
        look = Look.LISTED
    elif len(lines) > 1 and all(line[0].isspace() for line in lines):
        look = Look.QUOTED
    text = _SUBSCRIPT.sub(r"\1{\2}", "\n".join(passage.lines))
    return TextRun(text, Part(_ROLES.get(passage.kind, Role.BODY)), look)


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
