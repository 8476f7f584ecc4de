"""Reads the words that one PDF page shows, with their places and styles, out of PDFium."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import closing
from statistics import median
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from propgen.books.formats.pdf.glyphs import Frame, PageGlyphs
from propgen.books.formats.pdf.ink import InkCheck
from propgen.books.formats.pdf.letters import make_checked_tokens, make_token
from propgen.books.formats.pdf.objects import list_objects, read_tags
from propgen.books.formats.pdf.pieces import WordPiece, cut_into_pieces, join_pieces, measure_spaces
from propgen.books.layout.ocr_noise import even_out
from propgen.books.lines import Bounds, FilePage, Role, Style, Token
from propgen.books.tolerances import USUAL

LONGEST_DROP_CAP = 3  # characters, with its quotation marks


class PageText(NamedTuple):
    file_page: FilePage
    frame: Frame
    may_have_images: bool = True  # looking again is slow where each letter is an object


def read_page_text(page: pdfium.PdfPage) -> PageText:
    """Read the page's visible words. This leaves it unfit to render: open it again for that."""
    with closing(page.get_textpage()) as text_page:
        text, hidden = _read_visible(page, text_page)
    if not hidden:
        return text
    # PDFium may have dropped a letter as the double of a hidden one, so read again without them.
    for each in list_objects(page):
        if each.kind == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFPageObj_SetIsActive(each.handle, each.address not in hidden)
    with closing(page.get_textpage()) as text_page:
        return _read_visible(page, text_page, hidden)[0]


def _read_visible(
    page: pdfium.PdfPage, text_page: pdfium.PdfTextPage, left_out: Collection[int] = ()
) -> tuple[PageText, set[int]]:
    """Return the page's text, and the text objects of which nothing can be seen."""
    frame = Frame.from_page(page)
    glyphs = PageGlyphs(text_page, frame)
    pieces = list(cut_into_pieces(glyphs))
    frame = frame._replace(turns=_find_usual_turns(pieces, page.get_rotation() // 90))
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
    objects = [each for each in list_objects(page) if each.address not in left_out]
    ink = InkCheck(page, frame, glyphs, objects)
    seen, unseen = ink.split(pieces)
    if unseen and _count_signs(unseen) > _count_signs(seen) and ink.are_pictured(unseen):
        # An OCR program has laid its text over the picture of the page, or under it.
        tokens = [make_token(word, glyphs) for word in join_pieces(unseen)]
        tokens = [token._replace(style=Style(token.style.size)) for token in tokens]
        return PageText(even_out(FilePage(width, height, tokens, scanned=True)), frame), set()
    hidden = {piece.owner for piece in unseen} - {piece.owner for piece in seen}
    words = _drop_watermark(join_pieces(seen))
    owners = {word.owner for word in words}
    if tags := read_tags(page, (each for each in objects if each.address in owners)):
        _apply_tags(words, tags)
    measure_spaces(words, glyphs)
    tokens = make_checked_tokens(words, glyphs)
    images = [each for each in objects if each.kind == raw.FPDF_PAGEOBJ_IMAGE]
    boxes = (frame.place_box(*image.find_bounds()) for image in images)
    figures = [box for box in boxes if _is_figure(box, tokens)]
    return PageText(FilePage(width, height, tokens, figures=figures), frame, bool(images)), hidden


def _apply_tags(words: Sequence[WordPiece], tags: dict[int, Role]) -> None:
    # Some programs mark all that they cannot place as an artifact.
    artifacts = sum(tags.get(word.owner) is Role.MARGIN for word in words)
    if artifacts <= max(USUAL.longest_head, len(words) / 2):
        for word in words:
            word.tag = tags.get(word.owner)


def _is_figure(image: Bounds, tokens: Sequence[Token]) -> bool:
    """Whether an image is a picture on the page, and no initial, icon or background."""
    if min(image.width, image.height) < USUAL.smallest_picture:
        return False
    return sum(token.box.find_share_in(image) > 0.5 for token in tokens) <= USUAL.longest_name


def _drop_watermark(words: list[WordPiece]) -> list[WordPiece]:
    """Leave out each line of large type that is printed right across smaller words."""
    size = median([word.size for word in words] or [0])
    stamped = {
        (word.setting, word.baseline)
        for word in words
        if word.size > USUAL.drop_cap * size
        and word.end - word.start > LONGEST_DROP_CAP
        and any(_lies_within(other, word) for other in words)
    }
    return [w for w in words if (w.setting, w.baseline) not in stamped] if stamped else words


def _lies_within(small: WordPiece, large: WordPiece) -> bool:
    size, lift = large.size, large.baseline - small.baseline
    is_smaller = USUAL.drop_cap * small.size < size
    is_level = 0 <= lift < USUAL.same_row * size
    return is_smaller and is_level and large.left < small.left < small.right < large.right


def _find_usual_turns(pieces: Sequence[WordPiece], otherwise: int) -> int:
    """The direction in which most of the characters run."""
    votes: defaultdict[int, int] = defaultdict(int)
    for piece in pieces:
        if piece.setting.turns is not None:
            votes[piece.setting.turns] += piece.end - piece.start
    return max(votes, key=votes.__getitem__, default=otherwise)


def _count_signs(pieces: Sequence[WordPiece]) -> int:
    return sum(piece.end - piece.start for piece in pieces)
