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
from propgen.messages import Message, Setting
from propgen.paper.fonts import FontName
from propgen.progress import track
from propgen.props.book.crib_data import Column
from propgen.props.book.insert.lettering import check_printable
from propgen.props.book.own_book import Correction, OwnBook
from propgen.props.book.report import name_book
from propgen.props.book.rule import LETTERS_TRIED, USUAL_LETTERS, advise_entries, choose_rule
from propgen.tricks.book_test import Force, letters_in

WHOLE_PAGE = 1000  # words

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

    def read_column(
        self, places: Sequence[Force], rule: Rule, font: FontName | None, *, neighbours: bool
    ) -> Column:
        taken, refusals = _sift(self.own.corrections, places, rule, font)
        given = self.given.overlay(take_words({each.page: each.word for each in taken}))
        _check_rule(given, rule)
        book, found = self.book, []
        if book:
            wanted = [at for at in places if at.page not in given.by_page or book.spans(at.page)]
            found = book.read(wanted, rule)
            if neighbours and rule.reads_on:
                found = [_add_miscounts_by_one(entry, book, rule) for entry in found]
        by_page = {entry.page: entry for entry in found}
        entries = [_correct(place, by_page.get(place.page), given, rule) for place in places]
        confirmed = {each.page: each.is_confirmed for each in taken}
        entries = [
            entry
            if confirmed.get(entry.page, not self.own.predates_file)
            else _compare_with_book(entry, by_page.get(entry.page))
            for entry in entries
        ]
        return Column(
            entries,
            title=self.own.title or (book.title if book else ""),
            edition=self.own.edition or (book.description if book else ""),
            file=self.own.file or self.own.word_list,
            warnings=[
                *given.warnings,
                *_query_phrases(given, rule),
                *(advise_entries(book, list(by_page), rule) if book else ()),
                *(book.warnings_for(found) if book else ()),
            ],
            excerpts=_cut_excerpts(book, entries, rule) if book else {},
            corrections=taken,
            refusals=refusals,
        )


def read_given_words(own: OwnBook, places: Sequence[Force]) -> Words:
    """The words of the book's list, if it has one, with the single words laid over them."""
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


def settle_rule(
    choices: Sequence[Rule], sources: Sequence[Source], places: Sequence[Force]
) -> tuple[Rule, list[Message]]:
    """The one rule for the patter, with a warning if it is a guess.

    Words that were looked up by eye settle it. Corrections never do.
    """
    if len(choices) == 1:
        return choices[0], []
    if noted := [source.given.letters for source in sources if source.given.letters]:
        return LongWordRule(noted[0]), []
    if by_eye := [s.given for s in sources if s.book is None and s.given.by_page]:
        return _infer_rule(by_eye, len(places))
    if books := [source.book for source in sources if source.book]:
        return choose_rule(choices, books, places), []
    return LongWordRule(USUAL_LETTERS), []


def _infer_rule(lists: Sequence[Words], pages: int) -> tuple[Rule, list[Message]]:
    """Whatever number was used, asking for the shortest word's length reaches the same words."""
    shortest = min(letters_in(word) for words in lists for word in words.by_page.values())
    is_whole = all(len(words.by_page) == pages for words in lists)
    most = LETTERS_TRIED[-1] if is_whole else USUAL_LETTERS  # blanks are filled in from the form
    letters = max(LETTERS_TRIED[0], min(shortest, most))
    if letters == shortest >= USUAL_LETTERS:
        return LongWordRule(letters), []
    return LongWordRule(letters), [
        Message(
            "The patter asks for {letters} letters, and your shortest word has {shortest}. If "
            "you looked the words up with another number, give it as {--letters}.",
            letters=letters,
            shortest=shortest,
        )
    ]


def _sift(
    corrections: Sequence[Correction], places: Sequence[Force], rule: Rule, font: FontName | None
) -> tuple[list[Correction], dict[int, PropgenError]]:
    """Those that this crib takes, and why it refuses any that were meant for it."""
    wanted = {(place.page, place.position, rule) for place in places}
    taken, refusals = [], {}
    for each in corrections:
        if (each.page, each.position, each.rule) in wanted:
            words = take_words({each.page: each.word})
            try:
                _check_rule(words, rule)
                check_printable(words.by_page.get(each.page, ""), each.page, font)
            except PropgenError as error:
                refusals[each.page] = error
            else:
                taken.append(each)
    return taken, refusals


def _check_rule(given: Words, rule: Rule) -> None:
    """Words that were looked up under another rule would make a crib that only looks right."""
    if given.is_by_entry and rule != ENTRY:
        raise PropgenError(
            "These words were looked up by counting entries. Give {--rule entry}, or look them "
            "up again on a new form from {--blank}.",
            option="words",
        )
    if (noted := given.letters) and LongWordRule(noted) != rule:
        raise PropgenError(
            "These words were looked up by reading on to {noted} letters or more. Give {fix}, "
            "or look them up again on a new form from {--blank}.",
            noted=noted,
            fix=Setting("letters", noted) if rule.reads_on else Setting("rule", "long-word"),
            option="words",
        )
    short = [
        Message("'{word}' on page {page}", word=word, page=page)
        for page, word in sorted(given.by_page.items())
        if not rule.accepts(word)
    ]
    if short and isinstance(rule, LongWordRule):
        raise PropgenError(
            "The spectator reads on to a word of {letters} letters or more, so cannot stop at "
            "{words}{more}. Give the first long word from there on, or the {--rule} and "
            "{--letters} under which you looked them up.",
            letters=rule.letters,
            words=short[:5],
            more=" and others" if short[5:] else "",
            option="words" if noted or short[1:] else "word",
        )


def _query_phrases(given: Words, rule: Rule) -> list[Message]:
    return [
        Message("You gave '{word}' for page {page}: is it one word?", word=word, page=page)
        for page, word in given.by_page.items()
        if " " in word and rule != ENTRY
    ]


def _correct(place: Force, found: Entry | None, given: Words, rule: Rule) -> Entry:
    """A word from the user stands as it is: they have seen the page."""
    page = place.page
    unseen = Entry(
        page,
        place.position,
        None,
        miscounts=_ENTRY_MISCOUNTS if rule == ENTRY else _USUAL_MISCOUNTS,
    )
    if not (word := given.by_page.get(page)):
        lacking = Doubt.given(Message("No word was given for it."))
        return found or replace(unseen, doubts=(lacking,))
    listed, detail = given.others.get(page, ()), ""
    if rule == ENTRY:
        word, detail = split_detail(word)
    if found and found.word == word:
        return replace(found, doubts=(), listed_words=listed, detail=detail or found.detail)
    doubts = (Doubt.given(given.doubts[page]),) if page in given.doubts else ()
    typed = replace(unseen, word=word, doubts=doubts, listed_words=listed, detail=detail)
    if found and found.word:
        return replace(
            typed, read_on=found.read_on, miscounts=found.miscounts, reading=found.reading
        )
    return typed


def split_detail(typed: str) -> tuple[str, str]:
    """The two parts of an entry that is typed as "headword: meaning" or "name: number"."""
    word, _colon, detail = typed.partition(":")
    return (word.strip(), detail.strip()) if word.strip() else (typed, "")


def _compare_with_book(given: Entry, found: Entry | None) -> Entry:
    """Doubt a word that was given before the book's file was, if the file has another."""
    if not (found and found.word and given.word) or found.word.casefold() == given.word.casefold():
        return given
    doubt = Doubt(GIVEN_EARLIER, found.word, {"word": found.word})
    return replace(given, doubts=(*given.doubts, doubt))


def _add_miscounts_by_one(entry: Entry, book: Book, rule: Rule) -> Entry:
    """Under the long-word rule, a miscount by one leads to another long word or to the same one."""
    if not entry.word:
        return entry

    def find_other_word(miscount: int) -> str:
        word = book.quick_entry(entry.page, entry.position + miscount, rule).word
        return word if word and word != entry.word else ""

    return replace(entry, before=find_other_word(-1), after=find_other_word(1))


def _cut_excerpts(book: Book, entries: Sequence[Entry], rule: Rule) -> Mapping[int, Excerpt]:
    return {
        entry.page: book.excerpt(
            entry.page, entry.position + count_words_passed(entry, rule), entry.reading, rule
        )
        for entry in track(entries, "Drawing the proof")
    }


def count_words_passed(entry: Entry, rule: Rule) -> int:
    """Where the page ends before a long word, all the rest of it is read past."""
    return WHOLE_PAGE if rule.reads_on and not entry.word else entry.read_on
