"""The cascade: which of a chapter's style rules set each property of an element."""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from propgen.books.formats.epub.archive import EpubChapter, resolve_link
from propgen.books.formats.epub.markup import BLOCKS

Declared = tuple[tuple[str, str], ...]  # properties and their values; "::before" for its content

DEEPEST_NESTING = 8  # of @import and @media
MOST_IMPORTS = 100

_BROWSER_STYLE = f"""
    {", ".join(sorted(BLOCKS))}, center, main, td, th {{ display: block }}
    li {{ display: list-item }}
    i, em, cite {{ font-style: italic }}
    b, strong {{ font-weight: bold }}
    big {{ font-size: larger }}
    center, [align=center] {{ text-align: center }}
    sup {{ vertical-align: super !important }}
    font[color=white i], font[color="#ffffff" i] {{ color: white }}
    [bgcolor] {{ background: url(unknown) }}
    ol {{ list-style: decimal }}
    ul {{ list-style: disc }}
    ol[type=a] {{ list-style: lower-alpha }}
    ol[type=A] {{ list-style: upper-alpha }}
    ol[type=i] {{ list-style: lower-roman }}
    ol[type=I] {{ list-style: upper-roman }}
    [hidden], template, rp, annotation, annotation-xml, switch > case {{ display: none }}
"""
_SAME_AS = {
    "background-color": "background",
    "list-style-type": "list-style",
    "font-variant-caps": "font-variant",
}
_PROPERTIES = {
    "background", "background-image", "clip", "clip-path", "color", "content",
    "content-visibility", "display", "float", "font-size", "font-style", "font-variant",
    "font-weight", "height", "left", "list-style", "margin-left", "max-height", "max-width",
    "opacity", "overflow", "position", "right", "text-align", "text-indent", "text-transform",
    "top", "transform", "vertical-align", "visibility", "width",
}  # fmt: skip
_WIDTH = re.compile(r"(min|max)-(?:device-)?width *: *([\d]+)(?:\.\d+)?(r?em|px)?")


class Medium(NamedTuple):
    kind: str
    width: int  # pixels

    def fits(self, queries: str) -> bool:
        """Whether a list of media queries, such as "screen and (min-width: 30em)", holds."""
        return any(map(self._fits_query, queries.lower().split(",")))

    def _fits_query(self, query: str) -> bool:
        words = set(re.sub(r"\(.*?\)", " ", query).split())
        features = re.findall(r"\((.*?)\)", query)
        holds = words <= {"only", "not", "and", "all", self.kind} and all(map(self._has, features))
        return holds != ("not" in words)

    def _has(self, feature: str) -> bool:
        if width := _WIDTH.match(feature.strip()):
            pixels = float(width[2]) * (16 if "em" in (width[3] or "") else 1)
            return self.width >= pixels if width[1] == "min" else self.width <= pixels
        return "portrait" in feature


class Stylesheet(NamedTuple):
    file: str  # from which its links count
    css: str
    media: str = ""


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


class _SelectableElement(cssselect2.ElementWrapper):  # type: ignore[misc]
    @property
    def previous_siblings(self) -> Iterator[Any]:
        """The same by a loop: the library's recursion fails on a thousand paragraphs."""
        sibling = self
        while (sibling := sibling.previous) is not None:
            yield sibling


def list_stylesheets(chapter: EpubChapter) -> tuple[Stylesheet, ...]:
    sheets = []
    for element in chapter.root.iter():
        media, relations = element.get("media", ""), element.get("rel", "").lower().split()
        if element.tag == "style":
            sheets.append(Stylesheet(chapter.name, html.unescape(element.text or ""), media))
        elif element.tag == "link" and relations == ["stylesheet"]:
            # As an import from the archive's root, which chapters can share.
            name = resolve_link(chapter.name, element.get("href", ""))
            quoted = name.replace("%", "%25").replace('"', "%22")
            sheets.append(Stylesheet("", f'@import "{quoted}";', media))
    return tuple(sheets)


class Cascade:
    def __init__(
        self, sheets: Iterable[Stylesheet], medium: Medium, load: Callable[[str], str]
    ) -> None:
        self._medium, self._load = medium, load
        self._matcher = cssselect2.Matcher()
        self._imports = 0
        self.rules: list[tuple[str, list[_Declaration]]] = []
        self._add_sheet(_BROWSER_STYLE, "", is_authors=False)
        for sheet in sheets:
            if medium.fits(sheet.media):
                self._add_sheet(sheet.css, sheet.file)

    def match_elements(self, root: Element) -> Iterator[tuple[Element, Element | None, Declared]]:
        """Yield each element, parents first, with its parent and the values that win for it."""
        for wrapper in _SelectableElement.from_html_root(root).iter_subtree():
            element = wrapper.etree_element
            found = [
                (each.is_important, is_authors, f"::{pseudo}" if pseudo else each.name, each.value)
                for *_, pseudo, (is_authors, declarations) in self._matcher.match(wrapper)
                for each in declarations
                if (each.name == "content") == bool(pseudo)
            ]
            if style := element.get("style"):
                own = _parse_declarations(style)
                found += [(each.is_important, True, each.name, each.value) for each in own]
            found.sort(key=lambda entry: entry[:2])  # stable, so specificity still decides
            winners = {name: value for *_, name, value in found}
            yield element, wrapper.parent and wrapper.parent.etree_element, tuple(winners.items())

    def _add_sheet(self, css: str, file: str, depth: int = 0, is_authors: bool = True) -> None:
        namespaces: dict[str, str] = {}
        for rule in self._flatten_rules(tinycss2.parse_stylesheet(css, True, True)):
            prelude = [token for token in rule.prelude if token.type != "whitespace"]
            if rule.type == "qualified-rule":
                self._add_rule(rule, namespaces, is_authors)
            elif rule.lower_at_keyword == "namespace" and len(prelude) == 2:
                namespaces[prelude[0].serialize()] = _read_address(prelude[1])
            elif rule.lower_at_keyword == "import" and prelude:
                self._imports += 1
                is_within_limits = depth < DEEPEST_NESTING and self._imports <= MOST_IMPORTS
                media = " ".join(token.serialize() for token in prelude[1:])
                if is_within_limits and self._medium.fits(media):
                    name = resolve_link(file, _read_address(prelude[0]))
                    self._add_sheet(self._load(name), name, depth + 1)

    def _flatten_rules(self, rules: Iterable[Any], depth: int = 0) -> Iterator[Any]:
        """Yield the rules, with those inside each @media, @supports and @layer that applies."""
        for rule in rules:
            keyword = getattr(rule, "lower_at_keyword", "")
            if keyword in ("media", "supports", "layer") and rule.content:
                condition = tinycss2.serialize(rule.prelude).strip()
                holds = self._medium.fits(condition) if keyword == "media" else True
                if holds and depth < DEEPEST_NESTING and not condition.startswith("not ("):
                    inner = tinycss2.parse_rule_list(rule.content, True, True)
                    yield from self._flatten_rules(inner, depth + 1)
            elif rule.type != "error":
                yield rule

    def _add_rule(self, rule: Any, namespaces: dict[str, str], is_authors: bool) -> None:
        # A browser, too, passes over a rule whose selector it does not understand.
        with suppress(cssselect2.SelectorError, NotImplementedError, RecursionError, SyntaxError):
            if declarations := list(_parse_declarations(rule.content)):
                selectors = tinycss2.serialize(rule.prelude)
                for selector in _compile_selectors(selectors, tuple(namespaces.items())):
                    self._matcher.add_selector(selector, (is_authors, declarations))
                self.rules.append((selectors, declarations))


@lru_cache(4096)
def _compile_selectors(selectors: str, namespaces: tuple[tuple[str, str], ...]) -> Any:
    return cssselect2.compile_selector_list(selectors, dict(namespaces))


def _parse_declarations(block: Any) -> Iterator[_Declaration]:
    """The declarations that bear on whether text is seen, or on what part it plays."""
    for each in tinycss2.parse_blocks_contents(block, True, True):
        if each.type != "declaration":
            continue
        name = _SAME_AS.get(each.lower_name, each.lower_name)
        value = tinycss2.serialize(t for t in each.value if t.type != "comment").strip().lower()
        if name == "content":
            value = "".join(token.value for token in each.value if token.type == "string")
        if name == "font":
            size = re.search(r"(?<![\w./])(0(?![\d.])|[\d.]+[a-z%]+)", value)
            yield _Declaration("font-size", size[0] if size else "inherit", each.important)
            for part in ("font-style", "font-variant", "font-weight"):
                yield _Declaration(part, value, each.important)
        elif name in _PROPERTIES and (value or name == "content"):
            yield _Declaration(name, value, each.important)


def _read_address(token: Any) -> str:
    if token.type == "function":  # url("...")
        return "".join(each.value for each in token.arguments if each.type == "string")
    return str(getattr(token, "value", ""))
