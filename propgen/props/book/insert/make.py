"""From books' entries to the crib: its file, its facts and its warnings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from propgen import limits
from propgen.books.entry import Entry
from propgen.books.spelling import is_right_to_left
from propgen.errors import PropgenError, blaming
from propgen.framework.prop import Artefact, Result
from propgen.inputs.files import read_bytes
from propgen.messages import Message
from propgen.paper.fonts import FontName, own_font, unprintable
from propgen.props.book.insert import report
from propgen.props.book.insert.crib_book import CribBook
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.insert.sheet import crib_document
from propgen.props.book.insert.show import Show
from propgen.props.book.scoring import Score
from propgen.tricks.book_test import forces
from propgen.tricks.dice import DiceSet


def make_crib(
    dice: DiceSet, entries: Sequence[Entry], options: CribOptions, title: str, edition: str = ""
) -> Result:
    """The crib for one book, under the plain rule."""
    return crib_of_books(dice, [CribBook(entries, title, edition)], options)


def crib_of_books(
    dice: DiceSet, books: Sequence[CribBook], options: CribOptions, letters: int = 0
) -> Result:
    """`letters` is what the long-word rule asks for, or 0 under the plain rule."""
    font = font_of(options)
    show = Show(dice, [_printable(book, font) for book in books], letters, font)
    with blaming("stock"):
        document = crib_document(show, options)
    purpose = "with blanks to fill in" if books[0].is_blank else "for your notebook"
    file = Artefact.pdf("crib.pdf", document, f"the insert {purpose}, and the routine card")
    scores = [Score(forces(dice), book.entries, letters) for book in books]
    return Result(
        files=[replace(file, goes_with=("book.pdf", "booklet.pdf", "cover.pdf", "proof.pdf"))],
        warnings=[*report.warnings(books, scores), *_left_out(books, show, options)],
        facts=report.facts(books, scores),
        notes=report.notes(books, scores),
        dice=dice,
        entries=books[0].entries,
    )


def font_of(options: CribOptions) -> FontName | None:
    if options.font is None:
        return None
    with blaming("font"):
        return own_font(read_bytes(options.font, limits.FONT_BYTES), options.font.name)


def _left_out(books: Sequence[CribBook], show: Show, options: CribOptions) -> Iterator[Message]:
    pairs = zip(books, show.books, strict=True)
    if any(given.title != shown.title and not given.is_blank for given, shown in pairs):
        yield Message("The font cannot print the book's title. Give {--title} or {--font}.")
    if options.neighbours and options.style != "table":
        yield Message("A disguise has no room for {--neighbours}. Use {--style table} for them.")


def _printable(book: CribBook, font: FontName | None) -> CribBook:
    """Drops what the font lacks. Only a word itself is worth an error."""

    def kept(text: str) -> str:
        return "" if unprintable(text, font) or is_right_to_left(text) else text

    for entry in book.entries:
        _check_letters(entry, font)
    entries = [
        replace(
            entry,
            before=kept(entry.before),
            after=kept(entry.after),
            opening=kept(entry.opening),
            others=tuple(filter(kept, entry.others)),
        )
        for entry in book.entries
    ]
    return CribBook(entries, kept(book.title), kept(book.edition))


def _check_letters(entry: Entry, font: FontName | None) -> None:
    if is_right_to_left(entry.word or ""):
        raise PropgenError(
            "'{word}' on page {page} is written from right to left, and would be printed "
            "backwards. Spell it in Latin letters, or write it on a blank insert by hand.",
            word=entry.word,
            page=entry.page,
            option="word",
        )
    if lacking := unprintable(entry.word or "", font):
        raise PropgenError(
            "The font has no '{letter}' (U+{code:04X}), which '{word}' on page {page} needs. "
            "Give a TrueType font that has it with {--font}.",
            letter=lacking[0],
            code=ord(lacking[0]),
            word=entry.word,
            page=entry.page,
            option="font",
        )
