"""Reads a chapter into the paragraphs that a reader sees, with the breaks of its print pages."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from xml.etree.ElementTree import Element

from propgen.books.formats.epub import markup
from propgen.books.formats.epub.appearance import Appearances
from propgen.books.formats.epub.page_starts import PageBreaks
from propgen.books.formats.epub.roles import choose_look, choose_part, find_drop_cap
from propgen.books.lines import Role
from propgen.books.marked.text import HEADING, MAYBE_BODY, Look, PageBreak, Paragraph, Part, TextRun

_NOTE_MARK = re.compile(r"[\d\W]*\d[\d\W]*|[*†‡§]+|[\[(]?[a-z][\])]?")
_TAKES_A_RAISED_LETTER = re.compile(r"(\d|\b[MDNnS])$")  # as in 2e, Mr and No
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def read_paragraphs(
    root: Element, page_breaks: PageBreaks, on_screen: Appearances, in_print: Appearances
) -> list[Paragraph]:
    reader = _ParagraphReader(page_breaks, on_screen, in_print)
    reader.read(root, TextRun())
    return [paragraph for paragraph in reader.paragraphs if paragraph]


class _ParagraphReader:
    def __init__(
        self, page_breaks: PageBreaks, on_screen: Appearances, in_print: Appearances
    ) -> None:
        self.paragraphs: list[Paragraph] = [[]]
        self._page_breaks, self._on_screen, self._in_print = page_breaks, on_screen, in_print
        self._latest = TextRun()  # the paragraph's last run that has ink
        self._is_spaced = True  # whether white space has come since

    def read(
        self, element: Element, outer: TextRun, label: str = "", keeps_lines: bool = False
    ) -> None:
        """Add an element's text. `outer` has the part and look of the text round it."""
        if markup.holds_no_text(element):
            self._pass_over(element)
        elif self._is_mark(element):
            self._read_mark(element, outer)
        elif initial := self._find_drop_cap(element, outer):
            self._read_drop_cap(initial, element, outer)
        else:
            self._read_contents(element, outer, label, keeps_lines or element.tag == "pre")

    def _read_contents(
        self, element: Element, outer: TextRun, label: str, keeps_lines: bool
    ) -> None:
        shown = self._on_screen[element]
        is_block = shown.is_block and shown.takes_room
        part = choose_part(element, shown, outer.part, is_block or not self._latest.text)
        inner = TextRun("", part, outer.look | choose_look(element))
        if is_block:
            self._end_paragraph()
        numbers = dict(_number_items(element))
        self._write(element, inner, "\n" if element.tag == "br" else label + shown.before)
        for child in self._page_breaks.split(element):
            if isinstance(child, PageBreak):
                self._add(TextRun(page_break=child))
            elif isinstance(child, str):
                self._write(element, inner, child if keeps_lines else re.sub(r"\s+", " ", child))
            else:
                style = self._on_screen[child]
                has_label = child in numbers and style.is_item
                label = _spell_list_label(numbers[child], style.list_style) if has_label else ""
                self.read(child, inner, label, keeps_lines)
        self._write(element, inner, shown.after)
        if is_block:
            self._end_paragraph()

    def _write(self, element: Element, like: TextRun, text: str) -> None:
        if not text:
            return
        shown, part = self._on_screen[element], like.part
        if shown.is_seen != self._in_print[element].is_seen:
            part = _cast_doubt(part, shown.is_seen)
        elif not shown.is_seen:
            text = " " if shown.takes_room else ""
        self._add(
            TextRun(text.upper() if shown.is_uppercase else text, part, like.look | shown.look)
        )

    def _add(self, run: TextRun) -> None:
        if run.has_ink or run.page_break or self.paragraphs[-1]:
            self.paragraphs[-1].append(run)
        if run.has_ink:
            self._latest = run
        if run.text:
            self._is_spaced = run.text[-1].isspace()

    def _end_paragraph(self) -> None:
        if Look.INITIAL not in self._latest.look:  # a drop cap may be a block of its own
            self.paragraphs.append([])
            self._latest, self._is_spaced = TextRun(), True

    def _pass_over(self, element: Element) -> None:
        """Leave out the element's text, but keep its page breaks."""
        for page_break in self._page_breaks.find_within(element):
            self._add(TextRun(page_break=page_break))

    def _is_mark(self, element: Element) -> bool:
        """Whether it is set like a footnote's mark: raised, or a link that clings to a word."""
        shown = self._on_screen[element]
        is_link = element.tag == "a" and "href" in element.attrib
        if not (shown.is_raised or (is_link and not self._is_spaced)) or not shown.is_seen:
            return False
        text = markup.get_text(element)
        is_ending = text.isalpha() and _TAKES_A_RAISED_LETTER.search(self._latest.text)
        if (is_ending and not self._is_spaced) or not _NOTE_MARK.fullmatch(text):
            return False
        return shown.is_raised or self._latest.text[-1] not in "([-–"

    def _read_mark(self, element: Element, outer: TextRun) -> None:
        """Leave out a mark, but keep as a note what may be a verse's number: some count that."""
        self._pass_over(element)
        is_linked = any("href" in each.attrib for each in element.iter())
        stands_first = not self._latest.text or (element.tail or " ")[0].isalpha()
        if self._is_spaced and stands_first and not is_linked:
            self._add(TextRun(markup.get_text(element), Part(Role.NOTE), outer.look))
        elif "".join(element.itertext())[-1:].isspace():
            self._add(outer._replace(text=" "))

    def _find_drop_cap(self, element: Element, outer: TextRun) -> str:
        """The drop cap that it is, even if hidden, since a picture then stands in its place."""
        opens_paragraph = not self._latest.text or Look.INITIAL in self._latest.look
        if opens_paragraph and outer.part != HEADING:
            return find_drop_cap(element, self._on_screen[element])
        return ""

    def _read_drop_cap(self, initial: str, element: Element, outer: TextRun) -> None:
        self._pass_over(element)
        if initial[-1].isdecimal():
            self._add(TextRun(initial, HEADING))
        elif not self._latest.text:
            look = Look.INITIAL | (Look.PICTURED if element.tag == "img" else Look.PLAIN)
            self._add(TextRun(initial, outer.part, outer.look | look))
        if "".join(element.itertext())[-1:].isspace():
            self._add(outer._replace(text=" "))


def _cast_doubt(part: Part, is_on_screen: bool) -> Part:
    """The part of text that is seen on a screen or in print, but not both. The screen decides."""
    if not part.role.is_counted:
        return part
    return MAYBE_BODY if is_on_screen else Part(Role.MARGIN, is_sure=False)


def _number_items(parent: Element) -> Iterator[tuple[Element, int]]:
    items = parent.findall("li")
    step = -1 if "reversed" in parent.attrib else 1
    number = _parse_whole(parent.get("start", ""), len(items) if step < 0 else 1)
    for item in items:
        number = _parse_whole(item.get("value", ""), number)
        yield item, number
        number += step


def _spell_list_label(number: int, style: str) -> str:
    """The bullet, number or letter that is printed before an item of a list."""
    if "roman" in style and 0 < number < 40:
        label = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
    elif re.search("alpha|latin", style) and 0 < number <= len(ascii_lowercase):
        label = ascii_lowercase[number - 1]
    elif re.search("decimal|roman|alpha|latin", style):
        label = str(number)
    else:
        return "" if "none" in style else "• "
    return f"{label.upper() if 'upper' in style else label}. "


def _parse_whole(text: str, otherwise: int) -> int:
    return int(text[:6]) if text.isdecimal() else otherwise
