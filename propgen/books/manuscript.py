"""A text or an EPUB as words to be set in type afresh."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

from propgen.books.boilerplate import drop_boilerplate
from propgen.books.formats.sniff import FileKind, identify_file
from propgen.books.open_book import read_running_text
from propgen.books.passages import Passage, PassageKind
from propgen.books.spelling import SOFT_HYPHEN
from propgen.books.titles import is_chapter_line
from propgen.errors import PropgenError, blaming
from propgen.messages import Setting

_SHORTEST_BOOK = 1000  # words
_SPLIT_WORD = re.compile(rf"(?<=[^\W\d_]){SOFT_HYPHEN} |(?<=[^\W\d_]-) (?=[^\W\d_])")


@dataclass(frozen=True)
class Manuscript:
    """Headings, prose, verse and scene breaks; notes count as prose. Italics are _underscored_."""

    title: str
    author: str
    passages: list[Passage]

    @property
    def length(self) -> int:
        """In words."""
        return sum(line.count(" ") + 1 for passage in self.passages for line in passage.lines)

    def start_at(self, opening: str) -> "Manuscript":
        """Drop all before the first paragraph that opens so, but for the headings just above it."""
        start = self._find_openings(opening, "start")[0]
        return replace(self, passages=self.passages[self._step_back_over_headings(start) :])

    def stop_at(self, opening: str) -> "Manuscript":
        """Drop the first paragraph that opens so, the headings just above it, and all after it."""
        stops = self._find_openings(opening, "stop")
        words_before = [0, *accumulate(len(each.text.split()) for each in self.passages)]
        # A chapter's name may stand in the text's own list of contents too.
        stop = next((at for at in stops if words_before[at] >= _SHORTEST_BOOK), stops[0])
        kept = self.passages[: self._step_back_over_headings(stop)]
        while kept and kept[-1].kind is PassageKind.BREAK:
            kept.pop()
        if not kept:
            raise PropgenError(
                "'{opening:.60}' opens the book, so {--stop} would leave nothing. Give the first "
                "words that you do not want.",
                opening=opening,
                option="stop",
            )
        return replace(self, passages=kept)

    def _step_back_over_headings(self, place: int) -> int:
        while place and self.passages[place - 1].is_heading:
            place -= 1
        return place

    def _find_openings(self, opening: str, option: str) -> list[int]:
        """Return the places of the passages that open with these words, or raise if none does."""
        wanted = strip_to_words(opening)
        texts = [strip_to_words(each.text) for each in self.passages]
        # Whole words are tried first, so that "Chapter 1" is not found in "Chapter 12".
        for sought in (f"{wanted} ", wanted) if wanted else ():
            if places := [at for at, text in enumerate(texts) if f"{text} ".startswith(sought)]:
                return places
        for passage, text in zip(self.passages, texts, strict=True):
            if wanted and wanted in text:
                raise PropgenError(
                    "'{opening:.60}' stands inside a paragraph. Give {setting} that paragraph's "
                    "first words: '{first}'.",
                    opening=opening,
                    first=" ".join(passage.text.replace("_", "").split()[:6]),
                    setting=Setting(option),
                    option=option,
                )
        raise PropgenError(
            "No paragraph opens with '{opening:.60}'{where}. Copy a few words from the text "
            "itself.",
            opening=opening,
            where=" after the book's start" if option == "stop" else "",
            option=option,
        )


def strip_to_words(text: str) -> str:
    """Drop case and punctuation, to compare what people type with what a book has."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).casefold()))


def read_manuscript(path: Path) -> Manuscript:
    with blaming("text"):
        found = identify_file(path)
        if found not in (FileKind.EPUB, FileKind.TEXT):
            raise PropgenError(
                "{file} is {value}, whose pages are set already. Give a text file or an EPUB, or "
                "use it as it is with {propgen book crib}.",
                file=path.name,
                value=found.value,
            )
        text = read_running_text(path, found)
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
    if passage.kind is PassageKind.BREAK:
        yield Passage(PassageKind.BREAK, ())
    elif lines and passage.kind in (PassageKind.VERSE, PassageKind.TABLE):
        yield Passage(PassageKind.VERSE, lines)
    elif lines:
        kind = PassageKind.HEADING if passage.is_heading else PassageKind.PROSE
        yield Passage(kind, (_SPLIT_WORD.sub("", " ".join(lines)),))
