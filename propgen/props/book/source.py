"""Where one book's words come from: its file, what the user typed, or both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from propgen.books.book import Book
from propgen.books.entry import Entry, Miscount
from propgen.errors import PropgenError
from propgen.inputs.words import Words
from propgen.messages import Message, Setting
from propgen.props.book.insert.crib_book import CribBook
from propgen.props.book.rule import LETTERS_TRIED, USUAL_LETTERS, best_letters
from propgen.tricks.book_test import Force, letters_in

# A page that we have not seen may hold any of these, so the patter must allow for them.
_USUAL_MISCOUNTS = frozenset(
    {Miscount.HEADING, Miscount.FRAGMENT, Miscount.COMPOUND, Miscount.DASH, Miscount.NUMERAL}
)


@dataclass(frozen=True)
class WordSource:
    book: Book | None
    given: Words
    title: str = ""  # the user's own, in place of what the file says
    edition: str = ""

    def read(self, places: Sequence[Force], letters: int, neighbours: bool = False) -> CribBook:
        self._check_rule(letters)
        found = {entry.page: entry for entry in self._found(places, letters, neighbours)}
        return CribBook(
            entries=[self._corrected(place, found.get(place.page)) for place in places],
            title=self.title or (self.book.title if self.book else ""),
            edition=self.edition or (self.book.description if self.book else ""),
        )

    @property
    def warnings(self) -> list[str]:
        return [*self.given.warnings, *(self.book.warnings if self.book else ())]

    def _found(self, places: Sequence[Force], letters: int, neighbours: bool) -> list[Entry]:
        if not (book := self.book):
            return []
        wanted = [at for at in places if at.page not in self.given.by_page or book.spans(at.page)]
        entries = book.entries(wanted, letters)
        if letters and neighbours:
            return [_with_near_misses(entry, book, letters) for entry in entries]
        return entries

    def _corrected(self, place: Force, found: Entry | None) -> Entry:
        """A word from the user stands as it is: they have seen the page."""
        page, given = place.page, self.given
        unseen = Entry(page, place.position, None, miscounts=_USUAL_MISCOUNTS)
        if not (word := given.by_page.get(page)):
            return found or replace(unseen, warnings=(Message("No word was given for it."),))
        others = given.others.get(page, ())
        if found and found.word == word:
            return replace(found, warnings=(), others=others)
        doubts = (given.doubts[page],) if page in given.doubts else ()
        typed = replace(unseen, word=word, warnings=doubts, others=others)
        if found and found.word:
            return replace(typed, read_on=found.read_on, miscounts=found.miscounts)
        return typed

    def _check_rule(self, letters: int) -> None:
        """Words that were looked up under another rule would make a crib that only looks right."""
        if (noted := self.given.letters) and noted != letters:
            raise PropgenError(
                "These words were looked up by reading on to {noted} letters or more. Give {fix}, "
                "or look them up again on a new form from {--blank}.",
                noted=noted,
                fix=Setting("letters", noted) if letters else Setting("rule", "long-word"),
                option="words",
            )
        typed = sorted(self.given.by_page.items())
        if short := [(page, word) for page, word in typed if letters_in(word) < letters]:
            named = [Message("'{word}' on page {page}", word=w, page=page) for page, w in short]
            raise PropgenError(
                "The spectator reads on to a word of {letters} letters or more, so cannot stop at "
                "{words}{more}. Give the first long word from there on, or the {--rule} and "
                "{--letters} under which you looked them up.",
                letters=letters,
                words=named[:5],
                more=" and others" * (len(named) > 5),
                option="words" if self.given.letters or len(short) > 1 else "word",
            )


def _with_near_misses(entry: Entry, book: Book, letters: int) -> Entry:
    """Under the long-word rule, a miscount by one leads to another long word or to the same one."""
    if not entry.word:
        return entry

    def other_word(miscount: int) -> str:
        word = book.entry(entry.page, entry.position + miscount, letters).word
        return word if word and word != entry.word else ""

    return replace(entry, before=other_word(-1), after=other_word(1))


def letters_for(
    choices: Sequence[int], sources: Sequence[WordSource], places: Sequence[Force]
) -> tuple[int, list[Message]]:
    """The number of letters for the patter, with a warning if it is a guess.

    Words that were looked up by eye settle it. Corrections to a book's file never do.
    """
    if len(choices) == 1:
        return choices[0], []
    if noted := [source.given.letters for source in sources if source.given.letters]:
        return noted[0], []
    if by_eye := [s.given for s in sources if s.book is None and s.given.by_page]:
        return _letters_of_typed(by_eye, len(places))
    if books := [source.book for source in sources if source.book]:
        return best_letters(choices, books, places), []
    return USUAL_LETTERS, []


def _letters_of_typed(lists: Sequence[Words], pages: int) -> tuple[int, list[Message]]:
    """Whatever number was used, asking for the shortest word's length reaches the same words."""
    shortest = min(letters_in(word) for words in lists for word in words.by_page.values())
    is_whole = all(len(words.by_page) == pages for words in lists)
    most = LETTERS_TRIED[-1] if is_whole else USUAL_LETTERS  # blanks are filled in from the form
    letters = max(LETTERS_TRIED[0], min(shortest, most))
    if letters == shortest >= USUAL_LETTERS:
        return letters, []
    return letters, [
        Message(
            "The patter asks for {letters} letters, and your shortest word has {shortest}. If "
            "you looked the words up with another number, give it as {--letters}.",
            letters=letters,
            shortest=shortest,
        )
    ]
