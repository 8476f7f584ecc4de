"""EPUBs put together file by file, in which word 3 of page p is always `w` and p, as in w25."""

import zipfile

from propgen.books.open_book import open_book

CONTAINER = '<container><rootfile full-path="book/book.opf"/></container>'
MARKER = '<span epub:type="pagebreak" id="p{0}" title="{0}"/>'
PROSE = (
    "<p>The lamps were lit along the quay, and the last of the boats had come in for the night.</p>"
)


def pages(numbers, start=MARKER):
    return "".join(f"<p>{start.format(n)}one two w{n} four five six.</p>\n" for n in numbers)


def document(body, head=""):
    return f"<html><head><title>Text</title>{head}</head><body>{body}</body></html>"


def page_list(links):
    """From pairs of a label and an address."""
    items = "".join(f'<li><a href="{link}">{label}</a></li>' for label, link in links)
    return document(f'<nav epub:type="page-list" hidden=""><ol>{items}</ol></nav>')


def pack(folder, files, aside=()):
    """Each .xhtml but nav.xhtml is a chapter. One whose content is None is named, but missing."""
    kinds = {"nav.xhtml": 'properties="nav"', "toc.ncx": 'media-type="application/x-dtbncx+xml"'}
    items = "".join(f'<item id="{name}" href="{name}" {kinds.get(name, "")}/>' for name in files)
    spine = "".join(
        f'<itemref idref="{name}" linear="{"no" if name in aside else "yes"}"/>'
        for name in files
        if name.endswith(".xhtml") and name not in kinds
    )
    package = f"<package><metadata/><manifest>{items}</manifest><spine>{spine}</spine></package>"
    with zipfile.ZipFile(folder / "book.epub", "w") as archive:
        archive.writestr("META-INF/container.xml", CONTAINER)
        for name, content in ({"book.opf": package} | files).items():
            if content is not None:
                archive.writestr(f"book/{name}", content)
    return folder / "book.epub"


def third_words(path, numbers):
    with open_book(path) as book:
        return [(entry.word, *entry.warnings) for entry in (book.find_entry(n, 3) for n in numbers)]


def assert_pages_are_right(path, numbers=range(1, 9)):
    assert third_words(path, numbers) == [(f"w{number}",) for number in numbers]
