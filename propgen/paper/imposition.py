"""Lays cards out on sheets: crop marks, fold-over or duplex backs, and ready-cut sheets."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from propgen.language import _
from propgen.paper.document import Document
from propgen.paper.flow import split_up
from propgen.paper.ink import FOLD, HAIRLINE, LINE
from propgen.paper.layout import CROP_MARK_ROOM, CardGrid, CardLayout, plan_grid
from propgen.paper.pen import Drawing, Pen
from propgen.paper.shapes import rectangle
from propgen.paper.stock import Box, Size
from propgen.progress import checkpoint

_CROP_MARK_GAP = 0.6


@dataclass(frozen=True)
class Piece:
    """One card. Each side draws from its own top left corner, and keeps 3 mm of quiet edge."""

    front: Drawing
    back: Drawing | None = None


def impose(title: str, pieces: Sequence[Piece], layout: CardLayout) -> Document:
    """Lay cards out on as many sheets as they need."""
    two_sided = any(piece.back for piece in pieces)
    duplex = two_sided and layout.sides != "fold"
    folded = two_sided and not duplex and not layout.stock.ready_cut
    if two_sided and not duplex and not folded:  # ready-cut: each side gets a piece of its own
        pieces = [Piece(side) for piece in pieces for side in (piece.front, piece.back) if side]
    card = layout.stock.size
    grid = plan_grid(layout, Size(2 * card.width, card.height) if folded else card, len(pieces))
    document = Document(title, layout.page, layout.sides if duplex else "fold")
    advice = _advise_on_finishing(layout, two_sided)
    batches = split_up(pieces, len(grid.pieces))
    for number, batch in enumerate(batches, 1):
        placed = list(zip(grid.pieces, batch, strict=False))
        caption = _("Sheet {number} of {sheets}", number=number, sheets=len(batches))
        sheet = _Sheet(document.start_sheet(f"{caption} · {title}\n{advice}"), layout, grid)
        sheet.draw_fronts(placed, folded)
        if duplex:
            pen = document.start_back(_("Back of sheet {number}", number=number))
            _Sheet(pen.move_to(*layout.offset), layout, grid).draw_backs(placed)
    return document


def _advise_on_finishing(layout: CardLayout, two_sided: bool) -> str:
    if two_sided and layout.sides == "duplex-long":
        return _("Print on both sides, flipping on the long edge.")
    if two_sided and layout.sides == "duplex-short":
        return _("Print on both sides, flipping on the short edge.")
    if layout.stock.ready_cut and two_sided:
        return _("For {brand}. Stick each pair back to back.", brand=layout.stock.label)
    if layout.stock.ready_cut:
        # Translators: the brand is a ready-cut sheet of cards, such as Avery 5371.
        return _("For {brand}.", brand=layout.stock.label)
    if two_sided:
        # Translators: one line in the footer, of 80 characters at most.
        return _("Fold at the dashes, print outwards. Glue, then cut at the marks.")
    return _("Cut at the marks.")


@dataclass
class _Sheet:
    pen: Pen
    layout: CardLayout
    grid: CardGrid
    sides_drawn: int = 0

    def draw_fronts(self, placed: Sequence[tuple[Box, Piece]], folded: bool) -> None:
        width, height = self.layout.stock.size
        for box, piece in placed:
            pen = self.pen.move_to(*box.centre, turn=self.grid.turn)
            if folded:
                self._draw_side(pen.move_to(-width, -height / 2), piece.front, fold_at="right")
                self._draw_side(pen.move_to(0, -height / 2), piece.back, fold_at="left")
                self._draw_fold(pen)
            else:
                self._draw_side(pen.move_to(-width / 2, -height / 2), piece.front)
        if not self.layout.stock.ready_cut:
            self._draw_cuts([box for box, _piece in placed])

    def draw_backs(self, placed: Sequence[tuple[Box, Piece]]) -> None:
        width, height = self.layout.stock.size
        for box, piece in placed:
            x, y = box.centre
            pen = self.pen.move_to(self.layout.page.width - x, y, turn=-self.grid.turn)
            self._draw_side(pen.move_to(-width / 2, -height / 2), piece.back)

    def _draw_side(self, pen: Pen, drawing: Drawing | None, fold_at: str = "") -> None:
        if not drawing:
            return
        checkpoint()
        card, bleed = self.layout.stock.box, self.layout.bleed
        left, right = (0 if edge == fold_at else bleed for edge in ("left", "right"))
        with_bleed = Box(-left, -bleed, card.width + left + right, card.height + 2 * bleed)
        # Marked content tells a reader of the PDF where each card lies, and what belongs to it.
        corners = (*pen.map_to_page(0, 0), *pen.map_to_page(card.width, card.height))
        bounds = " ".join(f"{value:.3f}" for value in corners)
        pen.canvas.addLiteral(f"/Card <</MCID {self.sides_drawn} /Corners [{bounds}]>> BDC")
        with pen.clip_to(rectangle(with_bleed)) if bleed else nullcontext():
            drawing(pen)
        pen.canvas.addLiteral("EMC")
        self.sides_drawn += 1

    def _draw_fold(self, pen: Pen) -> None:
        """Draw the fold, keeping its dashes off a card that bleeds, whose edge must stay clean."""
        half, bleed = self.layout.stock.size.height / 2, self.layout.bleed
        if bleed:
            for sign in (-1, 1):
                pen.line(0, sign * (half + 0.3), 0, sign * (half + bleed), FOLD)
        else:
            pen.line(0, -half, 0, half, FOLD)

    def _draw_corners(self, box: Box) -> None:
        """Mark a piece's corners in its bleed, which stays on it when it is cut out to fold."""
        near, far = min(_CROP_MARK_GAP, self.layout.bleed), self.layout.bleed
        for x, across in ((box.x, -1), (box.right, 1)):
            for y, down in ((box.y, -1), (box.bottom, 1)):
                self.pen.line(x + across * near, y, x + across * far, y, LINE)
                self.pen.line(x, y + down * near, x, y + down * far, LINE)

    def _draw_cuts(self, boxes: Sequence[Box]) -> None:
        for box in boxes:
            if self.layout.bleed:
                self._draw_corners(box)
            else:
                self.pen.rect(box, stroke=HAIRLINE)
        xs = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
        ys = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
        near, far = self.layout.bleed + _CROP_MARK_GAP, self.layout.bleed + CROP_MARK_ROOM
        for x in xs:
            self.pen.line(x, ys[0] - near, x, ys[0] - far, LINE)
            self.pen.line(x, ys[-1] + near, x, ys[-1] + far, LINE)
        for y in ys:
            self.pen.line(xs[0] - near, y, xs[0] - far, y, LINE)
            self.pen.line(xs[-1] + near, y, xs[-1] + far, y, LINE)
