"""The text as one long run of measured words, in a printer's punctuation, before it has lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import NamedTuple

from propgen.books.passages import Kind, Passage
from propgen.paper.fonts import FontName, Type
from propgen.progress import checkpoint

_ITALICS = re.compile(r"(?<![^\W_])_(?=[^\s_])([^_]+)_(?![^\W_])")
_ITALIC_ON, _ITALIC_OFF = "\x01", "\x02"  # no text that was read holds control characters
_OPENS = rf"(?:^|(?<=[\s(\[‘“]))(?={_ITALIC_ON}?\S)|(?<=—)(?=.{_ITALIC_ON}?\w)"
_ELISION = r"(?i:tis|twas|twere|twill|twould|em|\d\ds?)\b"
_PUNCTUATION = [
    (re.compile(pattern), sign)
    for pattern, sign in (
        (r"(?<!-)-{2,3}(?!-)", "—"),
        (r"-{4,}", "——"),
        (rf'(?:{_OPENS})({_ITALIC_ON}?)"', r"\1“"),
        (rf"(?:{_OPENS})({_ITALIC_ON}?)'(?!{_ELISION})", r"\1‘"),
        ('"', "”"),
        ("'", "’"),
    )
]
_RUN = re.compile(r"(?:« )?\S+(?: [;:!?»]+[.,]?(?!\S))*")  # French punctuation stays with its word
_AFTER_DASH = re.compile(rf"(?<=[^\s“‘]—)(?=[{_ITALIC_ON}\w“‘])")
_LONGEST_WORD = 14  # ems; a longer run, such as a web address, may be broken anywhere
_EM = Type().em


class GalleyWord(NamedTuple):
    text: str
    font: FontName
    spaced: bool  # from the word before; after a dash it is not

    @property
    def width(self) -> float:
        return width_in_ems(self.text, self.font)


class GalleyParagraph(NamedTuple):
    """A paragraph, a heading, a line of verse, or the ornament at a break between scenes."""

    kind: Kind
    start: int
    end: int  # one past its last word
    gap: int  # empty lines above it
    indented: bool


@dataclass
class Galley:
    words: list[GalleyWord] = field(default_factory=list)
    paragraphs: list[GalleyParagraph] = field(default_factory=list)
    paragraph_of: list[GalleyParagraph] = field(default_factory=list)  # for each word
    _above: Kind = Kind.HEADING  # the kind of the latest paragraph

    @classmethod
    def of(cls, passages: Iterable[Passage]) -> "Galley":
        galley = cls()
        galley.extend(dropwhile(lambda passage: passage.kind is Kind.BREAK, passages))
        return galley

    def extend(self, passages: Iterable[Passage], on_a_new_page: bool = False) -> None:
        if on_a_new_page:
            self._above = Kind.HEADING
        for passage in passages:
            checkpoint()
            if passage.kind is Kind.BREAK:
                self._add(Kind.BREAK, [GalleyWord("", "serif", spaced=False)])
                continue
            font: FontName = "serif-bold" if passage.kind is Kind.HEADING else "serif"
            for number, line in enumerate(punctuated("\n".join(passage.lines)).split("\n")):
                self._add(passage.kind, _words(line, font), runs_on=number > 0)

    def text_of(self, start: int, end: int) -> str:
        return joined(self.words[start:end]).lstrip()

    def _add(self, kind: Kind, words: Iterable[GalleyWord], runs_on: bool = False) -> None:
        start = len(self.words)
        self.words += words
        if len(self.words) == start:
            return
        above, self._above = self._above, kind
        follows_prose = above is kind is Kind.PROSE
        opens_chapter = kind is Kind.HEADING and above is not Kind.HEADING
        gap = 0 if follows_prose or runs_on else 1 + opens_chapter
        paragraph = GalleyParagraph(kind, start, len(self.words), gap, indented=follows_prose)
        self.paragraphs.append(paragraph)
        self.paragraph_of += [paragraph] * (paragraph.end - start)


def joined(words: Iterable[GalleyWord]) -> str:
    return "".join(" " * word.spaced + word.text for word in words)


def width_in_ems(text: str, font: FontName) -> float:
    return Type(font).width(text) / _EM


def punctuated(text: str) -> str:
    """Curly quotes and real dashes, with each word of an _italic phrase_ marked."""
    text = _ITALICS.sub(rf"{_ITALIC_ON}\1{_ITALIC_OFF}", text)
    for pattern, sign in _PUNCTUATION:
        text = pattern.sub(sign, text)
    return re.sub(
        f"{_ITALIC_ON}([^{_ITALIC_OFF}]*){_ITALIC_OFF}",
        lambda phrase: re.sub(r"(?<![^\s—])(?=[^\s—])", _ITALIC_ON, phrase[1]),
        text,
    )


def plain_punctuated(text: str) -> str:
    """The same with no italics, for a title."""
    return punctuated(text).replace(_ITALIC_ON, "")


def _words(text: str, font: FontName) -> Iterator[GalleyWord]:
    for run in _RUN.findall(" ".join(text.split())):
        spaced = True
        for part in _AFTER_DASH.split(run) if "—" in run else (run,):
            italic = _ITALIC_ON in part and font == "serif"
            for piece in _pieces(part.replace(_ITALIC_ON, ""), font):
                yield GalleyWord(piece, "serif-italic" if italic else font, spaced)
                spaced = False


def _pieces(text: str, font: FontName) -> list[str]:
    if len(text) <= _LONGEST_WORD or width_in_ems(text, font) <= _LONGEST_WORD:
        return [text]
    return re.findall(r"[^-/]{1,10}[-/]?|[-/]", text)
