"""One printed page, counted: the word at any position, with its doubts."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from propgen.books.counting import Trait, Word, ends_mid_word, is_read, split_into_words
from propgen.books.entry import Cause, Doubt, Entry, Miscount, Party
from propgen.books.lines import Line, Role
from propgen.books.recounts import make_recounts
from propgen.books.rules import PLAIN, Rule
from propgen.books.spelling import IsKnown
from propgen.language import N_

USUAL_COUNT = 64  # words counted at first, which is more than five dice ask for
OPENING_WORDS = 6
# How many letters a doubtful spelling may lack. One misnamed glyph may be the ligature ffi.
LOST_LETTERS = {Trait.BLURRED: 1, Trait.MISNAMED: 3}

SHORT_PAGE = Cause(N_("The page's body text ends at word {count}."), Party.SPECTATOR)
NO_BODY_TEXT = Cause(N_("The page has no body text."), Party.SPECTATOR)
CUT_WORD = Cause(N_("Only the start of this word is on the page."), Party.SPECTATOR)
BACKWARDS = Cause(N_("The word is written from right to left, and cannot be printed here."))
ILLEGIBLE = Cause(
    N_("Some of the text up to this word could not be read for sure."), is_unread=True
)
BLURRED = Cause(N_("OCR is unsure how this word is spelt."), is_unread=True)
WRONG_LETTER = Cause(N_("The file seems to have a wrong letter in this word."), is_unread=True)
MAY_BE_LONG = Cause(
    N_("The spelling of '{word}' is unsure, and it may be long enough."),
    miscount=Miscount.READING,
    is_unread=True,
)
MAY_BE_SHORT = Cause(N_("With one letter less, the word is '{word}'."), miscount=Miscount.READING)
SPLIT_WORD = Cause(
    N_("The word is split over two lines, and may be spelt '{word}'."), miscount=Miscount.READING
)


class Page:
    def __init__(
        self,
        number: int,
        orders: Sequence[Sequence[Line]] = ((),),
        lines_before: Sequence[Line] = (),
        is_known: IsKnown = lambda word: False,
        doubts: Sequence[Doubt] = (),
        most_words: int = USUAL_COUNT,
    ) -> None:
        """Count a page. `orders` has its lines, then any other order in which they may be read.

        Counting stops at `most_words`, or at the first line of a scan that is not yet read.
        """
        lines, *other_orders = (list(filter(_may_count, order)) for order in orders)
        self.number = number
        self.lines = list(takewhile(is_read, lines))
        self.doubts = tuple(doubts)  # about the page as a whole
        self.words, *other_words = (
            list(islice(split_into_words(list(takewhile(is_read, order)), is_known), most_words))
            for order in (lines, *other_orders)
        )
        self.is_whole = len(self.lines) == len(lines) and len(self.words) < most_words
        self.counted = [word for word in self.words if word.is_counted]
        if self.counted and _carries_word_over(lines_before):
            self.counted[0].traits |= Trait.CARRIED
        self._texts = [word.text for word in self.counted]
        self._recounts = list(make_recounts(self.words, other_words))
        self._legible_count, self._first_illegible = _find_illegible(self.words)

    @property
    def is_right_to_left(self) -> bool:
        return sum(Trait.RIGHT_TO_LEFT in word.traits for word in self.words) > len(self.words) / 2

    def list_words_to(self, position: int) -> list[Word]:
        """The words down to the one counted here, those that the rule skips included."""
        last = self.counted[:position][-1] if self.counted else None
        end = next((n for n, word in enumerate(self.words, 1) if word is last), len(self.words))
        return self.words[:end]

    def is_illegible_by(self, place: int) -> bool:
        """Whether the count is in doubt by the time that it comes to this word."""
        return self._first_illegible is not None and place > self._legible_count

    def is_read_for(self, position: int, rule: Rule, spare: int) -> bool:
        """Whether it is read far enough for the count, and every recount, to reach a word."""
        return self.is_whole or (
            rule.find_stop(self._texts, position) + spare <= len(self.counted)
            and all(recount.find_word(position, rule) is not None for recount in self._recounts)
        )

    def find_entry(self, position: int, rule: Rule = PLAIN) -> Entry:
        """Find the word that the rule takes after a count to this position, from 1."""
        place = rule.find_stop(self._texts, position)
        word = self._get_text(place) or None
        doubts = (
            *self.doubts,
            *self._list_word_doubts(place),
            *self._list_spelling_doubts(position, place, rule),
            *self._list_recount_doubts(position, rule, word),
        )
        if word and Trait.RIGHT_TO_LEFT in self.counted[place - 1].traits:
            word = None
        passed = self._texts[position - 1 : place - 1] if word else []
        return Entry(
            page=self.number,
            position=position,
            word=word,
            doubts=doubts,
            before=self._get_text(place - 1) if word else "",
            after=self._get_text(place + 1),
            opening=" ".join(self._texts[:OPENING_WORDS]),
            read_on=len(passed),
            near_miss=next((text for text in passed if rule.accepts(text, spare_letters=1)), None),
            miscounts=frozenset(filter(None, (doubt.cause.miscount for doubt in doubts))),
        )

    def _get_text(self, position: int) -> str:
        return self._texts[position - 1] if 1 <= position <= len(self._texts) else ""

    def _list_word_doubts(self, place: int) -> Iterator[Doubt]:
        """Why the word at this place is not read for sure, or why there is none."""
        if self._first_illegible and self.is_illegible_by(place):
            yield Doubt(ILLEGIBLE, is_misnamed=Trait.MISNAMED in self._first_illegible.traits)
        if place <= len(self.counted):
            yield from _list_trait_doubts(self.counted[place - 1].traits)
        elif self.counted:
            yield Doubt(SHORT_PAGE, details={"count": len(self.counted)})
        elif not any(doubt.cause.is_unread for doubt in self.doubts):
            yield Doubt(NO_BODY_TEXT)

    def _list_spelling_doubts(self, position: int, place: int, rule: Rule) -> Iterator[Doubt]:
        """Doubt a word with two spellings, and unsure ones that decide which is long enough."""
        for word in self.counted[position - 1 : place - 1]:
            lost = _count_lost_letters(word)
            if lost and rule.accepts(word.text, lost):
                is_misnamed = Trait.MISNAMED in word.traits
                yield Doubt(MAY_BE_LONG, word.text, {"word": word.text}, is_misnamed=is_misnamed)
        for word in self.counted[place - 1 : place]:
            if word.other_spelling:
                yield Doubt(SPLIT_WORD, word.other_spelling, {"word": word.other_spelling})
            if _count_lost_letters(word) and not rule.accepts(word.text, spare_letters=-1):
                later = self._get_text(rule.find_stop(self._texts, place + 1))
                if later not in ("", word.text):
                    yield Doubt(MAY_BE_SHORT, later, {"word": later})

    def _list_recount_doubts(self, position: int, rule: Rule, word: str | None) -> Iterator[Doubt]:
        """The recounts that reach another word: one for each word and kind of miscount."""
        told = set()
        for recount in self._recounts:
            other = recount.find_word(position, rule)
            if other != word and (recount.cause.miscount, other) not in told:
                told.add((recount.cause.miscount, other))
                yield Doubt(
                    recount.cause,
                    other,
                    first_word=recount.first_word,
                    is_further_down=not (other or self.is_whole),
                )


def _list_trait_doubts(traits: Trait) -> Iterator[Doubt]:
    if Trait.RIGHT_TO_LEFT in traits:
        yield Doubt(BACKWARDS)
    if Trait.BLURRED in traits:
        yield Doubt(BLURRED)
    if Trait.MISNAMED in traits and Trait.ILLEGIBLE not in traits:
        yield Doubt(WRONG_LETTER, is_misnamed=True)
    if Trait.CUT in traits:
        yield Doubt(CUT_WORD)


def _count_lost_letters(word: Word) -> int:
    return max((count for trait, count in LOST_LETTERS.items() if trait in word.traits), default=0)


def _may_count(line: Line) -> bool:
    """Whether anyone might count the line. Nobody counts what is surely a running head."""
    return line.role is not Role.MARGIN or not line.is_sure


def _find_illegible(words: Sequence[Word]) -> tuple[int, Word | None]:
    """Return how many words are counted before one puts the count in doubt, and that word."""
    for place, word in enumerate(words):
        if Trait.ILLEGIBLE in word.traits and word.role.is_counted:
            return sum(earlier.is_counted for earlier in words[:place]), word
    return 0, None


def _carries_word_over(lines: Sequence[Line]) -> bool:
    """Whether the page with these lines ends with half a word."""
    body = [line for line in lines if line.role.is_counted]
    if len(body) > 1 and body[-2].ends_block and ends_mid_word(body[-2]):
        return True  # the lone line below it is a footnote or a printer's mark
    return bool(body) and ends_mid_word(body[-1])
