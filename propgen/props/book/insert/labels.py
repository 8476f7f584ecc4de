"""The lines above and below the insert's words, which name its books and its dice."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propgen.books.rules import ENTRY, Rule
from propgen.language import _
from propgen.paper.blocks import Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import MUTED
from propgen.paper.stock import Box
from propgen.props.book.crib_data import Column, Crib, is_unsure
from propgen.props.book.insert.disguises import DISGUISED_DOUBT, Disguise
from propgen.props.book.insert.table import DOUBT_SIGN

ROOMY = 80  # mm of height, from which the edition and the check get lines of their own
LONGEST_NAME = 160  # characters


class InsertLabels(NamedTuple):
    head: Sequence[Block] = ()
    foot: Sequence[Block] = ()
    notes: Sequence[str] = ()  # what the insert has no room for, which goes on the routine card


def label_table(crib: Crib, area: Box) -> InsertLabels:
    is_roomy, (book, *others) = area.height > ROOMY, crib.columns
    marks = [_("Dice: {faces}", faces=crib.faces), crib.rule.describe().label]
    dice = " · ".join(filter(None, marks))
    type = Type("narrow", 8 if is_roomy else SMALLEST)
    foot = [Paragraph(dice, type.shrink_to_fit(dice, area.width), after=0)]
    notes = list(explain_signs(crib, DOUBT_SIGN))
    if others:  # their titles head the columns
        return InsertLabels([], foot, [*notes, *_list_book_notes(crib)])
    small = Type(crib.font or "sans", SMALLEST, MUTED)
    title = Type(crib.font or "sans-bold", 9.5 if is_roomy else SMALLEST)
    if not is_roomy:
        name = book.name if title.width(book.name) <= area.width else book.title
        head = _write_title(book, name, title, area.width)
        return InsertLabels(head, foot, [*notes, *_list_book_notes(crib)])
    head = _write_title(book, book.title, title, area.width)
    edition = _fit_line(book.edition, small, area.width)
    check = _fit_line(write_check_line(book, crib.rule), small, area.width)
    return InsertLabels([*head, *edition], [*check, *foot], notes)


def label_disguise(crib: Crib, disguise: Disguise, area: Box) -> InsertLabels:
    is_roomy = area.height > ROOMY
    title = Paragraph(_(disguise.title), Type("serif-italic", 15 if is_roomy else 7), after=0)
    dice = _(disguise.dice_line, faces=crib.faces)
    type = Type("serif-italic", 9 if is_roomy else SMALLEST).shrink_to_fit(dice, area.width)
    key = _(disguise.key, no_word=_(disguise.no_word), constant=crib.rolled_dice.constant)
    notes = [key, *explain_signs(crib, DISGUISED_DOUBT), *_list_book_notes(crib)]
    return InsertLabels([title], [Paragraph(dice, type, after=0)], notes)


def _write_title(book: Column, text: str, type: Type, width: float) -> list[Block]:
    """Write the text that names the book or, if it has no title, a line to write one on."""
    if book.title:
        return _fit_line(text, type, width)
    label = _("Book:") + " "
    line = "_" * int((width - type.width(label)) / type.width("_"))
    return [Paragraph(label + line, type, after=0)]


def _fit_line(text: str, type: Type, width: float) -> list[Block]:
    fitted = type.shrink_to_fit(text, width)
    return [Paragraph(fitted.shorten(text, width), fitted, after=0)] if text else []


def explain_signs(crib: Crib, sign: str) -> Iterator[str]:
    if any(map(is_unsure, crib.entries)):
        yield _("A word marked {sign} is in doubt: check it in your copy.", sign=sign)
    if any(entry.near_miss for entry in crib.entries):
        yield _(
            "A word in [ ] comes first, and is one letter short. If they stopped there, say that "
            "you saw it too, and ask for the next long one."
        )


def _list_book_notes(crib: Crib) -> Iterator[str]:
    for number, book in enumerate(crib.columns, 1):
        label = _("Column {number}:", number=number) if len(crib.columns) > 1 else _("Book:")
        name = book.name[:LONGEST_NAME] if book.title else f"{'_' * 16} {book.edition}".strip()
        yield f"{label} {name}. {write_check_line(book, crib.rule)}".rstrip(". ")


def write_check_line(book: Column, rule: Rule) -> str:
    """Write a line by which to know the right copy, from the surest entry."""
    for entry in sorted(book.entries, key=lambda each: (not each.opening, bool(each.doubts))):
        if entry.opening and rule != ENTRY:
            return _("Check: page {page} begins “{words}”", page=entry.page, words=entry.opening)
        if entry.word and rule.reads_on:
            return _("Check: page {page} has “{word}”", page=entry.page, word=entry.word)
        if entry.word:
            return _(rule.unit.check, position=entry.position, page=entry.page, word=entry.word)
    return ""
