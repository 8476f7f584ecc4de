"""The galley: the text as one run of words, in a printer's punctuation, before it has lines."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile
from typing import NamedTuple

from propgen.books.passages import Passage, PassageKind
from propgen.paper.fonts import FontName, Type
from propgen.progress import checkpoint
from propgen.props.book.typesetting.hyphenation import Splitter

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
_LEAD_IN = 4  # words at most, that open a chapter in small capitals
_EM = Type().em


class GalleyWord(NamedTuple):
    """A word, or a piece of one."""

    text: str
    font: FontName
    is_spaced: bool  # from the word before; after a dash it is not

    @property
    def width(self) -> float:
        return measure_in_ems(self.text, self.font)


class GalleyParagraph(NamedTuple):
    """A paragraph, a heading, a line of verse, or the ornament at a break between scenes."""

    kind: PassageKind
    start: int
    end: int  # one past its last piece
    gap: int  # empty lines above it
    is_indented: bool


@dataclass
class Galley:
    """A place in the galley is an index into `pieces`: words, or the parts that hyphens make."""

    split_word: Splitter = lambda word: [word]
    lead_in_font: FontName = "serif"  # for a chapter's first words
    pieces: list[GalleyWord] = field(default_factory=list)
    paragraphs: list[GalleyParagraph] = field(default_factory=list)
    paragraph_of: list[GalleyParagraph] = field(default_factory=list)  # for each piece
    # Each place inside a word, with what a line that ends there must add: a hyphen, or nothing.
    splits: dict[int, str] = field(default_factory=dict)
    words: list[GalleyWord] = field(default_factory=list)
    word_starts: list[int] = field(default_factory=list)  # the place of each word
    _above: PassageKind = PassageKind.HEADING  # the kind of the latest paragraph

    @classmethod
    def from_passages(cls, passages: Iterable[Passage]) -> "Galley":
        galley = cls()
        galley.extend(dropwhile(lambda passage: passage.kind is PassageKind.BREAK, passages))
        return galley

    def add_chapter(self, passages: Iterable[Passage], on_a_new_page: bool) -> None:
        if on_a_new_page:
            self._above = PassageKind.HEADING
        self.extend(passages, with_lead_in=True)

    def extend(self, passages: Iterable[Passage], with_lead_in: bool = False) -> None:
        """Add passages. A lead-in is the first few words of their prose, in `lead_in_font`."""
        for passage in passages:
            checkpoint()
            if passage.kind is PassageKind.BREAK:
                self._add_paragraph(PassageKind.BREAK, [GalleyWord("", "serif", is_spaced=False)])
                continue
            font: FontName = "serif-bold" if passage.kind is PassageKind.HEADING else "serif"
            for number, line in enumerate(_punctuate("\n".join(passage.lines)).split("\n")):
                words = list(self._cut_into_words(line, font))
                if with_lead_in and passage.kind is PassageKind.PROSE:
                    words, with_lead_in = _set_lead_in(words, self.lead_in_font), False
                self._add_paragraph(passage.kind, words, runs_on=number > 0)

    def get_text(self, start: int, end: int) -> str:
        return join_words(self.pieces[start:end]).lstrip()

    def find_word(self, place: int) -> int:
        """Return the index in `words` of the word that this piece belongs to."""
        return bisect_right(self.word_starts, place) - 1

    def _cut_into_words(self, text: str, font: FontName) -> Iterator[GalleyWord]:
        for run in _RUN.findall(" ".join(text.split())):
            is_spaced = True
            for part in _AFTER_DASH.split(run) if "—" in run else (run,):
                italic = _ITALIC_ON in part and font == "serif"
                for word in self._chop(part.replace(_ITALIC_ON, ""), font):
                    yield GalleyWord(word, "serif-italic" if italic else font, is_spaced)
                    is_spaced = False

    def _chop(self, text: str, font: FontName) -> list[str]:
        """Cut up a run that is too long for a line, unless it can be hyphenated."""
        if len(text) <= _LONGEST_WORD:
            return [text]
        parts = self.split_word(text) if font == "serif" else [text]
        if all(measure_in_ems(part, font) <= _LONGEST_WORD for part in parts):
            return [text]
        return re.findall(r"[^-/]{1,10}[-/]?|[-/]", text)

    def _add_paragraph(
        self, kind: PassageKind, words: Sequence[GalleyWord], runs_on: bool = False
    ) -> None:
        if not words:
            return
        start = len(self.pieces)
        for word in words:
            self._add_word(word, may_split=kind is PassageKind.PROSE)
        above, self._above = self._above, kind
        follows_prose = above is PassageKind.PROSE and kind is PassageKind.PROSE
        gap = 2 if kind is PassageKind.HEADING and above is not PassageKind.HEADING else 1
        if follows_prose or runs_on:
            gap = 0
        paragraph = GalleyParagraph(kind, start, len(self.pieces), gap, is_indented=follows_prose)
        self.paragraphs.append(paragraph)
        self.paragraph_of += [paragraph] * (paragraph.end - start)

    def _add_word(self, word: GalleyWord, may_split: bool) -> None:
        self.words.append(word)
        self.word_starts.append(len(self.pieces))
        first, *rest = self.split_word(word.text) if may_split else [word.text]
        self.pieces.append(word._replace(text=first) if rest else word)
        for text in rest:
            self.splits[len(self.pieces)] = "" if self.pieces[-1].text.endswith("-") else "-"
            self.pieces.append(GalleyWord(text, word.font, is_spaced=False))


def join_words(words: Iterable[GalleyWord]) -> str:
    return "".join(f" {word.text}" if word.is_spaced else word.text for word in words)


def measure_in_ems(text: str, font: FontName) -> float:
    return Type(font).width(text) / _EM


def _punctuate(text: str) -> str:
    """Curl the quotes, make real dashes, and mark each word of an _italic phrase_."""
    text = _ITALICS.sub(rf"{_ITALIC_ON}\1{_ITALIC_OFF}", text)
    for pattern, sign in _PUNCTUATION:
        text = pattern.sub(sign, text)
    return re.sub(
        f"{_ITALIC_ON}([^{_ITALIC_OFF}]*){_ITALIC_OFF}",
        lambda phrase: re.sub(r"(?<![^\s—])(?=[^\s—])", _ITALIC_ON, phrase[1]),
        text,
    )


def punctuate_title(text: str) -> str:
    """Give a title or a name a printer's quotes and dashes. Italics are dropped."""
    return _punctuate(text).replace(_ITALIC_ON, "")


def _set_lead_in(words: list[GalleyWord], font: FontName) -> list[GalleyWord]:
    """Put a paragraph's first words in this font, stopping early at the end of a phrase."""
    stops = (count for count, word in enumerate(words, 1) if word.text[-1:] in ",.;:!?—”")
    length = min(_LEAD_IN, next((count for count in stops if count > 1), _LEAD_IN))
    lead_in = [
        word._replace(font=font) if word.font == "serif" else word for word in words[:length]
    ]
    return lead_in + words[length:]
