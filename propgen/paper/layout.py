"""Where cards go on a sheet: the arithmetic of imposition, with no drawing."""

from dataclasses import dataclass
from math import ceil

from propgen.errors import PropgenError
from propgen.paper.stock import MARGIN, PAPERS, Box, PaperName, Sides, Size, Stock

FOOTER = 6.0  # the height of the scale bar and its words
CROP_MARK_ROOM = 3.0


@dataclass(frozen=True)
class CardLayout:
    stock: Stock
    paper: PaperName
    sides: Sides = "fold"
    offset: tuple[float, float] = (0, 0)  # moves duplex backs right and down
    bleed: float = 0

    @property
    def page(self) -> Size:
        """Ready-cut sheets come in one size only."""
        return PAPERS[self.stock.ready_cut.paper if self.stock.ready_cut else self.paper]


@dataclass(frozen=True)
class CardGrid:
    pieces: list[Box]  # row by row
    turn: int = 0  # 90 degrees if the pieces lie on their sides


def work_area(page: Size) -> Box:
    """The part of a sheet inside the margins and above the scale bar."""
    return Box(MARGIN, MARGIN, page.width - 2 * MARGIN, page.height - 2 * MARGIN - FOOTER)


def plan_grid(layout: CardLayout, piece: Size, count: int) -> CardGrid:
    """Place pieces upright, unless turning them saves a sheet."""
    if ready := layout.stock.ready_cut:
        return CardGrid(_repeat_piece(ready.first, ready.pitch, ready.columns, ready.rows, piece))
    grids = [
        CardGrid(_pack_pieces(layout, piece)),
        CardGrid(_pack_pieces(layout, Size(piece.height, piece.width)), turn=90),
    ]
    if not (fitting := [grid for grid in grids if grid.pieces]):
        raise PropgenError(
            "A piece of {width:g} × {height:g} mm does not fit this paper. Choose a smaller stock.",
            width=piece.width,
            height=piece.height,
            option="stock",
        )
    return min(fitting, key=lambda grid: ceil(count / len(grid.pieces)))


def _pack_pieces(layout: CardLayout, piece: Size) -> list[Box]:
    area = work_area(layout.page).inset(CROP_MARK_ROOM)
    spare_x, spare_y = map(abs, layout.offset) if layout.sides != "fold" else (0, 0)
    pitch = (piece.width + 2 * layout.bleed, piece.height + 2 * layout.bleed)
    columns = int((area.width - 2 * spare_x) / pitch[0])
    rows = int((area.height - 2 * spare_y) / pitch[1])
    centre_x, centre_y = area.centre
    # Duplex needs room all round for its offset. Otherwise the top leaves the largest offcut.
    top = area.y if layout.sides == "fold" else centre_y - rows * pitch[1] / 2
    first = (centre_x - columns * pitch[0] / 2 + layout.bleed, top + layout.bleed)
    return _repeat_piece(first, pitch, columns, rows, piece)


def _repeat_piece(
    first: tuple[float, float], pitch: tuple[float, float], columns: int, rows: int, piece: Size
) -> list[Box]:
    return [
        Box(first[0] + column * pitch[0], first[1] + row * pitch[1], *piece)
        for row in range(rows)
        for column in range(columns)
    ]
