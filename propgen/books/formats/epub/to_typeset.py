"""Reads a chapter into passages to be set in type afresh.

Where passages break is up to the tags alone, never the stylesheet: a book typeset again must have
the same words on the same pages, or the copy already bound would no longer match its crib.
"""

import re
from enum import Enum, auto
from itertools import count, groupby
from xml.etree.ElementTree import Element

from propgen.books.formats.epub import markup
from propgen.books.formats.epub.appearance import Appearances
from propgen.books.formats.epub.roles import find_drop_cap
from propgen.books.passages import Passage, PassageKind

_KINDS = {
    PassageKind.NOTE: markup.NOTES,
    PassageKind.CAPTION: markup.CAPTIONS,
    PassageKind.HEADING: markup.TITLES,
    PassageKind.TABLE: {"table"},
    PassageKind.VERSE: markup.VERSE,
}
_OPENINGS = {"li": "• ", "br": "\n", "td": " ", "th": " "}
_NOTE_MARK = re.compile(r"[\d\W]+|[a-z]")


class _Mark(Enum):
    """What a line may hold besides text. Even a line with nothing else counts towards verse."""

    ITALIC = auto()  # where italics start or end
    PAGE_BREAK = auto()


_Line = list[str | _Mark]


def read_passages(root: Element, on_screen: Appearances, in_print: Appearances) -> list[Passage]:
    reader = _PassageReader(on_screen, in_print)
    reader.read([root], PassageKind.PROSE)
    reader.end_passage(PassageKind.PROSE)
    return reader.passages


class _PassageReader:
    def __init__(self, on_screen: Appearances, in_print: Appearances) -> None:
        self.passages: list[Passage] = []
        self._on_screen, self._in_print = on_screen, in_print
        self._lines: list[_Line] = [[]]

    def end_passage(self, kind: PassageKind) -> None:
        lines = tuple(_spell_line(line) for line in self._lines if not _is_blank(line))
        if lines:
            is_verse = kind is PassageKind.PROSE and len(lines) > 2
            self.passages.append(Passage(PassageKind.VERSE if is_verse else kind, lines))
        self._lines = [[]]

    def read(
        self, path: list[Element], kind: PassageKind, number: int = 0, mute: bool = False
    ) -> None:
        """Read the last of these nested elements. `number` is its own in a numbered list."""
        element = path[-1]
        is_block = element.tag in markup.BLOCKS and not markup.is_page_label(element)
        if is_block:
            self.end_passage(kind)
            kind = _classify(element, kind)
        may_name_page = element.text or element.attrib.keys() - {"class"}
        if may_name_page and markup.is_page_label(element):
            self._lines[-1].append(_Mark.PAGE_BREAK)
        mute = mute or markup.holds_no_text(element)
        is_kept = not mute and self._is_kept(path)
        gap = " " if is_kept and self._stands_apart(element) else ""
        italics = [_Mark.ITALIC] if element.tag in ("i", "em") else []
        if is_kept:
            self._add(gap + (f"{number}. " if number else _OPENINGS.get(element.tag, "")))
            self._lines[-1] += italics
            if element.tag == "hr":
                self.passages.append(Passage(PassageKind.BREAK, ()))
            self._write(element.text, path)
        start = element.get("start", "")
        numbers = count(int(start[:6]) if start.isdecimal() else 1)
        for child in element:
            is_item = (element.tag, child.tag) == ("ol", "li")
            self.read([*path, child], kind, next(numbers) if is_item else 0, mute)
            if is_kept:
                self._write(child.tail, path)
        if is_block:
            self.end_passage(kind)
        elif is_kept:
            self._lines[-1] += [*italics, gap]

    def _is_kept(self, path: list[Element]) -> bool:
        """Whether it is seen, or else stands in for a picture of the same words."""
        element = path[-1]
        shown = self._on_screen[element]
        if shown.is_seen or self._in_print[element].is_seen or find_drop_cap(element, shown):
            return True
        outermost = next((each for each in path if self._on_screen[each].is_off_screen), None)
        return outermost is not None and outermost.tag in markup.BLOCKS and not shown.is_removed

    def _stands_apart(self, element: Element) -> bool:
        shown = self._on_screen[element]
        return shown.is_block and not shown.floats and not find_drop_cap(element, shown)

    def _write(self, text: str | None, path: list[Element]) -> None:
        text, within = text or "", {outer.tag for outer in path[-3:]}
        if not ("sup" in within and _NOTE_MARK.fullmatch(text)):
            self._add(text if "pre" in within else re.sub(r"\s+", " ", text))

    def _add(self, text: str) -> None:
        first, *rest = text.split("\n")
        self._lines[-1].append(first)
        self._lines += [[line] for line in rest]


def _is_blank(line: _Line) -> bool:
    return all(isinstance(piece, str) and not piece.strip() for piece in line)


def _spell_line(line: _Line) -> str:
    """Return its text with italics _underscored_. Those that end and start at once run on."""
    text = ""
    for piece, repeats in groupby(each for each in line if each not in ("", _Mark.PAGE_BREAK)):
        times = len(list(repeats))
        text += piece * times if isinstance(piece, str) else "_" * (times % 2)
    return text


def _classify(block: Element, outer: PassageKind) -> PassageKind:
    names = markup.list_names(block)
    kinds = (kind for kind, signs in _KINDS.items() if names & signs)
    return outer if outer is PassageKind.NOTE else next(kinds, outer)
