"""Reads a book saved as plain text, such as Project Gutenberg's, into paragraphs."""

import re
from collections.abc import Iterator

from propgen.books import titles
from propgen.books.book import Imprint
from propgen.books.formats.text_markers import split_at_markers
from propgen.books.lines import Role
from propgen.books.marked.text import (
    Look,
    MarkedText,
    PageBreak,
    Paragraph,
    Part,
    TextRun,
    has_page_break,
    join_text,
)
from propgen.books.passages import CONTROLS, Passage, PassageKind, RunningText

LONGEST_HEADING = 80  # characters
LONGEST_VERSE = 58
LONGEST_WRAPPED = 200  # any longer line is a whole paragraph
FRONT_MATTER = 5000  # in which to look for the title and author
LONGEST_PARAGRAPH = 40  # lines, on average

_START = re.compile(r"^\*{3} ?START OF TH(E|IS) PROJECT GUTENBERG.*$", re.I | re.M)
_END = re.compile(r"^(\*{3} ?)?END OF (TH(E|IS) )?PROJECT GUTENBERG", re.I | re.M)
_CREDIT = re.compile(r"\W*(produced by|e-?text prepared by|transcriber'?s? note)", re.I)
_ASIDE = re.compile(r"\[(?:(illustration|sidenote)|footnote)\b.*\]$|\[\d{1,3}\] ", re.I)
_SCENE_BREAK = re.compile(r"[-*_=~#•. ]{3,}")
_ITALIC = re.compile(r"_[^_]+_\W?|\*[^*]+\*\W?")
_SUBSCRIPT = re.compile(r"(\^|\b[^\W_]_|[\])]_)\Z")  # x_{2} is no page 2
_ROLES = {
    PassageKind.HEADING: Role.HEADING,
    PassageKind.TABLE: Role.TABLE,
    PassageKind.CAPTION: Role.CAPTION,
    PassageKind.NOTE: Role.NOTE,
}

_Line = list[TextRun]  # texts and page breaks by turns, with a text at either end


def parse_text(text: str, file: str) -> RunningText:
    """Read it as passages, to be typeset afresh."""
    paragraphs = _read_paragraphs(text)
    passages = [Passage(kind, tuple(map(join_text, lines))) for kind, lines in paragraphs]
    return RunningText(read_imprint(text, file), passages)


def read_marked_text(text: str, file: str) -> MarkedText:
    """Read it as the pages of a printed edition."""
    paragraphs = [_join_lines(kind, lines) for kind, lines in _read_paragraphs(text)]
    return MarkedText(read_imprint(text, file), paragraphs)


def read_imprint(text: str, file: str) -> Imprint:
    head = _strip_controls(text)[:FRONT_MATTER]
    title, author = (_find_field(name, head) for name in ("Title", "Author"))
    return Imprint(file, title or file.rpartition(".")[0] or file, author, "text file")


def _find_field(name: str, head: str) -> str:
    match = re.search(rf"^{name}: *(.+)$", head, re.M)
    return match[1].strip() if match else ""


def _strip_controls(text: str) -> str:
    return CONTROLS.sub("", text).replace("\f", "\n")


def _read_paragraphs(text: str) -> Iterator[tuple[PassageKind, list[_Line]]]:
    """Yield the book's own paragraphs, each with its kind."""
    text = _strip_controls(text)
    start, end = _START.search(text), _END.search(text)
    runs = split_at_markers(text[start.end() if start else 0 : end.start() if end else None])
    for lines in _group_paragraphs(_split_lines(runs)):
        if not _CREDIT.match(join_text(lines[0])) or any(map(has_page_break, lines)):
            without_hashes = [[TextRun(first.text.lstrip("#")), *rest] for first, *rest in lines]
            yield _classify(_list_texts(lines)), without_hashes


def _split_lines(runs: list[TextRun]) -> list[_Line]:
    lines: list[_Line] = [[]]
    for run in runs:
        first, *rest = run.text.split("\n")
        lines[-1].append(run._replace(text=first))
        lines += [[TextRun(text)] for text in rest]
    return lines


def _group_paragraphs(lines: list[_Line]) -> Iterator[list[_Line]]:
    """Part the lines at blank ones or, failing those, at indents or at every line's end."""
    by_indent = sum(map(_is_blank, lines)) < len(lines) / LONGEST_PARAGRAPH
    paragraph: list[_Line] = []
    for line in lines:
        is_new = _is_blank(line) or (by_indent and line[0].text[:1].isspace())
        if paragraph and (is_new or _ends_paragraph(paragraph[-1])):
            yield paragraph
            paragraph = []
        if not _is_blank(line):
            paragraph.append(line)
    if paragraph:
        yield paragraph


def _is_blank(line: _Line) -> bool:
    return not any(run.has_ink or run.page_break for run in line)


def _ends_paragraph(line: _Line) -> bool:
    markers = [_spell_marker(run.page_break) for run in line if run.page_break]
    text = join_text(line)
    is_lone_marker = len(markers) == 1 and not text.strip()
    return is_lone_marker or len(text + "".join(markers)) > LONGEST_WRAPPED


def _spell_marker(page_break: PageBreak) -> str:
    return f"{{{page_break.label}}}"


def _list_texts(lines: list[_Line]) -> list[str]:
    """Return the text of each line that has any."""
    return [text for line in lines if (text := join_text(line).rstrip())]


def _join_lines(kind: PassageKind, lines: list[_Line]) -> Paragraph:
    texts, look = _list_texts(lines), Look.PLAIN
    if _ITALIC.fullmatch(" ".join(texts).strip()):
        look = Look.ITALIC
    elif kind is PassageKind.VERSE and not any("--" in text for text in texts):
        look = Look.LISTED
    elif len(texts) > 1 and all(text[0].isspace() for text in texts):
        look = Look.QUOTED
    part = Part(_ROLES.get(kind, Role.BODY))
    runs, text = [], ""
    for line in lines:
        for run in line:
            text += run.text
            if run.page_break and _SUBSCRIPT.search(text[-3:]):
                text += _spell_marker(run.page_break)
            elif run.page_break:
                runs += [TextRun(text, part, look), run]
                text = ""
        text += "\n"
    return [*runs, TextRun(text[:-1], part, look)]


def _classify(lines: list[str]) -> PassageKind:
    text = " ".join(" ".join(lines).split())
    if _SCENE_BREAK.fullmatch(text):
        return PassageKind.BREAK
    if aside := _ASIDE.match(text):
        return PassageKind.CAPTION if aside[1] else PassageKind.NOTE
    if len(lines) <= 3 and text and _is_heading(text, len(lines)):
        return PassageKind.HEADING
    if len(lines) > 1 and all(re.search(r"\S {3,}\S|\|", line) for line in lines):
        return PassageKind.TABLE
    is_ragged = len(lines) > 1 and all(len(line.strip()) < LONGEST_VERSE for line in lines)
    is_set_off = all(line[0].isspace() or not line.lstrip("_")[:1].islower() for line in lines)
    return PassageKind.VERSE if is_ragged and is_set_off else PassageKind.PROSE


def _is_heading(text: str, lines: int) -> bool:
    if re.match(r"#{1,6} ", text) or titles.is_chapter_line(text):
        return True
    if titles.is_speech(text) or len(text) > LONGEST_HEADING * lines:
        return False
    is_title = lines == 1 and titles.is_title_case(text) and not titles.ends_sentence(text)
    return is_title or titles.is_in_capitals(text)
