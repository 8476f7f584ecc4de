"""Marks every place where a print page is said to begin, each with the source that says so."""

import re
from collections import Counter
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from propgen.books.formats.epub import markup
from propgen.books.formats.epub.archive import Epub, PageLink
from propgen.books.formats.epub.cfi import Point, follow_cfi
from propgen.books.passages import page_mark

# In capitals, which a stylesheet's `uppercase` leaves as they are. Each list has a number.
MARKERS, IDS, LIST = "MARKERS", "IDS", "LIST"

_PAGE_ID = re.compile(r"(?:page|pg)[-_]?(\d+)", re.IGNORECASE)
_NOTE_ID = re.compile(r"note|(?<![a-z])(fn|ftn)", re.IGNORECASE)
_NOTE_NAMES = markup.NOTES | {"noteref", "backlink", "fnanchor", "sup"}


def mark_page_starts(epub: Epub) -> Counter[str]:
    """Puts marks such as "MARKERS 25" in the chapters' text. Counts each list's dead links."""
    places = _LinkTargets(epub)
    starts = [
        (places.before(element), f"{source} {label}")
        for chapter in epub.chapters
        for element in chapter.root.iter()
        for source, label in _own_label(element)
    ]
    dead_links: Counter[str] = Counter()
    for number, links in enumerate(epub.page_lists()):
        source = f"{LIST}{number}"
        for link in links:
            target, label = places.target_of(link), markup.label_in(link.label)
            if target is None:
                dead_links[source] += 1
            elif label and isinstance(target, Point):
                starts.append((target, f"{source} {label}"))
            elif label and isinstance(target, Element) and not places.is_note(target):
                starts.append((places.before(target), f"{source} {label}"))
                _note_if_it_shows(label, target)
    # From the end backwards, so that no mark moves the place of another.
    starts.sort(key=lambda start: start[0].characters)
    for point, label in reversed(starts):
        point.insert(page_mark(label))
    return dead_links


def _note_if_it_shows(label: str, target: Element) -> None:
    """What a list leads to may hold the page's number, which is then no word of the book."""
    if re.fullmatch(rf"\W*(p[age]*\.? ?)?{label}\W*", markup.text_of(target), re.IGNORECASE):
        target.set("role", "doc-pagebreak")


def _own_label(element: Element) -> Iterator[tuple[str, str]]:
    anchor = element.get("id") or element.get("name") or ""
    if markup.is_page_break(element):
        shown = markup.text_of(element) if markup.is_page_label(element) else ""
        given = (element.get("title", ""), element.get("aria-label", ""), shown)
        if label := next(filter(None, map(markup.label_in, given)), ""):
            yield MARKERS, label
        elif label := markup.label_in(anchor):
            yield IDS, label
    elif element.tag in ("a", "span", "div") and (by_id := _PAGE_ID.fullmatch(anchor)):
        yield IDS, by_id[1]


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

    def target_of(self, link: PageLink) -> Element | Point | None:
        if link.fragment.startswith("epubcfi"):
            return follow_cfi(link.fragment, self._chapters)
        return self._targets.get((link.file, unquote(link.fragment)))

    def before(self, element: Element) -> Point:
        """Outside whatever it stands first in, so that an item's number goes with its words."""
        if element not in self._parents:
            return Point(element)
        parent, index = self._parents[element]
        point = Point(parent, index)
        if index == 0 and not point.text.strip():
            return self.before(parent)
        return point._replace(characters=len(point.text))

    def is_note(self, element: Element) -> bool:
        """Some lists of pages have every footnote, or its mark, among them."""
        anchor = element.get("id", "")
        if markup.is_page_break(element) or _PAGE_ID.fullmatch(anchor):
            return False
        parent, index = self._parents.get(element, (element, 0))
        holders = [element, parent]
        if Point(parent, index).text[-1:].strip() and not (element.text or element.tail):
            holders += parent[index + 1 : index + 2]  # a bare anchor between a word and its mark
        is_link = element.tag == "a" and not element.get("href", anchor).endswith(anchor)
        is_named = any(markup.names_of(each) & _NOTE_NAMES for each in holders)
        return is_link or is_named or bool(_NOTE_ID.search(anchor))
