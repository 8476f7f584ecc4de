"""Small made-up books in every form, whose words are known because they were put there."""

import random
import textwrap
import zipfile
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

import pypdfium2

from propgen.resources import PDFIUM_LOCK
from tests.support.typesetting import Design, Text, write_pdf

PAGES = range(25, 46)  # those that Heath's dice force; word 50 - page
TITLE = "The Harbour Light"
ENGLISH = """
    the and of a to in was that with for had not but from they were over under again never harbour
    lantern morning window captain garden letter silver winter candle basket river mountain kitchen
    stranger journey whisper thunder meadow sailor village shadow blanket orchard walked carried
    opened watched found heard turned waited remembered followed quiet bright heavy narrow golden
    little distant bitter gentle slowly softly almost office flight field
"""


@dataclass
class MadeBook:
    path: Path
    texts: dict[int, list[Text]] = field(repr=False)

    def word(self, page, position):
        runs = " ".join(text.words for text in self.texts[page] if text.counted).split()
        return runs[position - 1].strip(".,;:!?“”") if position <= len(runs) else None

    @property
    def crib(self):
        """The 21 words for Heath's dice."""
        return [self.word(page, 50 - page) for page in PAGES]


def prose(seed, count=40, language=ENGLISH):
    """Sentences of plain words, in which nothing calls for a warning."""
    dice, vocabulary = random.Random(seed), language.split()
    sentences = []
    while count > 0:
        length = min(count, dice.randint(7, 13))
        sentences.append(" ".join(dice.choices(vocabulary, k=length)).capitalize() + ".")
        count -= length
    return " ".join(sentences)


def pages_of(pages, special=None, words=80, language=ENGLISH):
    """Two paragraphs a page, except for the `special` pages: {number: [Text or str, ...]}."""
    usual = {
        page: [Text(prose(2 * page + half, words // 2, language)) for half in (0, 1)]
        for page in (range(1, pages + 1) if isinstance(pages, int) else pages)
    }
    return usual | {
        page: [Text(text) if isinstance(text, str) else text for text in texts]
        for page, texts in (special or {}).items()
    }


def write_book(path, pages=50, special=None, words=80, language=ENGLISH, **design):
    """A PDF. `design` sets the fields of typesetting.Design."""
    texts = pages_of(pages, special, words, language)
    write_pdf(path, texts, Design(**{"title": TITLE, **design}))
    return MadeBook(path, texts)


def write_text_book(path, pages=50, marker="{{{}}} ", special=None, encoding="utf-8"):
    """Plain text. `marker` starts each page; with "\\f", pages have a head and a number instead."""
    texts = pages_of(pages, special)
    parts = []
    for page, paragraphs in texts.items():
        body = "\n\n".join(textwrap.fill(text.words, 64) for text in paragraphs)
        if marker == "\f":
            parts.append(f"{TITLE.upper():^64}\n\n{body}\n\n{page:^64}\n\f")
        else:
            parts.append(f"{marker.format(page)}{body}\n\n")
    front = f"Title: {TITLE}\nAuthor: Ann Onymous\n\n" + "\f" * (marker == "\f")
    path.write_text(front + "".join(parts), encoding=encoding)
    return MadeBook(path, texts)


def write_epub(path, pages=50, marker='<span epub:type="pagebreak" title="{}"/>', **more):
    """With `marker=""` it has no print pages. `markup` replaces pages; `page_list` adds one."""
    texts, markup = pages_of(pages), more.get("markup", {})
    body = "".join(
        marker.format(page)
        + markup.get(page, "".join(f"<p>{escape(text.words)}</p>" for text in paragraphs))
        for page, paragraphs in texts.items()
    )
    links = "".join(f'<li><a href="text.xhtml#at{page}">{page}</a></li>' for page in texts)
    members = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container><rootfile full-path="book/book.opf"/></container>',
        "book/book.opf": f"<package><metadata><title>{TITLE}</title><creator>Ann Onymous</creator>"
        '</metadata><manifest><item id="text" href="text.xhtml"/>'
        '<item id="nav" href="nav.xhtml" properties="nav"/></manifest>'
        '<spine><itemref idref="text"/></spine></package>',
        "book/nav.xhtml": f'<nav epub:type="page-list">{links * more.get("page_list", 0)}</nav>',
        "book/text.xhtml": f"<html><head><title>Text</title></head><body>{body}</body></html>",
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in (members | more.get("members", {})).items():
            archive.writestr(name, text)
    return MadeBook(path, texts)


def pictures_of(pdf_path, scale=2):
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf_path) as pdf:
        return [page.render(scale=scale, grayscale=True).to_pil().copy() for page in pdf]


def write_photos(folder, pages=PAGES, suffix="jpg", **design):
    """A folder with a picture of each page."""
    folder.mkdir()
    book = write_book(folder.with_suffix(".pdf"), pages, **{"front_pages": 0, **design})
    for number, picture in enumerate(pictures_of(book.path), 8):
        picture.save(folder / f"IMG_{number}.{suffix}")
    return MadeBook(folder, book.texts)
