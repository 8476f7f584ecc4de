"""Reads the words that one PDF page shows, with their places and styles, out of PDFium."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import closing
from statistics import median
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.formats.pdf_glyphs import Frame, PageGlyphs
from propgen.books.formats.pdf_ink import InkCheck
from propgen.books.formats.pdf_letters import plain_token, tokens_of
from propgen.books.formats.pdf_objects import Tags, find_bounds, objects_of
from propgen.books.formats.pdf_pieces import WordPiece, joined, measure_spaces, pieces_of
from propgen.books.lines import Bounds, FilePage, Role, Style, Token
from propgen.books.tolerances import USUAL


class PageText(NamedTuple):
    file_page: FilePage
    frame: Frame
    may_have_images: bool = True  # looking again is slow where each letter is an object


def read_text(page: pdfium.PdfPage) -> PageText:
    """Leaves the page unfit to render: open it again for that."""
    with closing(page.get_textpage()) as text_page:
        text, hidden = _read(page, PageGlyphs(text_page, Frame.of(page)))
    if not hidden:
        return text
    # PDFium may have dropped a letter as the double of a hidden one, so read again without them.
    for each in objects_of(page):
        if each.kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_SetIsActive(each.handle, bytes(each.handle) not in hidden)
    with closing(page.get_textpage()) as text_page:
        return _read(page, PageGlyphs(text_page, Frame.of(page)), hidden)[0]


def _read(
    page: pdfium.PdfPage, glyphs: PageGlyphs, left_out: Collection[bytes] = ()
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
    ink = InkCheck(page, frame, glyphs, objects)
    seen = ink.seen(pieces)
    starts = {piece.start for piece in seen}
    unseen = [piece for piece in pieces if piece.start not in starts]
    if _length(unseen) > _length(seen) and ink.are_pictured(unseen):
        # An OCR program has laid its text over the picture of the page, or under it.
        tokens = [plain_token(word, glyphs) for word in joined(unseen)]
        tokens = [token._replace(style=Style(token.style.size)) for token in tokens]
        return PageText(FilePage(width, height, tokens, scanned=True), frame), set()
    words, tags = _without_watermark(joined(seen)), Tags(page, objects)
    # Some programs mark all that they cannot place as an artifact.
    artifacts = sum(tags.of(word.owner) is Role.MARGIN for word in words)
    if artifacts <= max(USUAL.longest_head, len(words) / 2):
        for word in words:
            word.tag = tags.of(word.owner)
    measure_spaces(words, glyphs)
    hidden = {piece.owner for piece in unseen} - {piece.owner for piece in seen}
    tokens = tokens_of(words, glyphs)
    images = [
        frame.box(*find_bounds(each)) for each in objects if each.kind == raw.FPDF_PAGEOBJ_IMAGE
    ]
    figures = [box for box in images if _is_figure(box, tokens)]
    return PageText(FilePage(width, height, tokens, figures=figures), frame, bool(images)), hidden


def _is_figure(image: Bounds, tokens: Sequence[Token]) -> bool:
    """Whether an image is a picture on the page, and no initial, icon or background."""
    if min(image.width, image.height) < USUAL.smallest_picture:
        return False
    return sum(token.box.find_share_in(image) > 0.5 for token in tokens) <= USUAL.longest_name


def _without_watermark(words: list[WordPiece]) -> list[WordPiece]:
    """Leave out each line of large type that is printed right across smaller words."""
    size = median(word.setting.style.size for word in words) if words else 0
    stamped = {
        (word.setting, word.baseline)
        for word in words
        if word.setting.style.size > USUAL.drop_cap * size
        and word.end - word.start > 3  # no drop cap, even with its quotation mark
        and any(_lies_within(other, word) for other in words)
    }
    return [w for w in words if (w.setting, w.baseline) not in stamped] if stamped else words


def _lies_within(small: WordPiece, large: WordPiece) -> bool:
    size, lift = large.setting.style.size, large.baseline - small.baseline
    is_smaller = USUAL.drop_cap * small.setting.style.size < size
    is_level = 0 <= lift < USUAL.same_row * size
    return is_smaller and is_level and large.left < small.left < small.right < large.right


def _usual_turns(pieces: Sequence[WordPiece], otherwise: int) -> int:
    votes: Counter[int] = Counter()
    for piece in pieces:
        if piece.setting.turns is not None:
            votes[piece.setting.turns] += piece.end - piece.start
    return max(votes, key=votes.__getitem__, default=otherwise)


def _length(pieces: Sequence[WordPiece]) -> int:
    return sum(piece.end - piece.start for piece in pieces)
