"""The second and third books on an insert, for a free choice of book or a second performance."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import zip_longest
from pathlib import Path

from propgen.books.open_book import open_book
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import Options, option
from propgen.messages import Message, Setting
from propgen.props.book.corrections import given_words
from propgen.props.book.insert.report import about_book
from propgen.props.book.source import WordSource
from propgen.tricks.book_test import Force

_TABLES = (".csv", ".tsv", ".xlsx")


class AlsoOptions(Options):
    also: tuple[Path, ...] = option(
        (),
        "A second or third book for the same insert, or a table of its words. "
        "Correct its words like 2:25=door.",
        max_length=2,
    )
    also_title: tuple[str, ...] = option((), "The other books' titles, in order.", rare=True)
    also_offset: tuple[int, ...] = option((), "The other books' page offsets, in order.", rare=True)

    def other_sources(
        self, places: Sequence[Force], corrections: Sequence[Sequence[str]], opened: ExitStack
    ) -> list[WordSource]:
        """`corrections` has a list for each of these books, which stay open in `opened`."""
        for name in ("also_title", "also_offset"):
            if len(getattr(self, name)) > len(self.also):
                raise UsageError(
                    "{setting} is given more often than {--also}.",
                    setting=Setting(name),
                    option=name,
                )
        sources = []
        each = zip_longest(self.also, corrections, self.also_title, self.also_offset)
        for number, (path, typed, title, offset) in enumerate(each, 2):
            with errors_of_book(number):
                is_table = path.suffix.lower() in _TABLES
                book = None if is_table else opened.enter_context(open_book(path, offset))
                given = given_words(places, path if is_table else None, typed)
                sources.append(WordSource(book, given, title or ""))
        return sources


@contextmanager
def errors_of_book(number: int) -> Iterator[None]:
    """Say which book an error in the block is about, unless it is the first."""
    try:
        yield
    except PropgenError as error:
        if number == 1:
            raise
        option = "word" if error.option == "word" else "also"
        raise PropgenError(of_book(number, error.message), option=option) from error


def of_book(number: int, message: str) -> str:
    """A message names the first book's options, so one about another book adds that book's own."""
    if number == 1:
        return message
    named = {each.option for each in message.settings()} if isinstance(message, Message) else set()
    hint = Message("For this book, that is {--also-offset}.") if "page_offset" in named else ""
    return Message.joined([about_book(number, message), hint])
