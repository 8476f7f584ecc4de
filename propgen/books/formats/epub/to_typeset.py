"""Reads a chapter into passages to be set in type afresh.

Where passages break is up to the tags alone, never the stylesheet: a book typeset again must have
the same words on the same pages, or the copy already bound would no longer match its crib.
"""

import re
from xml.etree.ElementTree import Element

from propgen.books.formats.epub import markup
from propgen.books.formats.epub.appearance import Appearances
from propgen.books.formats.epub.initials import initial_in
from propgen.books.passages import ITALIC_MARK, Kind, Passage, page_mark

_KINDS = {
    Kind.NOTE: markup.NOTES,
    Kind.CAPTION: markup.CAPTIONS,
    Kind.HEADING: markup.TITLES,
    Kind.TABLE: {"table"},
    Kind.VERSE: markup.VERSE,
}
_OPENINGS = {"li": "• ", "br": "\n", "td": " ", "th": " ", "i": ITALIC_MARK, "em": ITALIC_MARK}
_NOTE_MARK = re.compile(r"[\d\W]+|[a-z]")


def passages_in(root: Element, on_screen: Appearances, in_print: Appearances) -> list[Passage]:
    reader = _PassageReader(on_screen, in_print)
    reader.read([root], Kind.PROSE)
    reader.end_passage(Kind.PROSE)
    return reader.passages


class _PassageReader:
    def __init__(self, on_screen: Appearances, in_print: Appearances) -> None:
        self.passages: list[Passage] = []
        self._on_screen, self._in_print = on_screen, in_print
        self._pieces: list[str] = []

    def end_passage(self, kind: Kind) -> None:
        lines = tuple(line for line in "".join(self._pieces).split("\n") if line.strip())
        if lines:
            is_verse = kind is Kind.PROSE and len(lines) > 2
            self.passages.append(Passage(Kind.VERSE if is_verse else kind, lines))
        self._pieces = []

    def read(self, path: list[Element], kind: Kind, number: int = 0, mute: bool = False) -> None:
        """Reads the last of these nested elements. `number` is its own in a numbered list."""
        element = path[-1]
        is_block = element.tag in markup.BLOCKS and not markup.is_page_label(element)
        if is_block:
            self.end_passage(kind)
            kind = _kind_of(element, kind)
        may_name_page = element.text or element.attrib.keys() - {"class"}
        if may_name_page and markup.is_page_label(element):
            self._pieces.append(page_mark(""))  # alone on a line, it counts towards verse
        mute = mute or markup.holds_no_text(element)
        is_kept = not mute and self._is_kept(path)
        gap = " " * (is_kept and self._stands_apart(element))
        if is_kept:
            self._pieces += [gap, f"{number}. " if number else _OPENINGS.get(element.tag, "")]
            if element.tag == "hr":
                self.passages.append(Passage(Kind.BREAK, ()))
        start = element.get("start", "")
        items = int(start[:6]) - 1 if start.isdecimal() else 0
        for part in markup.contents_of(element):
            if not isinstance(part, str):
                is_item = (element.tag, part.tag) == ("ol", "li")
                items += is_item
                self.read([*path, part], kind, items * is_item, mute)
            elif is_kept:
                self._write(part, {outer.tag for outer in path[-3:]})
        if is_block:
            self.end_passage(kind)
        elif is_kept:
            self._pieces += [ITALIC_MARK * (element.tag in ("i", "em")), gap]

    def _is_kept(self, path: list[Element]) -> bool:
        """What is unseen is left out, unless it stands in for a picture of the same words."""
        element = path[-1]
        shown = self._on_screen[element]
        if shown.is_seen or self._in_print[element].is_seen or initial_in(element, shown):
            return True
        outermost = next((each for each in path if self._on_screen[each].is_off_screen), None)
        return outermost is not None and outermost.tag in markup.BLOCKS and not shown.is_removed

    def _stands_apart(self, element: Element) -> bool:
        shown = self._on_screen[element]
        return shown.is_block and not shown.floats and not initial_in(element, shown)

    def _write(self, text: str, within: set[str]) -> None:
        if not ("sup" in within and _NOTE_MARK.fullmatch(text)):
            self._pieces.append(text if "pre" in within else re.sub(r"\s+", " ", text))


def _kind_of(block: Element, outer: Kind) -> Kind:
    names = markup.names_of(block)
    kinds = (kind for kind, signs in _KINDS.items() if names & signs)
    return outer if outer is Kind.NOTE else next(kinds, outer)
