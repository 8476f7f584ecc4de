"""Sheets of paper dice: their options, and the drawing of them."""

from collections.abc import Sequence
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.framework.options import Length, SetOptions, option
from propgen.inputs.lessons.dice import Nets
from propgen.language import number
from propgen.paper.document import Document
from propgen.paper.flow import split_up
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import CUT, FOLD, Colour
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.nets.guide import HIDDEN, make_guide
from propgen.props.dice.nets.layout import CLOSE, Spacing, lay_out
from propgen.props.dice.nets.lettering import TUCK_WIDTH, Mark, PaperDie, draw_labels, draw_numbers
from propgen.props.dice.nets.piece import Net
from propgen.props.dice.nets.styles import MACHINE_STYLES, STYLES, StyleName
from propgen.props.lesson.options import WordingOptions
from propgen.tricks.dice import FACES, DiceSet


class PaperDiceOptions(SetOptions, WordingOptions):
    """The options that `dice net` and `dice lesson` share."""

    size: Length = option(30, "The length of a die's edge.")
    style: StyleName = option(
        "glue", "Nets with tabs to glue, strips to plait with no glue, or stickers for blank cubes."
    )
    colour: bool = option(False, "Tint each set, as well as marking it.", rare=True)


class NetSheet(NamedTuple):
    dice: list[tuple[Net, PaperDie]]
    guide: Box


def draw_sheets(
    document: Document,
    sets: Sequence[DiceSet],
    options: PaperDiceOptions,
    words: Nets,
    title: str,
    *,
    unnumbered: bool = False,
    by_machine: bool = False,
    spacing: Spacing = CLOSE,
    keeps_sets_apart: bool = False,
) -> list[NetSheet]:
    """Draws the sets' dice, each set with the mark of its place in `sets`.

    unnumbered: the faces have only a line to write on.
    keeps_sets_apart: each set starts a new sheet, so that no two groups have to share one.
    """
    style = (MACHINE_STYLES if by_machine else STYLES)[options.style]
    in_a_run, per_set = 1 if keeps_sets_apart else len(sets), len(sets[0].dice)
    layout = lay_out(style, options.size, document.area, in_a_run, per_set, spacing)
    _check_words_fit(words, options)
    draw_guide = make_guide(options.style, words, layout.guide, layout.spacing.caption)
    lines = "" if options.style == "stickers" else words.lines
    dice = [
        PaperDie(Mark(index), place, [None] * FACES if unnumbered else die)
        for index, each in enumerate(sets)
        for place, die in enumerate(each.dice, 1)
    ]
    sheets = [
        NetSheet(list(zip(layout.pieces, sheetful, strict=False)), layout.guide)
        for run in split_up(dice, in_a_run * per_set)  # each run of dice starts a new sheet
        for sheetful in split_up(run, len(layout.pieces))
    ]
    for sheet in sheets:
        first, last = (die.mark.letters for _, die in (sheet.dice[0], sheet.dice[-1]))
        marks = first if first == last else f"{first}–{last}"
        caption = f"{lines}\n{marks} · {number(options.size)} mm · {title}"
        pen = document.start_sheet(caption, words.title if sheet is sheets[0] else "", words.scale)
        # A document may hold sheets of several layouts.
        name = f"guide-{style.name}-{sheet.guide.y:.0f}-{sheet.guide.width:.0f}"
        pen.stamp(name, sheet.guide.inset(-1), draw_guide)
        for piece, die in sheet.dice:
            _draw_shape(pen, piece, die.mark.tint if options.colour else None)
            draw_numbers(pen, piece, die)
            draw_labels(pen, piece, die, options.size, words.under)
    return sheets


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
