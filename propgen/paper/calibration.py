"""A sheet that shows whether a printer scales, and how far its backs miss its fronts."""

from propgen.language import _, format_labelled
from propgen.paper.blocks import Heading, Paragraph, number_paragraphs
from propgen.paper.document import Document
from propgen.paper.flow import draw_in_box
from propgen.paper.fonts import Type
from propgen.paper.ink import LINE, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import PAPERS, Box, PaperName, Sides

_TITLE, _BODY, _FIGURES = Type("sans-bold", 18), Type(size=10.5), Type(size=7)
_RULER = 150
_REACH = 5  # the largest offset that can be read or corrected
_RUNG = 2.6  # from one step of a ladder to the next
_FIRST_RUNG = 12
_LAST_RUNG = _FIRST_RUNG + 4 * _REACH * _RUNG


def draw_calibration_sheet(paper: PaperName, flip: Sides = "duplex-long") -> bytes:
    page = PAPERS[paper]
    document = Document(_("Printer calibration"), page, flip)
    words = Box(30, 16, page.width - 50, 80)
    centre = (page.width / 2, page.height / 2 + 20)

    front = document.start_sheet(_("Calibration: front"))
    draw_in_box(front, words, _write_front(flip))
    _draw_ruler(front.move_to(30, page.height - 30))
    _draw_ruler(front.move_to(14, 70, turn=90), down=-1)
    reach = _LAST_RUNG + 3
    for dx, dy in ((reach, 0), (0, reach)):
        front.move_to(*centre).line(-dx, -dy, dx, dy, Stroke(0.35))

    back = document.start_back(_("Calibration: back"))
    draw_in_box(back, words, _write_back(flip))
    _draw_ladders(back.move_to(*centre))
    return document.finish()


def _write_front(flip: Sides) -> list[Heading | Paragraph]:
    printing = (
        _("Print at 100% on both sides, flipping on the short edge.")
        if flip == "duplex-short"
        else _("Print at 100% on both sides, flipping on the long edge.")
    )
    one_sided = _("With no duplex printer, print this side alone: cards fold over by default.")
    steps = [
        f"{printing} {one_sided}",
        _(
            "Measure both rulers. Each must be {length} mm long. If not, turn off “fit to page” "
            "and check that the paper size matches.",
            length=_RULER,
        ),
        _("Turn over to measure how far the back misses the front."),
    ]
    return [Heading(_("Check your printer"), _TITLE, rule=True), *number_paragraphs(steps, _BODY)]


def _write_back(flip: Sides) -> list[Heading | Paragraph]:
    reading = _(
        "Hold the sheet up to a light, with this side towards you. The cross on the front shows "
        "through. In each ladder, find the tick that lies on a line of the cross, and read its "
        "number."
    )
    blanks = "      ".join(format_labelled(name, "______ mm") for name in _name_offsets())
    flags = f"--sides {flip}  --offset-x ______  --offset-y ______"
    return [
        Heading(_("Measure the duplex offset"), _TITLE, rule=True),
        Paragraph(reading, _BODY),
        Paragraph(_("Give both numbers whenever you print two-sided cards:"), _BODY),
        Paragraph(blanks, _BODY.bold),
        Paragraph(_("At the command line: {flags}", flags=flags), _BODY),
    ]


def _name_offsets() -> tuple[str, str]:
    # Translators: the two corrections for a duplex printer. The web page's fields stay in English.
    return _("Move backs right"), _("Move backs down")


def _draw_ruler(pen: Pen, down: int = 1) -> None:
    pen.line(0, 0, _RULER, 0, LINE)
    for mark in range(_RULER + 1):
        length = 4 if mark % 10 == 0 else 3 if mark % 5 == 0 else 1.8
        pen.line(mark, 0, mark, down * length, Stroke(0.12))
        if mark % 10 == 0:
            pen.write_centred(mark, down * 6, str(mark), _FIGURES)


def _draw_ladders(pen: Pen) -> None:
    """Ticks half a millimetre apart, each on a rung of its own so that its number has room."""
    for rung, halves in enumerate(range(-2 * _REACH, 2 * _REACH + 1)):
        offset, along = halves / 2, _FIRST_RUNG + rung * _RUNG
        label = f"{offset:+g}" if offset else "0"
        pen.line(offset, -along - 1.1, offset, -along + 1.1, LINE)
        pen.text(_REACH + 9, -along + 0.8, label, _FIGURES, "right")
        pen.line(along - 1.1, offset, along + 1.1, offset, LINE)
        pen.move_to(along, _REACH + 9, turn=90).text(0, 0.8, label, _FIGURES, "right")
    right, down = _name_offsets()
    for line, (x_label, y_label) in enumerate([(right, down), ("--offset-x", "--offset-y")]):
        type = _BODY if line else _BODY.bold
        pen.text(-_REACH - 3, -_LAST_RUNG / 2 + 5 * line, x_label, type, "right")
        pen.text(_LAST_RUNG / 2, _REACH + 16 + 5 * line, y_label, type, "centre")
