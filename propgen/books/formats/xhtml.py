"""Reads one chapter of an EPUB into paragraphs, marking where its print pages begin."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html.parser import HTMLParser

from propgen.books.passages import CONTROLS, ITALIC_MARK, Kind, Passage, page_mark

Attributes = list[tuple[str, str | None]]

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "hgroup"}
_BLOCKS = _HEADINGS | {
    "address", "article", "aside", "blockquote", "body", "caption", "dd", "div", "dl", "dt",
    "figcaption", "figure", "footer", "header", "hr", "li", "ol", "p", "pre", "section", "table",
    "tr", "ul",
}  # fmt: skip
_EMPTY = {"area", "br", "col", "hr", "img", "input", "link", "meta", "wbr"}
_UNSEEN = {"head", "nav", "rt", "script", "style", "svg", "noteref", "pg-boilerplate", "toc"}
_PAGE_BREAKS = {"pagebreak", "pagenum", "pageno", "page-number", "x-ebookmaker-pageno"}
_KINDS = {
    Kind.NOTE: {"footnote", "footnotes", "endnote", "endnotes", "rearnote"},
    Kind.CAPTION: {"caption", "figcaption", "sidenote"},
    Kind.HEADING: _HEADINGS | {"title", "subtitle", "heading"},
    Kind.TABLE: {"table"},
    Kind.VERSE: {"pre", "poem", "stanza", "verse"},
}
_OPENINGS = {"li": "• ", "br": "\n", "td": " ", "th": " ", "i": ITALIC_MARK, "em": ITALIC_MARK}
_NAMING = re.compile(r"class|role|\w+:type")  # attributes
_PREFIX = re.compile(r"\bdoc-|\b\w+:")
_PAGE_ID = re.compile(r"(?:page|pg)[-_]?(\d+)", re.IGNORECASE)
_LABEL = re.compile(r"\d+(?=\W*$)|\b[ivxlc]+(?=\W*$)", re.IGNORECASE)


@dataclass
class _Element:
    tag: str
    names: set[str]  # its tag, classes and roles
    kind: Kind = Kind.PROSE
    is_unseen: bool = False
    text: str = ""  # gathered only while it is unseen
    page_id: str | None = None  # set while a page break's label is still to be read
    next_item: int = 1

    @property
    def is_block(self) -> bool:
        return self.tag in _BLOCKS and not self.names & _PAGE_BREAKS


def _element(tag: str, values: Mapping[str, str], parent: _Element) -> _Element:
    named = " ".join(value for name, value in values.items() if _NAMING.fullmatch(name))
    element = _Element(tag, {tag, *_PREFIX.sub("", named.lower()).split()}, parent.kind)
    if element.is_block and parent.kind is not Kind.NOTE:
        kinds = (kind for kind, signs in _KINDS.items() if element.names & signs)
        element.kind = next(kinds, parent.kind)
    is_hidden = "hidden" in values or "display:none" in values.get("style", "").replace(" ", "")
    is_no_text = bool(element.names & (_UNSEEN | _PAGE_BREAKS))
    element.is_unseen = parent.is_unseen or is_hidden or is_no_text
    if values.get("start", "").isdecimal():
        element.next_item = int(values["start"][:6])
    return element


def passages_in(markup: str, anchors: Mapping[str, str]) -> list[Passage]:
    """`anchors` gives the print page that starts at each id, and at "" the chapter's start."""
    chapter = _Chapter(anchors)
    chapter.feed(CONTROLS.sub("", markup).replace("<![CDATA[", "").replace("<![", "<!"))
    chapter.close()
    chapter.end_passage()
    return chapter.passages


def page_list_in(markup: str) -> list[tuple[str, str]]:
    """The links and labels of a navigation document's list of print pages."""
    found = re.search(r"<nav\b[^<>]*page-?list.*?(</nav>|\Z)", markup, re.DOTALL)
    links = re.findall(
        r"""href=["']([^"'<>]*)["'][^<>]*>(?:<\w[^<>]*>)*([^<]*)""", found[0] if found else ""
    )
    return list(links)


def _label_in(text: str) -> str:
    match = _LABEL.search(text[-40:])
    return match[0] if match else ""


class _Chapter(HTMLParser):
    def __init__(self, anchors: Mapping[str, str]) -> None:
        super().__init__()
        self.passages: list[Passage] = []
        self._anchors = anchors
        self._open = [_Element("", set())]
        self._pieces = [page_mark(_label_in(anchors[""]))] if "" in anchors else []

    def end_passage(self) -> None:
        lines = tuple(line for line in "".join(self._pieces).split("\n") if line.strip())
        kind = self._open[-1].kind
        if lines:
            is_verse = kind is Kind.PROSE and len(lines) > 2
            self.passages.append(Passage(Kind.VERSE if is_verse else kind, lines))
        self._pieces = []

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        values = {name: value or "" for name, value in attrs}
        parent = self._open[-1]
        element = _element(tag, values, parent)
        if element.is_block:
            self.end_passage()
        self._mark_page(element, values)
        if not element.is_unseen:
            self._pieces.append(self._opening_of(tag, parent))
        if tag not in _EMPTY:
            self._open.append(element)

    def _mark_page(self, element: _Element, values: dict[str, str]) -> None:
        anchor = values.get("id") or values.get("name")
        by_id = _PAGE_ID.fullmatch(anchor or "")
        if anchor and anchor in self._anchors:
            self._pieces.append(page_mark(_label_in(self._anchors[anchor])))
        elif element.names & _PAGE_BREAKS:
            own_id = anchor if element.tag in _EMPTY else ""
            if label := _label_in(values.get("title") or values.get("aria-label") or own_id or ""):
                self._pieces.append(page_mark(label))
            else:
                element.page_id = anchor or ""
        elif by_id and element.tag in ("a", "span", "div"):
            self._pieces.append(page_mark(by_id[1]))

    def _opening_of(self, tag: str, parent: _Element) -> str:
        if tag == "hr":
            self.passages.append(Passage(Kind.BREAK, ()))
        if tag == "li" and parent.tag == "ol":
            parent.next_item += 1
            return f"{parent.next_item - 1}. "
        return _OPENINGS.get(tag, "")

    def handle_endtag(self, tag: str) -> None:
        if not any(element.tag == tag for element in self._open[-50:]):
            return
        while self._close_innermost().tag != tag:
            pass

    def _close_innermost(self) -> _Element:
        element = self._open[-1]
        if element.page_id is not None:
            if label := _label_in(element.text) or _label_in(element.page_id):
                self._pieces.append(page_mark(label))
        elif element.tag in ("i", "em") and not element.is_unseen:
            self._pieces.append(ITALIC_MARK)
        elif element.is_block:
            self.end_passage()
        self._open[-2].text += element.text[-40:]
        return self._open.pop()

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        tags = {outer.tag for outer in self._open[-3:]}
        if element.is_unseen:
            element.text += data
        elif "sup" in tags and re.fullmatch(r"[\d\W]+|[a-z]", data):
            return  # a footnote's mark
        else:
            self._pieces.append(data if "pre" in tags else re.sub(r"\s+", " ", data))
