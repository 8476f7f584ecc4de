"""Unpacks an EPUB: its title, its chapters in order, and its list of print pages."""

import posixpath
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from propgen import limits
from propgen.books.book import Imprint
from propgen.books.formats.xhtml import page_list_in, passages_in
from propgen.books.passages import RunningText
from propgen.errors import PropgenError

_UNPACKING_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError)


def read_epub(path: Path) -> RunningText:
    try:
        with zipfile.ZipFile(path) as archive:
            return _Epub(archive, path).read()
    except (*_UNPACKING_ERRORS, KeyError, ValueError, ElementTree.ParseError):
        raise PropgenError(
            "{file} is a damaged EPUB, or was cut short. Download or copy it again.", file=path.name
        ) from None


class _Epub:
    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive, self._path = archive, path
        if "META-INF/container.xml" not in archive.namelist():
            raise PropgenError(
                "{file} is a zip archive, but not an EPUB. If it is a word processor's file, save "
                "it as a PDF; if it holds photos, unpack it and give the folder.",
                file=path.name,
            )
        self._package_name = _only(self._xml("META-INF/container.xml"), "rootfile").attrib[
            "full-path"
        ]
        self._package = self._xml(self._package_name)
        self._items = {item.get("id"): item for item in self._package.findall(".//{*}item")}

    def read(self) -> RunningText:
        chapters = [
            self._name_of(self._items[reference.get("idref")])
            for reference in self._package.findall(".//{*}itemref")
            if reference.get("linear") != "no"
        ]
        self._check_size(chapters)
        self._check_unlocked(chapters)
        anchors: dict[str, dict[str, str]] = defaultdict(dict)
        for link, label in self._print_pages():
            name, _, anchor = link.partition("#")
            anchors[name][anchor] = label
        passages = [p for name in chapters for p in passages_in(self._text(name), anchors[name])]
        edition = ", ".join(filter(None, (self._about("publisher"), self._about("date")[:4])))
        title = self._about("title") or self._path.stem
        imprint = Imprint(self._path.name, title, self._about("creator"), edition or "EPUB")
        return RunningText(imprint, passages)

    def _about(self, field: str) -> str:
        return " ".join((self._package.findtext(f".//{{*}}{field}") or "").split())

    def _print_pages(self) -> Iterator[tuple[str, str]]:
        """Where each print page starts, from whichever of the three kinds of list it has."""
        for item in self._items.values():
            name, media = self._name_of(item), item.get("media-type", "")
            links: list[tuple[str, str]] = []
            if "nav" in item.get("properties", "").split():
                links = page_list_in(self._text(name))
            elif "dtbncx" in media:
                links = [
                    (_only(target, "content").attrib["src"], target.findtext(".//{*}text") or "")
                    for target in self._xml(name).findall(".//{*}pageTarget")
                ]
            elif "page-map" in media:
                links = [(page.attrib["href"], page.attrib["name"]) for page in self._xml(name)]
            yield from ((_beside(name, link), label) for link, label in links)

    def _name_of(self, item: Element) -> str:
        return _beside(self._package_name, item.attrib["href"])

    def _check_size(self, names: list[str]) -> None:
        if sum(self._archive.getinfo(name).file_size for name in names) > limits.UNPACKED_BYTES:
            raise PropgenError(
                "{name} is too large: its text unpacks to more than the limit of {limit} MB. Use "
                "another copy of the book.",
                name=self._path.name,
                limit=limits.UNPACKED_BYTES // limits.MEGABYTE,
            )

    def _check_unlocked(self, names: list[str]) -> None:
        if "META-INF/encryption.xml" in self._archive.namelist():
            locked = self._xml("META-INF/encryption.xml").findall(".//{*}CipherReference")
            if {unquote(reference.get("URI", "")) for reference in locked} & set(names):
                raise self._locked()

    def _locked(self) -> PropgenError:
        return PropgenError(
            "{name} is encrypted (DRM), so its text cannot be read. Look the words up in a paper "
            "copy with {--blank}.",
            name=self._path.name,
        )

    def _bytes(self, name: str) -> bytes:
        self._check_size([name])
        if self._archive.getinfo(name).flag_bits & 1:
            raise self._locked()
        with self._archive.open(name) as file:
            return file.read(limits.UNPACKED_BYTES)

    def _xml(self, name: str) -> Element:
        return ElementTree.fromstring(self._bytes(name))

    def _text(self, name: str) -> str:
        data = self._bytes(name)
        is_utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        return data.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")


def _only(parent: Element, tag: str) -> Element:
    if (found := parent.find(f".//{{*}}{tag}")) is None:
        raise KeyError(tag)
    return found


def _beside(name: str, link: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(link)))
