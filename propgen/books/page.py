"""One printed page, counted: the word at any position, with its warnings."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from propgen.books.counting import Trait, Word, ends_mid_word, words_on
from propgen.books.doubts import Doubt, Doubts
from propgen.books.entry import Entry, Miscount
from propgen.books.lines import Line, Role
from propgen.books.spelling import IsKnown
from propgen.language import N_
from propgen.messages import Message
from propgen.tricks.book_test import letters_in, reached

OPENING_WORDS = 6
LOST_LETTERS = {Trait.BLURRED: 1, Trait.MISNAMED: 3}  # that a doubtful spelling may lack: ffi

_LOOK_IT_UP = Message(
    N_("Look it up in the book: {--blank} prints a form, and {--words} takes what you find.")
)


class Unread(Message):
    """A warning that the page could not be read for sure, as against one about the counting."""

    @classmethod
    def because(cls, reason: str) -> "Unread":
        return cls("{reason} {advice}", reason=reason, advice=_LOOK_IT_UP)


class Misnamed(Unread):
    """The file's text is not what its page shows, so OCR may do better."""


class Page:
    def __init__(
        self,
        number: int,
        readings: Sequence[Sequence[Line]],
        lines_before: Sequence[Line],
        is_known: IsKnown,
        warnings: Sequence[str],
        most_words: int,
    ) -> None:
        """`readings` has the page's lines, and then any other order in which they may be read.

        Counting stops at `most_words`, or at the first line of a scan that is not yet read.
        """
        lines, *other_orders = ([*filter(_may_count, reading)] for reading in readings)
        self.number = number
        self.lines = list(takewhile(_is_read, lines))
        self.warnings = tuple(warnings)
        self.words, *other_words = (
            list(islice(words_on(list(takewhile(_is_read, order)), is_known), most_words))
            for order in (lines, *other_orders)
        )
        self.is_whole = len(self.lines) == len(lines) and len(self.words) < most_words
        self.counted = [word for word in self.words if word.is_counted]
        if self.counted and _ends_mid_word(lines_before):
            self.counted[0].traits |= Trait.CARRIED
        self._texts = [word.text for word in self.counted]
        self._doubts = Doubts(self.words, other_words, self.is_whole)
        self._legible, self._illegible = _first_illegible(self.words)

    @property
    def is_right_to_left(self) -> bool:
        return 2 * sum(Trait.RIGHT_TO_LEFT in word.traits for word in self.words) > len(self.words)

    def reached(self, position: int, letters: int) -> int:
        return reached(self._texts, position, letters)

    def is_illegible_by(self, place: int) -> bool:
        """Whether the count is in doubt by the time that it comes to this word."""
        return self._illegible is not None and place > self._legible

    def is_read_for(self, position: int, letters: int, spare: int) -> bool:
        """Whether it is read far enough for the count, and every recount, to reach a word."""
        return self.is_whole or (
            self.reached(position, letters) + spare <= len(self.counted)
            and self._doubts.all_reach_a_word(position, letters)
        )

    def entry(self, position: int, letters: int = 0) -> Entry:
        """The first word from this position on that has at least this many letters."""
        if position < 1:
            no_word = Message(N_("The dice give word 0, which is no word."))
            return Entry(self.number, position, None, (no_word,))
        place = self.reached(position, letters)
        word = self._text(place) or None
        doubts = [
            *self._spelling_doubts(position, place, letters),
            *self._doubts.about(position, letters, word),
        ]
        warnings = (*self._warnings(place), *(doubt.warning for doubt in doubts))
        if word and Trait.RIGHT_TO_LEFT in self.counted[place - 1].traits:
            word = None
        return Entry(
            page=self.number,
            position=position,
            word=word,
            warnings=warnings,
            others=tuple(dict.fromkeys(doubt.other_word for doubt in doubts if doubt.other_word)),
            before=self._text(place - 1) if word else "",
            after=self._text(place + 1),
            opening=" ".join(self._texts[:OPENING_WORDS]),
            read_on=place - position if word else 0,
            miscounts=frozenset(doubt.kind for doubt in doubts),
        )

    def _text(self, position: int) -> str:
        return self._texts[position - 1] if 1 <= position <= len(self._texts) else ""

    def _warnings(self, place: int) -> Iterator[str]:
        yield from self.warnings
        if self._illegible and place > self._legible:
            kind = Misnamed if Trait.MISNAMED in self._illegible.traits else Unread
            yield kind.because(
                Message(N_("Some of the text up to this word could not be read for sure."))
            )
        if place <= len(self.counted):
            yield from _about_the_word(self.counted[place - 1])
        elif self.counted:
            yield Message(N_("The page's body text ends at word {count}."), count=len(self.counted))
        elif not any(isinstance(warning, Unread) for warning in self.warnings):
            yield Message(N_("The page has no body text."))

    def _spelling_doubts(self, position: int, place: int, letters: int) -> Iterator[Doubt]:
        """Where the word is spelt otherwise, or an unsure spelling decides which is long enough."""
        for word in self.counted[position - 1 : place - 1]:
            lost = max((n for trait, n in LOST_LETTERS.items() if trait in word.traits), default=0)
            if lost and letters_in(word.text) + lost >= letters:
                reason = Message(
                    N_("The spelling of '{word}' is unsure, and it may be long enough."),
                    word=word.text,
                )
                kind = Misnamed if Trait.MISNAMED in word.traits else Unread
                yield Doubt(Miscount.READING, kind.because(reason), word.text)
        for word in self.counted[place - 1 : place]:
            if word.other_spelling:
                warning = Message(
                    N_("The word is split over two lines, and may be spelt '{word}'."),
                    word=word.other_spelling,
                )
                yield Doubt(Miscount.READING, warning, word.other_spelling)
            is_unsure = word.traits & (Trait.BLURRED | Trait.MISNAMED)
            later = self._text(self.reached(place + 1, letters))
            if is_unsure and letters_in(word.text) == letters > 0 and later not in ("", word.text):
                warning = Message(N_("With one letter less, the word is '{word}'."), word=later)
                yield Doubt(Miscount.READING, warning, later)


def _about_the_word(word: Word) -> Iterator[str]:
    if Trait.RIGHT_TO_LEFT in word.traits:
        yield Message(N_("The word is written from right to left, and cannot be printed here."))
    if Trait.BLURRED in word.traits:
        yield Unread.because(Message(N_("OCR is unsure how this word is spelt.")))
    if Trait.MISNAMED in word.traits and Trait.ILLEGIBLE not in word.traits:
        yield Misnamed.because(Message(N_("The file seems to have a wrong letter in this word.")))
    if Trait.CUT in word.traits:
        yield Message(N_("Only the start of this word is on the page."))


def _may_count(line: Line) -> bool:
    """Nobody counts what is surely a running head, so it needs no recount."""
    return line.role is not Role.MARGIN or not line.is_sure


def _is_read(line: Line) -> bool:
    return all(token.text for token in line.tokens)


def _first_illegible(words: Sequence[Word]) -> tuple[int, Word | None]:
    """The first word that puts the count in doubt, and how many are counted before it."""
    count = 0
    for word in words:
        if Trait.ILLEGIBLE in word.traits and word.role.is_counted:
            return count, word
        count += word.is_counted
    return count, None


def _ends_mid_word(lines: Sequence[Line]) -> bool:
    body = [line for line in lines if line.role.is_counted]
    if len(body) > 1 and body[-2].ends_block and ends_mid_word(body[-2]):
        return True  # the lone line below it is a footnote or a printer's mark
    return bool(body) and ends_mid_word(body[-1])
