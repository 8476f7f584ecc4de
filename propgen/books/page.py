"""One printed page, counted: the word at any position, with its warnings."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from propgen.books.counting import Trait, Word, ends_mid_word, words_on
from propgen.books.doubts import Doubts
from propgen.books.entry import Entry
from propgen.books.lines import Line
from propgen.books.spelling import IsKnown
from propgen.messages import Message
from propgen.tricks.book_test import reached

OPENING_WORDS = 6
_LOOK_IT_UP = Message(
    "Look it up in the book: {--blank} prints a form, and {--words} takes what you find."
)


class Unread(Message):
    """A warning that the page could not be read for sure, as against one about the counting."""

    @classmethod
    def because(cls, reason: str) -> "Unread":
        return cls("{reason} {advice}", reason=reason, advice=_LOOK_IT_UP)


class Page:
    def __init__(
        self,
        number: int,
        lines: Sequence[Line],
        lines_before: Sequence[Line],
        is_known: IsKnown,
        warnings: Sequence[str],
        most_words: int,
    ) -> None:
        """Counting stops at `most_words`, or at the first line of a scan that is not yet read."""
        self.number = number
        self.lines = list(takewhile(_is_read, lines))
        self.warnings = tuple(warnings)
        self.words = list(islice(words_on(self.lines, is_known), most_words))
        self.is_whole = len(self.lines) == len(lines) and len(self.words) < most_words
        self.counted = [word for word in self.words if word.is_counted]
        if self.counted and _ends_mid_word(lines_before):
            self.counted[0].traits |= Trait.CARRIED
        self._doubts = Doubts(self.words, self.is_whole)
        self._legible = _legible_count(self.words)

    def reached(self, position: int, letters: int) -> int:
        return reached([word.text for word in self.counted], position, letters)

    def entry(self, position: int, letters: int = 0) -> Entry:
        """The first word from this position on that has at least this many letters."""
        if position < 1:
            return Entry(self.number, position, None, ("The dice give word 0, which is no word.",))
        place = self.reached(position, letters)
        word = self._text(place) or None
        doubts = list(self._doubts.about(position, letters, word))
        return Entry(
            page=self.number,
            position=position,
            word=word,
            warnings=(*self._warnings(place), *(doubt.warning for doubt in doubts)),
            others=tuple(doubt.other_word for doubt in doubts if doubt.other_word),
            before=self._text(place - 1) if word else "",
            after=self._text(place + 1),
            opening=" ".join(word.text for word in self.counted[:OPENING_WORDS]),
            read_on=place - position if word else 0,
            miscounts=frozenset(doubt.kind for doubt in doubts),
        )

    def _text(self, position: int) -> str:
        return self.counted[position - 1].text if 1 <= position <= len(self.counted) else ""

    def _warnings(self, position: int) -> Iterator[str]:
        yield from self.warnings
        if self._legible is not None and position > self._legible:
            yield Unread.because("Some of the text up to this word could not be read for sure.")
        if position <= len(self.counted):
            word = self.counted[position - 1]
            if word.other_spelling:
                yield Message(
                    "The word is split over two lines, and may be spelt '{word}'.",
                    word=word.other_spelling,
                )
            if Trait.BLURRED in word.traits:
                yield Unread.because("OCR is unsure how this word is spelt.")
        elif self.counted:
            yield Message("The page's body text ends at word {count}.", count=len(self.counted))
        elif not self.warnings:
            yield "The page has no body text."


def _is_read(line: Line) -> bool:
    return all(token.text for token in line.tokens)


def _legible_count(words: Sequence[Word]) -> int | None:
    """How many words are counted before the first illegible one, if there is one."""
    count = 0
    for word in words:
        if Trait.ILLEGIBLE in word.traits and word.role.is_counted:
            return count
        count += word.is_counted
    return None


def _ends_mid_word(lines: Sequence[Line]) -> bool:
    body = [line for line in lines if line.role.is_counted]
    if len(body) > 1 and body[-2].ends_block and ends_mid_word(body[-2]):
        return True  # the lone line below it is a footnote or a printer's mark
    return bool(body) and ends_mid_word(body[-1])
