"""The lines above and below the insert's words, which name its books and its dice."""

from collections.abc import Sequence
from typing import NamedTuple

from propgen.language import _
from propgen.paper.blocks import Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import MUTED
from propgen.paper.stock import Box
from propgen.props.book.insert.crib_book import CribBook, is_unsure
from propgen.props.book.insert.disguises import DISGUISED_DOUBT, Disguise
from propgen.props.book.insert.show import Show
from propgen.props.book.insert.table import DOUBT_SIGN

ROOMY = 80  # mm of height, from which the edition and the check get lines of their own
LONGEST_NAME = 160  # characters


class InsertLabels(NamedTuple):
    head: Sequence[Block]
    foot: Sequence[Block]
    notes: Sequence[str]  # what the insert has no room for, which goes on the routine card


def table_labels(show: Show, area: Box) -> InsertLabels:
    is_roomy, (book, *others) = area.height > ROOMY, show.books
    dice = _("Dice: {faces}", faces=show.faces)
    if show.letters:
        dice += " · " + _("{letters}+ letters", letters=show.letters)
    type = Type("narrow", 8 if is_roomy else SMALLEST)
    foot = [Paragraph(dice, type.fitted(dice, area.width), after=0)]
    notes = _doubt_notes(show, DOUBT_SIGN)
    if others:  # their titles head the columns
        return InsertLabels([], foot, [*notes, *_book_notes(show)])
    small = Type(show.font or "sans", SMALLEST, MUTED)
    title = Type(show.font or "sans-bold", 9.5 if is_roomy else SMALLEST)
    if not is_roomy:
        name = book.name if title.width(book.name) <= area.width else book.title
        head = _title(book, name, title, area.width)
        return InsertLabels(head, foot, [*notes, *_book_notes(show)])
    head = _title(book, book.title, title, area.width) + _line(book.edition, small, area.width)
    return InsertLabels(
        head, [*_line(book.check_line(show.letters), small, area.width), *foot], notes
    )


def disguise_labels(show: Show, disguise: Disguise, area: Box) -> InsertLabels:
    is_roomy = area.height > ROOMY
    title = Paragraph(_(disguise.title), Type("serif-italic", 15 if is_roomy else 7), after=0)
    dice = _(disguise.dice_line, faces=show.faces)
    type = Type("serif-italic", 9 if is_roomy else SMALLEST).fitted(dice, area.width)
    key = _(disguise.key, no_word=_(disguise.no_word))
    notes = [key, *_doubt_notes(show, DISGUISED_DOUBT), *_book_notes(show)]
    return InsertLabels([title], [Paragraph(dice, type, after=0)], notes)


def _title(book: CribBook, text: str, type: Type, width: float) -> list[Block]:
    if book.title:
        return _line(text, type, width)
    label = _("Book:") + " "
    line = "_" * int((width - type.width(label)) / type.width("_"))
    return [Paragraph(label + line, type, after=0)]


def _line(text: str, type: Type, width: float) -> list[Block]:
    fitted = type.fitted(text, width)
    return [Paragraph(fitted.shortened(text, width), fitted, after=0)] if text else []


def _doubt_notes(show: Show, sign: str) -> list[str]:
    note = _("A word marked {sign} is in doubt: check it in your copy.", sign=sign)
    return [note] * any(map(is_unsure, show.entries))


def _book_notes(show: Show) -> list[str]:
    notes = []
    for number, book in enumerate(show.books, 1):
        label = _("Column {number}:", number=number) if len(show.books) > 1 else _("Book:")
        name = book.name[:LONGEST_NAME] if book.title else f"{'_' * 16} {book.edition}".strip()
        notes.append(f"{label} {name}. {book.check_line(show.letters)}".rstrip(". "))
    return notes
