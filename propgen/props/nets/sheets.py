"""Draws sheets of paper dice. Numbers stand upright on the page, however their net is turned."""

from collections.abc import Sequence

from propgen.inputs.lessons import Nets
from propgen.paper.document import Document, scale_bar
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK, CUT, FOLD
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.nets.guide import HIDDEN, guide
from propgen.props.nets.layout import lay_out
from propgen.props.nets.marks import Mark
from propgen.props.nets.options import PaperDiceOptions
from propgen.props.nets.piece import Path, Piece, bounds, centre
from propgen.tricks.dice import DiceSet

NUMBER_WIDTH = 0.66  # of a face


def draw_sheets(
    document: Document, sets: Sequence[DiceSet], options: PaperDiceOptions, words: Nets, title: str
) -> None:
    """Each set has the mark of its place in `sets`."""
    layout = lay_out(options.style, options.size, document.area, len(sets), len(sets[0].dice))
    draw_guide = guide(options.style, words, layout.guide)
    dice = [
        (Mark(number), place, die)
        for number, each in enumerate(sets)
        for place, die in enumerate(each.dice, 1)
    ]
    for start in range(0, len(dice), len(layout.pieces)):
        on_sheet = dice[start : start + len(layout.pieces)]
        pen = document.page("" if start else words.title)
        marks = "–".join(dict.fromkeys(on_sheet[end][0].letters for end in (0, -1)))
        caption = f"{marks} · {options.size:g} mm · {title}"
        lines = "" if options.style == "stickers" else words.lines
        scale_bar(pen, document.size, f"{lines}\n{caption}", words.scale)
        pen.stamp("guide", layout.guide.inset(-1), draw_guide)
        for piece, (mark, place, die) in zip(layout.pieces, on_sheet, strict=False):
            _draw_piece(pen, piece, mark, options)
            for face, number in zip(piece.faces, die, strict=True):
                _draw_face(pen, face, number, mark)
            for x, y in piece.name_at:
                pen.centred(x, y, f"{mark.letters}{place}", _small_type(options.size).bold)


def _draw_piece(pen: Pen, piece: Piece, mark: Mark, options: PaperDiceOptions) -> None:
    for part in piece.hidden:
        pen.path([part], fill=HIDDEN)
    for face in piece.faces if options.colour else ():
        pen.path([face], fill=mark.tint)
    for fold in piece.folds:
        pen.path([fold], stroke=FOLD, closed=False)
    for cut in piece.cuts:
        pen.path([cut], stroke=CUT)
    for (x, y), letter in piece.letters:
        pen.centred(x, y, letter, _small_type(options.size))


def _draw_face(pen: Pen, face: Path, number: int, mark: Mark) -> None:
    left, top, right, _ = bounds(face)
    side, (x, y) = right - left, centre(face)
    width = NUMBER_WIDTH * side
    type = Type("sans-bold", 100).fitted("000", width)
    pen.centred(x, y, str(number), type)
    # The line shows which way is up: 186 must not be read as 981.
    pen.rect(Box(x - width / 2, y + 0.72 * type.cap_height, width, side / 36), fill=BLACK)
    small = _small_type(side).bold
    mark.draw(pen, left + side / 16, top + side / 16 + small.cap_height / 2, small)


def _small_type(size: float) -> Type:
    return Type(size=max(SMALLEST, min(0.28 * size, 11)))
