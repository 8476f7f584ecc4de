"""The sheet on which tiles are sorted into dice before any is glued."""

from functools import partial

from propgen.language import _, number
from propgen.paper.blocks import Figure, Gap, Heading, Panel, Paragraph, number_paragraphs
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips, paginate
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, LINE, RULE
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box, PaperName
from propgen.solids.layout import TILE_BODY, Labels, Layout

_TITLE, _BODY, _NUMBER = Type("sans-bold", 18), Type(size=10), Type("sans-bold", 12)
_LARGEST_SQUARE = 25.4  # mm: six fit across the page, so larger tiles are drawn smaller
_NAME_WIDTH = 21.0
_ABOVE, _BELOW = 8.0, 3.5  # a row's squares: room for their numbers, and a margin


def make_tile_sheet(layout: Layout, name: str, paper: PaperName) -> Document:
    title = _("Which tile goes on which die")
    document = Document(title, PAPERS[paper])
    area = document.area.inset(5)
    side = min(layout.cube.size, _LARGEST_SQUARE)
    rows = [
        Figure(_ABOVE + side + _BELOW, partial(_draw_row, layout, place, die, side))
        for place, die in enumerate(layout.dice, 1)
    ]
    for strips in paginate(area, [Heading(title, _TITLE, rule=True), *_list_instructions(), *rows]):
        draw_strips(document.start_sheet(name), area, strips)
    return document


def _list_instructions() -> list[Block]:
    steps = [
        _(
            "Print the tiles face up, starting in the colour of the dice. At {height} mm, before "
            "the first layer that shows digits, change to the colour of the digits. Print the "
            "cores in any colour.",
            height=number(TILE_BODY),
        ),
        _(
            "In PrusaSlicer, tiles.3mf has that change set, but only if you use File > Open "
            "Project. Dropped or imported, it may lose the change, so look for it in the preview."
        ),
        _(
            "Lay every tile on its square below before you glue any. Some numbers read as others "
            "upside down, so match each with its picture."
        ),
        _(
            "Glue the six tiles of one row to one core, pressing each peg into its socket. Any "
            "tile may go on any side, any way up."
        ),
        _("Check each finished die against its row."),
    ]
    caution = Paragraph(_("One tile on the wrong die breaks the trick."), _BODY.bold, "centre")
    return [Gap(1), *number_paragraphs(steps, _BODY), Gap(1), Panel([caution]), Gap(2)]


def _draw_row(layout: Layout, place: int, die: Labels, side: float, pen: Pen, box: Box) -> None:
    pen.line(0, 0, box.width, 0, LINE)
    # Translators: names one of the dice, in 20 mm beside its six tiles.
    name = _("Die {number}", number=place)
    middle, pitch = _ABOVE + side / 2, (box.width - _NAME_WIDTH) / len(die)
    pen.text(0, middle + _NUMBER.cap_height / 2, name, _NUMBER.shrink_to_fit(name, _NAME_WIDTH - 1))
    for column, label in enumerate(die):
        x = _NAME_WIDTH + (column + 0.5) * pitch
        pen.text(x, _ABOVE - 1.8, label, _NUMBER, "centre")  # still shows once the tile is laid
        pen.rect(Box(x - side / 2, _ABOVE, side, side), stroke=HAIRLINE)
        _draw_face(pen.move_to(x, middle, scale=side / layout.cube.size), layout, label)


def _draw_face(pen: Pen, layout: Layout, label: str) -> None:
    """Draw a label with the very shapes that are in its tile."""
    lettering = layout.lettering
    for shape, left, bottom in lettering.set_label(label):
        outlines = [
            [(left + x, -bottom - y) for x, y in ring]
            for ring in lettering.shapes[shape].to_polygons()
        ]
        pen.path(outlines, fill=RULE)
