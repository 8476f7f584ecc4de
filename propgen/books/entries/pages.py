"""A page of a dictionary or a directory, counted: the entry at any position, with its doubts."""

from collections.abc import Iterator, Sequence
from functools import cache
from statistics import median
from typing import NamedTuple

from propgen.books.counting import Trait, Word
from propgen.books.entries.columns import ColumnRow, PageColumn, find_columns, list_rows
from propgen.books.entries.dictionary import Dictionary
from propgen.books.entries.directory import Directory, is_directory
from propgen.books.entries.habit import learn_habit
from propgen.books.entries.heads import Head, measure_order
from propgen.books.entry import Cause, Doubt, Entry, Miscount, Party
from propgen.books.lines import Role, enclose
from propgen.books.numbered_pages import NumberedPages
from propgen.books.page import BACKWARDS, Page
from propgen.books.rules import ENTRY, Rule
from propgen.books.spelling import is_right_to_left
from propgen.errors import PropgenError
from propgen.language import N_

REACH = 4  # pages on either side, from which a habit is learnt, unless they are slow to read
_WHOLE_PAGE, _GLIMPSE = 5000, 60  # how many words of a scan are read
ORDER_BY_FACE, ORDER_BY_CUE = 0.5, 0.7  # the least, where headwords have a face and where not
WIDER = 1.5  # times the usual width: such a column may be two that were not parted
KEPT = 0.2  # the least share of the lines in the headwords' face that are entries
FEWEST_ENTRIES, FEWEST_GLIMPSED = 7, 4  # on a page that is taken for a dictionary's

FEW_ENTRIES = Cause(N_("The page's entries end at number {count}."), Party.SPECTATOR)
NO_ENTRIES = Cause(N_("No entries were found on this page."), is_unread=True)
NO_HABIT = Cause(N_("The entries on this page cannot be told apart for sure."))
MAY_BE_ENTRY = Cause(
    N_("The line at {first} may be an entry: counting it gives {other}."), miscount=Miscount.READING
)
MAY_BE_NO_ENTRY = Cause(
    N_("The line at {first} may be no entry: skipping it gives {other}."), miscount=Miscount.READING
)
CUT_COLUMNS = Cause(
    N_("A letter's heading cuts the columns at {first}: finishing the part above gives {other}."),
    miscount=Miscount.READING,
)
MISREAD = Cause(N_("This entry may be misread."), is_unread=True)
MAY_GO_ON = Cause(N_("The headword may be a phrase of several words."))


class _Listing(NamedTuple):
    """What was found on a page."""

    heads: list[Head]
    miscounts: frozenset[Miscount] = frozenset()  # that the patter must prevent
    is_regular: bool = True  # it has a habit that marks its entries


class EntryPage(Page):
    """A page on which the words that are counted are the heads of its entries."""

    def __init__(self, number: int, listing: _Listing, doubts: Sequence[Doubt]) -> None:
        super().__init__(number, doubts=doubts)
        self._listing = listing
        self._heads = [head for head in listing.heads if head.is_counted]
        self.words = list(map(_make_word, listing.heads))
        self.counted = [word for word in self.words if word.is_counted]

    def find_entry(self, position: int, rule: Rule = ENTRY) -> Entry:
        before, head, after = (_get_head(self._heads, position + step) for step in (-1, 0, 1))
        word = head.word if head and head.word and not is_right_to_left(head.word) else None
        doubts = (*self._list_head_doubts(head), *self._list_close_calls(position, word))
        return Entry(
            self.number,
            position,
            word,
            doubts,
            before=before.word if before and word else "",
            after=after.word if after else "",
            opening=self._heads[0].word if self._heads else "",
            detail=head.detail if head else "",
            miscounts=self._listing.miscounts,
        )

    def _list_head_doubts(self, head: Head | None) -> Iterator[Doubt]:
        yield from self.doubts
        if not self._listing.is_regular:
            yield Doubt(NO_HABIT)
        if head is None and self._heads:
            yield Doubt(FEW_ENTRIES, details={"count": len(self._heads)})
        elif head is None:
            if not self.doubts:  # which would say why already
                yield Doubt(NO_ENTRIES)
        elif is_right_to_left(head.word):
            yield Doubt(BACKWARDS)
        elif not head.is_clear:
            yield Doubt(MISREAD)
        elif head.may_go_on:
            yield Doubt(MAY_GO_ON)

    def _list_close_calls(self, position: int, word: str | None) -> Iterator[Doubt]:
        """Count again with each close call decided the other way, and once section by section."""
        heads, ours = self._listing.heads, _get_head(self._heads, position)
        recounts = []
        for call in (head for head in heads if not head.is_sure):
            if call.is_counted:
                recounts.append((MAY_BE_NO_ENTRY, call, [h for h in self._heads if h is not call]))
            else:
                with_it = [head for head in heads if head.is_counted or head is call]
                recounts.append((MAY_BE_ENTRY, call, with_it))
        if lower := next((head for head in self._heads if head.section), None):
            recounts.append((CUT_COLUMNS, lower, sorted(self._heads, key=lambda h: h.section)))
        others = {}  # one doubt for each other word: that of the earliest recount
        for cause, first, recount in reversed(recounts):
            if (other := _get_head(recount, position)) is not ours:
                other_word = other.word if other else None
                others[other_word] = Doubt(cause, other_word, first_word=first.word)
        yield from others.values()


class EntryReader:
    """Counts the entries on a book's pages, learning its habit from `reach` pages on each side."""

    def __init__(self, source: NumberedPages) -> None:
        self._source = source
        self._columns, self._rows = cache(self._find_columns), cache(self._list_rows)
        self.count_page, self.has_entries = cache(self._count_page), cache(self._has_entries)

    def _has_entries(self, number: int) -> bool:
        """Whether the page looks like a dictionary's or a directory's. Reads little of a scan."""
        if self._source.read_tokens(number) is None:
            return False
        heads, miscounts, _is_regular = self._list_heads(number, _GLIMPSE, reach=0)
        words = [head.word for head in heads if head.is_counted]
        is_in_order = Miscount.NO_NUMBER in miscounts or measure_order(words) > ORDER_BY_CUE
        fewest = FEWEST_GLIMPSED if self._source.pace.is_slow else FEWEST_ENTRIES
        return len(words) >= fewest and is_in_order and len(set(words)) > 1

    def _count_page(self, number: int) -> EntryPage:
        doubts = self._source.find_doubts(number)
        if not doubts and self._source.read_tokens(number) is None:
            raise PropgenError(
                "This book's file has no printed layout, by which its entries could be told. Give "
                "a PDF or photos, or look them up in a paper copy with {--blank}.",
                option="book",
            )
        reach = 0 if self._source.pace.is_slow else REACH
        return EntryPage(number, self._list_heads(number, _WHOLE_PAGE, reach), doubts)

    def _list_heads(self, number: int, words: int, reach: int) -> _Listing:
        page, own = self._source.read_tokens(number, words), self._rows(number, words, reach)
        if not (page and own):
            return _Listing([])
        # An entry or a surname may be carried over, so a whole page needs the one before.
        first = number - max(reach, 1 if words == _WHOLE_PAGE else 0)
        before, after = (
            [row for other in others for row in self._rows(other, words, reach)]
            for others in (range(first, number), range(number + 1, number + reach + 1))
        )
        rows, places = [*before, *own, *after], range(len(before), len(before) + len(own))
        across = {Miscount.COLUMNS} if len(self._columns(number, words)) > 1 else set()
        is_even = self._has_usual_columns(number, words, reach)
        if is_directory(own):
            heads = Directory(rows, page.scanned).list_heads(places)
            return _Listing(list(heads), frozenset({Miscount.NO_NUMBER, *across}), is_even)
        habit = learn_habit(rows, page.scanned)
        is_marked = bool(habit.face and habit.face.bold and habit.cue)
        is_regular = is_marked or habit.order > (ORDER_BY_FACE if habit.face else ORDER_BY_CUE)
        found = list(Dictionary(rows, habit).list_heads(places))
        keeps_habit = not habit.face or len(found) > KEPT * sum(map(habit.has_face, own))
        is_sure = is_regular and is_even and keeps_habit
        return _Listing(found, frozenset({Miscount.SUB_ENTRY, *across}), is_sure)

    def _has_usual_columns(self, number: int, words: int, reach: int) -> bool:
        """Whether no column of the page is much wider than those nearby."""
        pages = (self._columns(n, words) for n in range(number - reach, number + reach + 1))
        usual = median(column.right - column.left for page in pages for column in page)
        return all(each.right - each.left < WIDER * usual for each in self._columns(number, words))

    def _find_columns(self, number: int, words: int) -> list[PageColumn]:
        page = self._source.read_tokens(number, words)
        return find_columns(page) if page else []

    def _list_rows(self, number: int, words: int, reach: int) -> list[ColumnRow]:
        page = self._source.read_tokens(number, words)
        # Margins differ on odd and even pages, and on every page of a scan.
        steps = (-4, -2, 2, 4) if reach and page and not page.scanned else ()
        alike = [self._columns(number + step, words) for step in steps]
        return list_rows(self._columns(number, words), alike)


def _get_head(heads: Sequence[Head], position: int) -> Head | None:
    return heads[position - 1] if 1 <= position <= len(heads) else None


def _make_word(head: Head) -> Word:
    """Make the word that stands for an entry on a proof, boxed on its first line only."""
    first_line = [token.box for token in head.tokens if token.box.top < head.tokens[0].baseline]
    box = enclose([head.tokens[0].box, *first_line])
    traits = Trait.RIGHT_TO_LEFT if is_right_to_left(head.word) else Trait.NONE
    return Word(head.word, box, Role.BODY if head.is_counted else Role.HEADING, traits)
