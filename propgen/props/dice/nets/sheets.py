"""Draws sheets of paper dice. Numbers stand upright on the page, however their net is turned."""

from collections.abc import Sequence
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.inputs.lessons import Nets
from propgen.paper.document import Document, scale_bar
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK, CUT, FOLD, Colour
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.nets.guide import HIDDEN, guide
from propgen.props.dice.nets.layout import lay_out
from propgen.props.dice.nets.marks import Mark
from propgen.props.dice.nets.options import PaperDiceOptions
from propgen.props.dice.nets.piece import Net, Polyline, bounds, centre
from propgen.tricks.dice import FACES, DiceSet

NUMBER_WIDTH = 0.66  # of a face
TUCK_WIDTH = 0.78


class _Die(NamedTuple):
    mark: Mark
    place: int  # in its set, from 1
    numbers: Sequence[int | None]  # None leaves a face blank


def draw_sheets(
    document: Document,
    sets: Sequence[DiceSet],
    options: PaperDiceOptions,
    words: Nets,
    title: str,
    *,
    unnumbered: bool = False,
) -> None:
    """Each set has the mark of its place in `sets`. Unnumbered faces keep a line to write on."""
    layout = lay_out(options.style, options.size, document.area, len(sets), len(sets[0].dice))
    _check_words_fit(words, options)
    draw_guide = guide(options.style, words, layout.guide)
    lines = "" if options.style == "stickers" else words.lines
    dice = [
        _Die(Mark(number), place, [None] * FACES if unnumbered else die)
        for number, each in enumerate(sets)
        for place, die in enumerate(each.dice, 1)
    ]
    for start in range(0, len(dice), len(layout.pieces)):
        on_sheet = dice[start : start + len(layout.pieces)]
        marks = "–".join(dict.fromkeys(on_sheet[end].mark.letters for end in (0, -1)))
        pen = document.page("" if start else words.title)
        caption = f"{lines}\n{marks} · {options.size:g} mm · {title}"
        scale_bar(pen, document.size, caption, words.scale)
        pen.stamp("guide", layout.guide.inset(-1), draw_guide)
        for piece, die in zip(layout.pieces, on_sheet, strict=False):
            _draw_shape(pen, piece, die.mark.tint if options.colour else None)
            _draw_lettering(pen, piece, die, options.size, words.under)


def _check_words_fit(words: Nets, options: PaperDiceOptions) -> None:
    room = {"scale": 100.0, "lines": 84.0}  # in the footer
    if options.style == "strips":
        room["under"] = TUCK_WIDTH * options.size - 2
    for key, width in room.items():
        if Type(size=SMALLEST).width(getattr(words, key)) > width:
            raise PropgenError(
                "'{key}' under [nets] is too long for its {width:.0f} mm. Shorten it.",
                key=key,
                width=width,
                option="wording",
            )


def _draw_shape(pen: Pen, piece: Net, tint: Colour | None) -> None:
    for part in piece.hidden:
        pen.path([part], fill=HIDDEN)
    for face in piece.faces if tint else ():
        pen.path([face], fill=tint)
    for fold in piece.folds:
        pen.path([fold], stroke=FOLD, closed=False)
    for cut in piece.cuts:
        pen.path([cut], stroke=CUT)


def _draw_lettering(pen: Pen, piece: Net, die: _Die, size: float, under: str) -> None:
    small = _small_type(size)
    for face, number in zip(piece.faces, die.numbers, strict=True):
        _draw_face(pen, face, number, die.mark)
    for at, letter in piece.letters:
        pen.centred(*at, letter, small)
    for at, letter in piece.tucks:
        text = f"{under} {letter}"
        pen.centred(*at, text, small.fitted(text, TUCK_WIDTH * size))
    for at in piece.name_at:
        pen.centred(*at, f"{die.mark.letters}{die.place}", small.bold)


def _draw_face(pen: Pen, face: Polyline, number: int | None, mark: Mark) -> None:
    left, top, right, _ = bounds(face)
    side, (x, y) = right - left, centre(face)
    width = NUMBER_WIDTH * side
    type = Type("sans-bold", 100).fitted("000", width)
    if number is not None:
        pen.centred(x, y, str(number), type)
    # The line shows which way is up: 186 must not be read as 981.
    pen.rect(Box(x - width / 2, y + 0.72 * type.cap_height, width, side / 36), fill=BLACK)
    small = _small_type(side).bold
    mark.draw(pen, left + side / 16, top + side / 16 + small.cap_height / 2, small)


def _small_type(size: float) -> Type:
    return Type(size=max(SMALLEST, min(0.28 * size, 11)))
