"""Finds every place where a print page is said to begin, each with the source that says so."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from propgen.books.formats.epub import markup
from propgen.books.formats.epub.archive import Epub, EpubChapter, PageLink
from propgen.books.marked.text import PageBreak

MARKERS, IDS, LIST = "markers", "ids", "list"  # the sources; each list has a number too

_PAGE_ID = re.compile(r"(?:page|pg)[-_]?(\d+)", re.IGNORECASE)
_NOTE_ID = re.compile(r"note|(?<![a-z])(fn|ftn)", re.IGNORECASE)
_NOTE_NAMES = markup.NOTES | {"noteref", "backlink", "fnanchor", "sup"}
_CFI_STEP = re.compile(r"/(\d{1,9})(?:\[([^\];]*)[^\]]*\])?")
_CFI_OFFSET = re.compile(r":(\d{1,9})(\[.*\])?$")


class Point(NamedTuple):
    """A place in the text that follows an element's first few children."""

    parent: Element
    children: int = 0
    characters: int = 0

    @property
    def text(self) -> str:
        return (self.parent[self.children - 1].tail if self.children else self.parent.text) or ""


class PageBreaks:
    """The page breaks of a book, by their places in the text of its chapters."""

    def __init__(self, starts: list[tuple[Point, PageBreak]]) -> None:
        self._by_text: dict[Point, list[tuple[int, PageBreak]]] = defaultdict(list)
        for point, page_break in sorted(starts, key=lambda start: start[0].characters):
            self._by_text[point._replace(characters=0)].append((point.characters, page_break))

    def split(self, element: Element) -> Iterator[Element | str | PageBreak]:
        """Yield an element's texts, page breaks and children, in order."""
        for children in range(len(element) + 1):
            point, start = Point(element, children), 0
            for end, page_break in self._by_text.get(point, ()):
                yield from (point.text[start:end], page_break)
                start = end
            yield point.text[start:]
            yield from element[children : children + 1]

    def find_within(self, element: Element) -> Iterator[PageBreak]:
        for each in self.split(element):
            if isinstance(each, PageBreak):
                yield each
            elif isinstance(each, Element):
                yield from self.find_within(each)


def find_page_breaks(epub: Epub) -> tuple[PageBreaks, Counter[str]]:
    """Return the page breaks by every source, and how many dead links each list has."""
    places = _LinkTargets(epub)
    starts = [
        (places.find_start(element), page_break)
        for chapter in epub.chapters
        for element in chapter.root.iter()
        for page_break in _read_own_break(element)
    ]
    dead_links: Counter[str] = Counter()
    for number, links in enumerate(epub.read_page_lists()):
        source = f"{LIST}{number}"
        for link in links:
            target, label = places.follow(link), markup.find_page_label(link.label)
            if target is None:
                dead_links[source] += 1
            elif label and isinstance(target, Point):
                starts.append((target, PageBreak(label, source)))
            elif label and isinstance(target, Element) and not places.is_note(target):
                starts.append((places.find_start(target), PageBreak(label, source)))
                _hide_page_number(label, target)
    return PageBreaks(starts), dead_links


def _hide_page_number(label: str, target: Element) -> None:
    """Make a page break of a link's target, if it holds only the page's number."""
    if re.fullmatch(rf"\W*(p[age]*\.? ?)?{label}\W*", markup.get_text(target), re.IGNORECASE):
        target.set("role", "doc-pagebreak")


def _read_own_break(element: Element) -> Iterator[PageBreak]:
    anchor = element.get("id") or element.get("name") or ""
    if markup.is_page_break(element):
        shown = markup.get_text(element) if markup.is_page_label(element) else ""
        given = (element.get("title", ""), element.get("aria-label", ""), shown)
        if label := next(filter(None, map(markup.find_page_label, given)), ""):
            yield PageBreak(label, MARKERS)
        elif label := markup.find_page_label(anchor):
            yield PageBreak(label, IDS)
    elif element.tag in ("a", "span", "div") and (by_id := _PAGE_ID.fullmatch(anchor)):
        yield PageBreak(by_id[1], IDS)


class _LinkTargets:
    def __init__(self, epub: Epub) -> None:
        self._chapters = epub.chapters
        self._targets: dict[tuple[str, str], Element] = {}
        self._parents: dict[Element, tuple[Element, int]] = {}
        for chapter in epub.chapters:
            self._targets[chapter.name, ""] = chapter.root
            for element in chapter.root.iter():
                self._parents |= {child: (element, at) for at, child in enumerate(element)}
                for anchor in filter(None, (element.get("id"), element.get("name"))):
                    self._targets.setdefault((chapter.name, anchor), element)

    def follow(self, link: PageLink) -> Element | Point | None:
        if link.fragment.startswith("epubcfi"):
            return _follow_cfi(link.fragment, self._chapters)
        return self._targets.get((link.file, unquote(link.fragment)))

    def find_start(self, element: Element) -> Point:
        """Where an element starts: before all that it is first in, such as an item's number."""
        if element not in self._parents:
            return Point(element)
        parent, index = self._parents[element]
        point = Point(parent, index)
        if index == 0 and not point.text.strip():
            return self.find_start(parent)
        return point._replace(characters=len(point.text))

    def is_note(self, element: Element) -> bool:
        """Whether it is a footnote or its mark, which some lists have among the pages."""
        anchor = element.get("id", "")
        if markup.is_page_break(element) or _PAGE_ID.fullmatch(anchor):
            return False
        parent, index = self._parents.get(element, (element, 0))
        holders = [element, parent]
        if Point(parent, index).text[-1:].strip() and not (element.text or element.tail):
            holders += parent[index + 1 : index + 2]  # a bare anchor between a word and its mark
        is_link = element.tag == "a" and not element.get("href", anchor).endswith(anchor)
        is_named = any(markup.list_names(each) & _NOTE_NAMES for each in holders)
        return is_link or is_named or bool(_NOTE_ID.search(anchor))


def _follow_cfi(fragment: str, chapters: Sequence[EpubChapter]) -> Element | Point | None:
    """Follow an `epubcfi(...)` link, which counts its way to a place, or to a range's start."""
    path = unquote(fragment).removeprefix("epubcfi(").removesuffix(")")
    path = "".join(re.split(r",(?![^\[]*\])", re.sub(r"\^.", "", path))[:2])
    in_package, _, in_chapter = path.partition("!")
    if not (steps := _CFI_STEP.findall(in_package)):
        return None
    index, name = int(steps[-1][0]) // 2 - 1, steps[-1][1]
    named = (c for c in chapters if name in (c.reference.get("id"), c.reference.get("idref")))
    chapter = next(named, chapters[index] if 0 <= index < len(chapters) else None)
    return _descend(chapter.root, in_chapter) if chapter else None


def _descend(element: Element, path: str) -> Element | Point | None:
    """Follow the steps: an even one leads to a child, an odd one to the text between two."""
    for step, name in _CFI_STEP.findall(path):
        children, is_text = int(step) // 2, int(step) % 2 == 1
        named = next((e for e in element.iter() if e.get("id") == name), None) if name else None
        if named is not None:
            element = named
        elif children > len(element) or int(step) == 0:
            return None
        elif is_text:
            offset = _CFI_OFFSET.search(path)
            units = Point(element, children).text.encode("utf-16-le", "replace")
            before = units[: 2 * int(offset[1])] if offset else b""
            return Point(element, children, len(before.decode("utf-16-le", "ignore")))
        else:
            element = element[children - 1]
    return element
