"""Unpacks an EPUB: its title, its chapters in order, its stylesheets and its lists of pages."""

import posixpath
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element

import chardet

from propgen import limits
from propgen.books.book import Imprint
from propgen.books.formats.epub.markup import get_text, list_names, parse_markup
from propgen.errors import PropgenError
from propgen.inputs.office import explain_not_a_book

_UNPACKING_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError)
_ENCRYPTED = 1  # among the flags of a file in a zip
_CONTAINER = "META-INF/container.xml"
_NO_CHAPTER = re.compile(r"(?<![a-z])(cover|toc|nav)(page)?(?![a-z])[^/]*$", re.IGNORECASE)


class EpubChapter(NamedTuple):
    name: str
    root: Element  # empty if the file is missing, or is a picture
    is_linear: bool  # False for what stands outside the flow of reading, such as notes
    reference: Element  # in the spine


class PageLink(NamedTuple):
    file: str
    fragment: str
    label: str


@contextmanager
def open_epub(path: Path) -> Iterator["Epub"]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield Epub(archive, path)
    except (*_UNPACKING_ERRORS, UnicodeError):
        raise _make_damage_error(path) from None


def resolve_link(name: str, link: str) -> str:
    """The name of the file to which a link in this one leads."""
    link = unquote(link.strip()).replace("\\", "/")
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), link)).lstrip("/")


class Epub:
    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive, self._path = archive, path
        self._by_loose_name = {_fold_name(name): name for name in archive.namelist()}
        self._unpacked = 0
        self.guessed_encoding: str | None = None
        self.missing: list[str] = []  # chapters that the book names, and does not hold
        self._package_name = self._find_package()
        self._package = self._parse(self._package_name)
        self._items = {item.get("id"): item for item in self._package.iter("item")}
        ciphers = self._parse("META-INF/encryption.xml").iter("cipherreference")
        self._encrypted = {self._follow_link("", each.get("uri", "")) for each in ciphers}
        self.chapters = list(map(self._read_chapter, self._package.iter("itemref")))
        if not self.chapters:
            raise _make_damage_error(path)

    @property
    def imprint(self) -> Imprint:
        title, author, publisher, date = (
            next(map(get_text, self._package.iter(field)), "")
            for field in ("title", "creator", "publisher", "date")
        )
        edition = ", ".join(filter(None, (publisher, date[:4])))
        return Imprint(self._path.name, title or self._path.stem, author, edition or "EPUB")

    def read_stylesheet(self, name: str) -> str:
        return self._read_text(name) or ""

    def read_page_lists(self) -> Iterator[list[PageLink]]:
        """Where each print page starts, by each of the three kinds of list that it may have."""
        for item in self._items.values():
            name, media = self._locate_item(item), item.get("media-type", "")
            is_nav = "nav" in item.get("properties", "").split()
            if is_nav or "dtbncx" in media or "page-map" in media:
                yield [
                    PageLink(self._follow_link(name, file) if file else name, fragment, label)
                    for link, label in _list_page_links(self._parse(name))
                    for file, _, fragment in [link.partition("#")]
                ]

    def _find_package(self) -> str:
        named = (each.get("full-path", "") for each in self._parse(_CONTAINER).iter("rootfile"))
        found = (name for name in self._archive.namelist() if name.lower().endswith(".opf"))
        for name in (*(self._follow_link("", name) for name in named), *found):
            if self._holds(name):
                return name
        if self._holds(_CONTAINER):
            raise _make_damage_error(self._path)
        raise explain_not_a_book(self._path.name, self._archive.namelist())

    def _read_chapter(self, reference: Element) -> EpubChapter:
        item = self._items.get(reference.get("idref"), Element("item"))
        name = self._locate_item(item) if item.get("href") else reference.get("idref", "")
        is_linear = reference.get("linear", "").strip().lower() != "no"
        if name in self._encrypted and is_linear:
            raise self._make_drm_error()
        is_text = not (name in self._encrypted or item.get("media-type", "").startswith("image/"))
        text = self._read_text(name) if is_text else ""
        if text is None and is_linear and not _NO_CHAPTER.search(name):
            self.missing.append(name)
        return EpubChapter(name, parse_markup(text or ""), is_linear, reference)

    def _locate_item(self, item: Element) -> str:
        return self._follow_link(self._package_name, item.get("href", ""))

    def _follow_link(self, name: str, link: str) -> str:
        return self._find_stored_name(resolve_link(name, link))

    def _find_stored_name(self, name: str) -> str:
        """The name as the archive spells it, which may differ in case or in its accents' form."""
        return name if self._holds(name) else self._by_loose_name.get(_fold_name(name), name)

    def _holds(self, name: str) -> bool:
        return name in self._archive.NameToInfo

    def _parse(self, name: str) -> Element:
        return parse_markup(self._read_text(name) or "")

    def _read_text(self, name: str) -> str | None:
        """A file's text, or None if it is missing or does not unpack."""
        if not self._holds(name := self._find_stored_name(name)):
            return None
        member = self._archive.getinfo(name)
        if member.flag_bits & _ENCRYPTED:
            raise self._make_drm_error()
        self._unpacked += member.file_size
        if self._unpacked > limits.UNPACKED_BYTES:
            raise PropgenError(
                "{name} is too large: its text unpacks to more than the limit of {limit} MB. Use "
                "another copy of the book.",
                name=self._path.name,
                limit=limits.UNPACKED_BYTES // limits.MEGABYTE,
            )
        try:
            with self._archive.open(member) as file:
                data = file.read(member.file_size + 1)
        except _UNPACKING_ERRORS:
            return None
        return self._decode(data)

    def _decode(self, data: bytes) -> str:
        """Decode a file. Accents stay composed or not, since links may count characters."""
        found = chardet.detect(
            data, max_bytes=len(data) + 1, prefer_superset=True, compat_names=False
        )
        encoding = found["encoding"] or "utf-8"
        is_declared = found["mime_type"] != "text/plain"
        if not (is_declared or data.isascii() or encoding.startswith("utf")):
            self.guessed_encoding = self.guessed_encoding or encoding
        return re.sub(r"\r\n?", "\n", data.decode(encoding, "replace").removeprefix("\ufeff"))

    def _make_drm_error(self) -> PropgenError:
        return PropgenError(
            "{name} is encrypted (DRM), so its text cannot be read. Look the words up in a paper "
            "copy with {--blank}.",
            name=self._path.name,
        )


def _list_page_links(root: Element) -> Iterator[tuple[str, str]]:
    for nav in root.iter("nav"):
        if {"page-list", "pagelist"} & {*list_names(nav), nav.get("id")}:
            yield from ((link.get("href", ""), get_text(link)) for link in nav.iter("a"))
    for target in root.iter("pagetarget"):
        label = get_text(target) or target.get("value", "")
        yield from ((content.get("src", ""), label) for content in target.iter("content"))
    yield from ((page.get("href", ""), page.get("name", "")) for page in root.iter("page"))


def _fold_name(name: str) -> str:
    return unicodedata.normalize("NFC", unquote(name)).replace("\\", "/").casefold()


def _make_damage_error(path: Path) -> PropgenError:
    return PropgenError(
        "{file} is a damaged EPUB, or was cut short. Download or copy it again.", file=path.name
    )
