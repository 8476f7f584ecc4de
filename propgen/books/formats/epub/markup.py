"""Parses an EPUB's files as forgivingly as a browser would, since many are not well-formed."""

import re
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement

from propgen.books.passages import CONTROLS

DEEPEST = 120  # levels of elements, which keeps every walk of the tree within Python's stack
LONGEST_PAGE_LABEL = 40  # characters, as in "[Start of print page 25]"

HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "hgroup"}
BLOCKS = HEADINGS | {
    "address", "article", "aside", "blockquote", "body", "caption", "dd", "div", "dl", "dt",
    "figcaption", "figure", "footer", "header", "hr", "li", "ol", "p", "pre", "section", "table",
    "tr", "ul",
}  # fmt: skip
NOTES = {"footnote", "footnotes", "endnote", "endnotes", "rearnote"}
CAPTIONS = {"caption", "figcaption", "sidenote"}
TITLES = HEADINGS | {"title", "subtitle", "heading"}
VERSE = {"pre", "poem", "stanza", "verse"}

_TAGS_WITH_NO_TEXT = {"head", "nav", "rt", "script", "style", "svg"}  # as classes they mean nothing
_NAMES_WITH_NO_TEXT = {"noteref", "pg-boilerplate", "toc"}
_PAGE_BREAKS = {"pagebreak", "pagenum", "pageno", "page-number", "x-ebookmaker-pageno"}
_EMPTY = {"area", "br", "col", "hr", "img", "input", "link", "meta", "wbr"}
_NEVER_NESTED = {"p", "li", "dd", "dt", "td", "th", "tr"}
_EPUB_NAMESPACE = "http://www.idpf.org/2007/ops"
_NAMING = re.compile(r"class|role|\w+:type")  # attributes
_PREFIX = re.compile(r"\bdoc-|\b\w+:")
_LABEL = re.compile(r"\d+(?=\W*$)|\b[ivxlc]+(?=\W*$)", re.IGNORECASE)
_OWN_DOCTYPE = re.compile(r"<!DOCTYPE[^>\[]*\[.*?\]\s*>", re.DOTALL)
_ENTITY = re.compile(r"""<!ENTITY\s+(\w+)\s+["']([^"'<>]{0,40})["']""")


def parse_markup(markup: str) -> Element:
    """Parse it into a tree, with tags in lower case and without their prefixes."""
    if doctype := _OWN_DOCTYPE.search(markup[:20_000]):
        entities = dict(_ENTITY.findall(doctype[0]))
        markup = re.sub(r"&(\w+);", lambda m: entities.get(m[1], m[0]), markup[doctype.end() :])
    markup = re.sub(r"<!\[CDATA\[|\]\]>", "", CONTROLS.sub("", markup)).replace("<![", "<!")
    builder = _TreeBuilder()
    builder.feed(markup)
    builder.close()
    return builder.root[0] if [child.tag for child in builder.root] == ["html"] else builder.root


def list_names(element: Element) -> set[str]:
    """Its tag, classes and roles."""
    named = " ".join(value for name, value in element.items() if _NAMING.fullmatch(name))
    return {element.tag, *_PREFIX.sub("", named.lower()).split()}


def get_text(element: Element) -> str:
    return " ".join("".join(element.itertext()).split())


def find_page_label(text: str) -> str:
    """The page number with which a text such as "[Pg 25]" ends, or nothing."""
    match = _LABEL.search(text.strip()[-LONGEST_PAGE_LABEL:])
    return match[0] if match else ""


def is_page_break(element: Element) -> bool:
    return bool(list_names(element) & _PAGE_BREAKS) and element.tag not in HEADINGS


def is_page_label(element: Element) -> bool:
    """Whether it is a page break that holds only its number. Some hold a whole paragraph."""
    if not is_page_break(element):
        return False
    text = get_text(element)
    return len(text) <= LONGEST_PAGE_LABEL and (" " not in text or bool(find_page_label(text)))


def holds_no_text(element: Element) -> bool:
    """Whether its words are none of the book's, whatever the stylesheet says."""
    is_named_so = bool(list_names(element) & _NAMES_WITH_NO_TEXT)
    return element.tag in _TAGS_WITH_NO_TEXT or is_named_so or is_page_label(element)


class _TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = Element("document")
        self._open = [self.root]
        self._namespaces = {"epub": _EPUB_NAMESPACE}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.rpartition(":")[2]
        is_unclosed = tag in _NEVER_NESTED and self._open[-1].tag == tag
        if is_unclosed or len(self._open) > DEEPEST:
            self._open.pop()
        element = SubElement(self._open[-1], tag)
        for name, value in attrs:
            element.set(name, value or "")
            prefix, _, local = name.partition(":")
            if prefix == "xmlns":
                self._namespaces[local] = value or ""
            elif local and prefix in self._namespaces:  # for selectors such as [epub|type]
                element.set(f"{{{self._namespaces[prefix]}}}{local}", value or "")
        if tag not in _EMPTY:
            self._open.append(element)

    def handle_endtag(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        parent = self._open[-1]
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + data
        else:
            parent.text = (parent.text or "") + data
