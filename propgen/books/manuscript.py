"""A text or an EPUB as words to be set in type afresh."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from propgen.books.boilerplate import drop_boilerplate
from propgen.books.formats.sniff import FileKind, format_of
from propgen.books.open_book import running_text
from propgen.books.passages import Kind, Passage
from propgen.books.spelling import SOFT_HYPHEN
from propgen.books.titles import is_chapter_line
from propgen.errors import PropgenError, blaming

_SPLIT_WORD = re.compile(rf"(?<=[^\W\d_]){SOFT_HYPHEN} |(?<=[^\W\d_]-) (?=[^\W\d_])")


@dataclass(frozen=True)
class Manuscript:
    """Headings, prose, verse and scene breaks; notes count as prose. Italics are _underscored_."""

    title: str
    author: str
    passages: list[Passage]

    def starting_at(self, opening: str) -> "Manuscript":
        """From the first paragraph that opens with these words, and the headings just above it."""
        start = self._find_opening(opening)
        while start and self.passages[start - 1].is_heading:
            start -= 1
        return replace(self, passages=self.passages[start:])

    def _find_opening(self, opening: str) -> int:
        """Whole words are tried first, so that "Chapter 1" is not found in "Chapter 12"."""
        wanted, texts = bare_words(opening), [bare_words(each.text) for each in self.passages]
        for sought in (f"{wanted} ", wanted) if wanted else ():
            for place, text in enumerate(texts):
                if f"{text} ".startswith(sought):
                    return place
        for passage, text in zip(self.passages, texts, strict=True):
            if wanted and wanted in text:
                raise PropgenError(
                    "'{opening:.60}' stands inside a paragraph. Give {--start} that paragraph's "
                    "first words: '{first}'.",
                    opening=opening,
                    first=" ".join(passage.text.replace("_", "").split()[:6]),
                    option="start",
                )
        raise PropgenError(
            "No paragraph opens with '{opening:.60}'. Copy a few words from the text itself.",
            opening=opening,
            option="start",
        )


def bare_words(text: str) -> str:
    """Lower case and no punctuation, to compare what people type with what a book has."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def read_manuscript(path: Path) -> Manuscript:
    with blaming("text"):
        found = format_of(path)
        if found not in (FileKind.EPUB, FileKind.TEXT):
            raise PropgenError(
                "{file} is {value}, whose pages are set already. Give a text file or an EPUB, or "
                "use it as it is with {propgen book crib}.",
                file=path.name,
                value=found.value,
            )
        text = running_text(path, found)
    title, author = text.imprint.title, text.imprint.author
    unwanted = {"", "[Illustration]", f"Title: {title}", f"Author: {author}"}
    passages = [clean for passage in text.passages for clean in _clean(passage, unwanted)]
    passages = drop_boilerplate(passages)
    if title == path.stem and passages and _is_title(passages[0]):  # the file names no title
        title = passages[0].text.replace("_", "")
    return Manuscript(title, author, passages)


def _is_title(first: Passage) -> bool:
    return first.is_heading and not is_chapter_line(first.text)


def _clean(passage: Passage, unwanted: set[str]) -> Iterator[Passage]:
    trimmed = (" ".join(line.split()) for line in passage.lines)
    lines = tuple(line for line in trimmed if line not in unwanted)
    if passage.kind is Kind.BREAK:
        yield Passage(Kind.BREAK, ())
    elif lines and passage.kind in (Kind.VERSE, Kind.TABLE):
        yield Passage(Kind.VERSE, lines)
    elif lines:
        kind = Kind.HEADING if passage.is_heading else Kind.PROSE
        yield Passage(kind, (_SPLIT_WORD.sub("", " ".join(lines)),))
