"""From a performer's books to their crib: what each file says, mended by what was typed."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from propgen.books.book import Book, Excerpt
from propgen.books.entry import Cause, Doubt, Entry, Miscount
from propgen.books.rules import ENTRY, LongWordRule, Rule
from propgen.errors import PropgenError, blaming
from propgen.inputs.words import Words, parse_corrections, read_words, take_words
from propgen.language import N_
from propgen.messages import Message
from propgen.paper.fonts import FontName
from propgen.progress import track
from propgen.props.book.crib_data import Column, Crib, count_words_passed
from propgen.props.book.insert.lettering import check_printable
from propgen.props.book.own_book import Correction, OwnBook
from propgen.props.book.report import name_book
from propgen.props.book.rule import (
    USUAL_LETTERS,
    advise_entries,
    check_looked_up_by,
    choose_rule,
    infer_rule,
)
from propgen.tricks.book_test import Force
from propgen.tricks.dice import DiceSet

GIVEN_EARLIER = Cause(N_("You gave this word before adding the book, which has '{word}' here."))

# A page that we have not seen may hold any of these, so the patter must allow for them.
_USUAL_MISCOUNTS = frozenset(
    {Miscount.HEADING, Miscount.FRAGMENT, Miscount.COMPOUND, Miscount.DASH, Miscount.NUMERAL}
)
_ENTRY_MISCOUNTS = frozenset({Miscount.COLUMNS, Miscount.SUB_ENTRY, Miscount.NO_NUMBER})


@dataclass(frozen=True)
class Source:
    """One book, made ready to read: its file open, and its typed words taken in."""

    own: OwnBook
    book: Book | None
    given: Words


def read_crib(
    sources: Sequence[Source],
    dice: DiceSet | None,
    places: Sequence[Force],
    choices: Sequence[Rule],
    font: FontName | None,
    *,
    neighbours: bool = False,
) -> Crib:
    """Read the books under the best of these rules."""
    rule, guesses = _settle_rule(choices, sources, places)
    columns, warnings = [], []
    for number, source in enumerate(sources, 1):
        with blaming_book(number):
            column = _read_column(source, places, rule, font, neighbours)
        columns.append(column)
        warnings += [name_book(number, warning) for warning in column.warnings]
    return Crib(dice, places, rule, columns, font, [*warnings, *guesses])


def _read_column(
    source: Source, places: Sequence[Force], rule: Rule, font: FontName | None, neighbours: bool
) -> Column:
    own, book = source.own, source.book
    taken, refusals = _sift_corrections(own.corrections, places, rule, font)
    given = source.given.overlay(take_words({each.page: each.word for each in taken}))
    check_looked_up_by(rule, given)
    found, warnings = [], [*given.warnings, *_query_phrases(given, rule)]
    if book:
        wanted = [at for at in places if at.page not in given.by_page or book.spans(at.page)]
        found = book.read(wanted, rule)
        if neighbours and rule.reads_on:
            found = [_find_long_neighbours(entry, book, rule) for entry in found]
        warnings += advise_entries(book, [at.page for at in wanted], rule)
        warnings += book.list_warnings(found)
    by_page = {entry.page: entry for entry in found}
    is_confirmed = {each.page: each.is_confirmed for each in taken}
    entries = []
    for place in places:
        entry = _make_entry(place, by_page.get(place.page), given, rule)
        if not is_confirmed.get(place.page, not own.predates_file):
            entry = _compare_with_book(entry, by_page.get(place.page))
        entries.append(entry)
    return Column(
        entries,
        title=own.title or (book.title if book else ""),
        edition=own.edition or (book.description if book else ""),
        file=own.file or own.word_list,
        warnings=warnings,
        excerpts=_cut_excerpts(book, entries, rule) if book else {},
        corrections=taken,
        refusals=refusals,
    )


def read_given_words(own: OwnBook, places: Sequence[Force]) -> Words:
    """Read the book's list of words, if it has one, and lay the single words over it."""
    positions = {place.page: place.position for place in places}
    with blaming("word"):
        written = parse_corrections(own.written, positions)
    if own.word_list is None:
        return written
    with blaming("words"):
        return read_words(own.word_list, positions).overlay(written)


@contextmanager
def blaming_book(number: int) -> Iterator[None]:
    """Say which book an error in the block is about, unless it is the first."""
    try:
        yield
    except PropgenError as error:
        if number == 1:
            raise
        option = "word" if error.option == "word" else "also"
        raise PropgenError(name_book(number, error.message), option=option) from error


def _settle_rule(
    choices: Sequence[Rule], sources: Sequence[Source], places: Sequence[Force]
) -> tuple[Rule, list[Message]]:
    """Settle on one rule for the patter, with a warning if it is a guess.

    Words that were looked up by eye settle it. Corrections never do.
    """
    if len(choices) == 1:
        return choices[0], []
    if noted := [source.given.letters for source in sources if source.given.letters]:
        return LongWordRule(noted[0]), []
    if by_eye := [s.given for s in sources if s.book is None and s.given.by_page]:
        return infer_rule(by_eye, len(places))
    if books := [source.book for source in sources if source.book]:
        return choose_rule(choices, books, places), []
    return LongWordRule(USUAL_LETTERS), []


def _sift_corrections(
    corrections: Sequence[Correction], places: Sequence[Force], rule: Rule, font: FontName | None
) -> tuple[list[Correction], dict[int, PropgenError]]:
    """Return the corrections that this crib takes, and by page why it refuses any of its own."""
    wanted = {(place.page, place.position, rule) for place in places}
    taken, refusals = [], {}
    for each in corrections:
        if (each.page, each.position, each.rule) in wanted:
            words = take_words({each.page: each.word})
            try:
                check_looked_up_by(rule, words)
                check_printable(words.by_page.get(each.page, ""), each.page, font)
            except PropgenError as error:
                refusals[each.page] = error
            else:
                taken.append(each)
    return taken, refusals


def _query_phrases(given: Words, rule: Rule) -> list[Message]:
    return [
        Message("You gave '{word}' for page {page}: is it one word?", word=word, page=page)
        for page, word in given.by_page.items()
        if " " in word and rule != ENTRY
    ]


def _make_entry(place: Force, found: Entry | None, given: Words, rule: Rule) -> Entry:
    """Make the entry from the user's word, since they have seen the page, or else the book's."""
    page, miscounts = place.page, _ENTRY_MISCOUNTS if rule == ENTRY else _USUAL_MISCOUNTS
    unseen = Entry(page, place.position, None, miscounts=miscounts)
    if not (word := given.by_page.get(page)):
        lacking = Doubt.from_message(Message("No word was given for it."))
        return found or replace(unseen, doubts=(lacking,))
    listed, detail = given.others.get(page, ()), ""
    if rule == ENTRY:
        word, detail = _split_detail(word)
    if found and found.word == word:
        return replace(found, doubts=(), listed_words=listed, detail=detail or found.detail)
    doubts = (Doubt.from_message(given.doubts[page]),) if page in given.doubts else ()
    typed = replace(unseen, word=word, doubts=doubts, listed_words=listed, detail=detail)
    if found and found.word:
        return replace(
            typed, read_on=found.read_on, miscounts=found.miscounts, reading=found.reading
        )
    return typed


def _split_detail(typed: str) -> tuple[str, str]:
    """Split an entry that is typed as "headword: meaning" or "name: number"."""
    word, _colon, detail = typed.partition(":")
    return (word.strip(), detail.strip()) if word.strip() else (typed, "")


def _compare_with_book(given: Entry, found: Entry | None) -> Entry:
    """Doubt a word that was given before the book's file was, if the file has another."""
    if not (found and found.word and given.word) or found.word.casefold() == given.word.casefold():
        return given
    doubt = Doubt(GIVEN_EARLIER, found.word, {"word": found.word})
    return replace(given, doubts=(*given.doubts, doubt))


def _find_long_neighbours(entry: Entry, book: Book, rule: Rule) -> Entry:
    """Give the entry as neighbours the other long words, if any, that a miscount by one reaches."""
    if not entry.word:
        return entry

    def find_other_word(miscount: int) -> str:
        word = book.find_entry_quickly(entry.page, entry.position + miscount, rule).word
        return word if word and word != entry.word else ""

    return replace(entry, before=find_other_word(-1), after=find_other_word(1))


def _cut_excerpts(book: Book, entries: Sequence[Entry], rule: Rule) -> Mapping[int, Excerpt]:
    excerpts = {}
    for entry in track(entries, "Drawing the proof"):
        reached = entry.position + count_words_passed(entry, rule)
        excerpts[entry.page] = book.cut_excerpt(entry.page, reached, entry.reading, rule)
    return excerpts
