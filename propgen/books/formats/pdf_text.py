"""Reads the words that one PDF page shows, with their places and styles, out of PDFium."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.formats.pdf_glyphs import Frame, Glyphs
from propgen.books.formats.pdf_ink import Ink
from propgen.books.formats.pdf_letters import plain_token, tokens_of
from propgen.books.formats.pdf_objects import Tags, objects_of
from propgen.books.formats.pdf_pieces import Piece, joined, measure_spaces, pieces_of
from propgen.books.lines import FilePage, Role, Style
from propgen.books.tolerances import USUAL


class PageText(NamedTuple):
    file_page: FilePage
    frame: Frame


def read_text(page: pdfium.PdfPage) -> PageText:
    """Leaves the page unfit to render: open it again for that."""
    with closing(page.get_textpage()) as text_page:
        text, hidden = _read(page, Glyphs(text_page, Frame.of(page)))
    if not hidden:
        return text
    # PDFium may have dropped a letter as the double of a hidden one, so read again without them.
    for each in objects_of(page):
        if each.kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_SetIsActive(each.handle, bytes(each.handle) not in hidden)
    with closing(page.get_textpage()) as text_page:
        return _read(page, Glyphs(text_page, Frame.of(page)), hidden)[0]


def _read(
    page: pdfium.PdfPage, glyphs: Glyphs, left_out: Collection[bytes] = ()
) -> tuple[PageText, set[bytes]]:
    """The page's text, and the text objects of which nothing can be seen."""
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
        return PageText(FilePage(width, height, []), frame), set()
    objects = [each for each in objects_of(page) if bytes(each.handle) not in left_out]
    ink = Ink(page, frame, glyphs, objects)
    seen = ink.seen(pieces)
    starts = {piece.start for piece in seen}
    unseen = [piece for piece in pieces if piece.start not in starts]
    if _length(unseen) > _length(seen) and ink.are_pictured(unseen):
        # An OCR program has laid its text over the picture of the page, or under it.
        tokens = [plain_token(word, glyphs) for word in joined(unseen)]
        tokens = [token._replace(style=Style(token.style.size)) for token in tokens]
        return PageText(FilePage(width, height, tokens, scanned=True), frame), set()
    words, tags = joined(seen), Tags(page, objects)
    # Some programs mark all that they cannot place as an artifact.
    artifacts = sum(tags.of(word.owner) is Role.MARGIN for word in words)
    if artifacts <= max(USUAL.longest_head, len(words) / 2):
        for word in words:
            word.tag = tags.of(word.owner)
    measure_spaces(words, glyphs)
    hidden = {piece.owner for piece in unseen} - {piece.owner for piece in seen}
    return PageText(FilePage(width, height, tokens_of(words, glyphs)), frame), hidden


def _usual_turns(pieces: Sequence[Piece], otherwise: int) -> int:
    votes: Counter[int] = Counter()
    for piece in pieces:
        if piece.setting.turns is not None:
            votes[piece.setting.turns] += piece.end - piece.start
    return max(votes, key=votes.__getitem__, default=otherwise)


def _length(pieces: Sequence[Piece]) -> int:
    return sum(piece.end - piece.start for piece in pieces)
