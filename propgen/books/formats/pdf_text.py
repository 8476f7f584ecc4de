"""Reads the words that one PDF page shows, with their places and styles, out of PDFium."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pypdfium2 as pdfium

from propgen.books.formats.pdf_glyphs import Frame, Glyphs
from propgen.books.formats.pdf_ink import Ink
from propgen.books.formats.pdf_letters import plain_token, tokens_of
from propgen.books.formats.pdf_objects import objects_of, tags_of
from propgen.books.formats.pdf_pieces import Piece, joined, measure_spaces, pieces_of
from propgen.books.lines import FilePage, Style


class PageText(NamedTuple):
    file_page: FilePage
    frame: Frame


def read_text(page: pdfium.PdfPage) -> PageText:
    """Leaves the page unfit to render: open it again for that."""
    text_page = page.get_textpage()
    try:
        return _read(page, Glyphs(text_page, Frame.of(page)))
    finally:
        text_page.close()


def _read(page: pdfium.PdfPage, glyphs: Glyphs) -> PageText:
    pieces = list(pieces_of(glyphs))
    frame = Frame.of(page)._replace(turns=_usual_turns(pieces, page.get_rotation() // 90))
    width, height = frame.size
    pieces = [
        piece
        for piece in pieces
        if piece.setting.turns == frame.turns
        and 0 < piece.baseline < height
        and piece.right > 0
        and piece.left < width
    ]
    if not pieces:
        return PageText(FilePage(width, height, []), frame)
    objects = objects_of(page)
    ink = Ink(page, frame, glyphs, objects)
    seen = ink.seen(pieces)
    starts = {piece.start for piece in seen}
    unseen = [piece for piece in pieces if piece.start not in starts]
    if _length(unseen) > _length(seen) and ink.are_pictured(unseen):
        # An OCR program has laid its text over the picture of the page, or under it.
        tokens = [plain_token(word, glyphs) for word in joined(unseen)]
        tokens = [token._replace(style=Style(token.style.size)) for token in tokens]
        return PageText(FilePage(width, height, tokens, scanned=True), frame)
    tags = tags_of(page, objects)
    for piece in seen:
        piece.tag = tags.get(piece.owner)
    words = joined(seen)
    measure_spaces(words, glyphs)
    return PageText(FilePage(width, height, tokens_of(words, glyphs)), frame)


def _usual_turns(pieces: Sequence[Piece], otherwise: int) -> int:
    votes: Counter[int] = Counter()
    for piece in pieces:
        if piece.setting.turns is not None:
            votes[piece.setting.turns] += piece.end - piece.start
    return max(votes, key=votes.__getitem__, default=otherwise)


def _length(pieces: Sequence[Piece]) -> int:
    return sum(piece.end - piece.start for piece in pieces)
