"""A sheet of paper dice as an SVG for a cutting machine or a laser.

Programs guess 72 or 96 pixels to the inch, so the size is in millimetres and a square shows
whether it held. Each job has a named group and a colour, since some programs keep only one.
"""

from collections import defaultdict

from propgen.paper.fonts import Type
from propgen.paper.stock import Box, Size
from propgen.props.dice.nets.lettering import draw_labels, draw_numbers
from propgen.props.dice.nets.sheets import NetSheet
from propgen.props.dice.nets.svg_pen import SvgPen

CHECK_SQUARE = 20  # mm

# In the order of work: a piece that is cut free may shift.
_GROUPS = {
    "numbers": 'fill="#000000" stroke="none"',
    "labels": 'fill="#FF8000" stroke="none"',  # too small for many pens, and easily left out
    "scores": 'fill="none" stroke="#0000FF" stroke-width="0.1"',
    "cuts": 'fill="none" stroke="#FF0000" stroke-width="0.1"',
    "size-check": 'fill="none" stroke="#00A000" stroke-width="0.1"',
}


def make_cut_file(sheet: NetSheet, page: Size, size: float, under: str) -> bytes:
    """Makes the SVG, with each piece where the PDF has it and the square in the guide's place."""
    pens: dict[str, SvgPen] = defaultdict(SvgPen)
    for piece, die in sheet.dice:
        draw_numbers(pens["numbers"], piece, die)
        draw_labels(pens["labels"], piece, die, size, under)
        for fold in piece.folds:
            pens["scores"].path([fold], closed=False)
        for cut in piece.cuts:
            pens["cuts"].path([cut])
    square = Box(sheet.guide.x, sheet.guide.y, CHECK_SQUARE, CHECK_SQUARE)
    pens["size-check"].rect(square)
    pens["size-check"].write_centred(*square.centre, f"{CHECK_SQUARE} mm", Type("sans-bold", 14))

    width, height = f"{page.width:g}", f"{page.height:g}"
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}">',
    ]
    for name, paint in _GROUPS.items():
        if name in pens:
            # Not every importer lets a path inherit from its group.
            paths = (f'<path {paint} d="{path}"/>' for path in pens[name].paths)
            lines += [f'<g id="{name}" {paint}>', *paths, "</g>"]
    return "\n".join([*lines, "</svg>", ""]).encode()
