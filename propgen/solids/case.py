"""A case for the dice, with a dovetailed lid that clicks shut and has a slot for a card.

The case lies along the x axis, centred on it, and the lid slides out towards +x. The case prints
as it stands and the lid face down, and nothing on either leans out by more than 45°.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import ceil, hypot, sqrt
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, JoinType, Manifold, OpType

from propgen.solids.mesh_engine import PROUD, SLIVER, loft, union
from propgen.solids.printers import PRINTERS

# All in mm.
PLAY = 0.4  # beside and above each die
_FLOOR, _WALL, _LEDGE = 1.8, 1.6, 1.6  # the wall is outside the groove; the lid rests on the ledge
_CORNER, _CHAMFER = 4.0, 0.8
_LEAST_OPENING = 68.0, 20.8, 10.0  # long and wide enough for the card, and high enough for flutes
_LID, _UNDERCUT, _LID_CORNER = 3.2, 1.2, 2.0
# Each side of the lid ends in a spring, with a notch that a pin in the groove clicks into.
_SPRING_LENGTH, _SPRING_WIDTH, _SLIT = 20.0, 2.8, 0.8
_PIN_RADIUS, _PIN_FROM_END, _CLICK = 1.5, 4.5, 0.35
_SLOT_DEPTH, _SLOT_THROAT = 1.6, 0.5
_LARGEST_SLOT, _CARD_PLAY = (140.0, 50.0), 0.6
LIP = _SLOT_DEPTH - _SLOT_THROAT  # how far each of the slot's edges reaches over the card
_FLUTE_RADIUS, _FLUTE_DEPTH, _FLUTE_PITCH, _PLINTH = 1.5, 0.7, 3.2, 2.6
_ENGRAVING = 0.6

_LONGEST_ROW = 5
_SIDES_OF_A_CIRCLE = 32


class Dimensions(NamedTuple):
    length: float
    width: float
    height: float


@dataclass(frozen=True)
class DiceCase:
    count: int
    size: float
    lid_gap: float

    @property
    def columns(self) -> int:
        """Rows are as even as may be, and no longer than a small bed if that can be helped."""
        bed = PRINTERS["fdm"].bed
        fitting = int((bed.width - 2 * bed.margin - 2 * self._rim) / (self.size + PLAY))
        longest = max(min(_LONGEST_ROW, fitting), ceil(sqrt(self.count)))
        return ceil(self.count / ceil(self.count / longest))

    @property
    def rows(self) -> int:
        return ceil(self.count / self.columns)

    @property
    def outside(self) -> Dimensions:
        length, width, height = self._opening
        return Dimensions(length + 2 * self._rim, width + 2 * self._rim, height + _LID)

    @property
    def card(self) -> tuple[float, float]:
        return self._slot[0] - _UNDERCUT, self._slot[1] - _CARD_PLAY

    @cached_property
    def body(self) -> Manifold:
        ledge = self._opening.height
        groove = self._make_dovetail(self._side_gap) - self._make_pins(0)
        well = self._well.extrude(self.size + PLAY + PROUD)
        cuts = [groove, well.translate((0, 0, ledge - self.size - PLAY)), *self._make_flutes()]
        return _cut(self._blank, cuts)

    @cached_property
    def lid(self) -> Manifold:
        """The lid where it lies when shut."""
        top = self.outside.height
        pattern = self._draw_pattern().extrude(2 * _ENGRAVING).translate((0, 0, top - _ENGRAVING))
        slits = self._draw_stripes(_SPRING_LENGTH).extrude(top + PROUD)
        cuts = [pattern, slits, self._make_pins(self._side_gap), self._make_card_slot()]
        return _cut(self._blank ^ self._make_dovetail(0), cuts)

    @property
    def lid_face_down(self) -> Manifold:
        return self.lid.rotate((180, 0, 0)).translate((0, 0, self.outside.height))

    @property
    def places(self) -> list[tuple[float, float, float]]:
        """The middle of each die's underside."""
        pitch, floor = self.size + PLAY, self._opening.height - self.size - PLAY
        cells = (divmod(number, self.columns) for number in range(self.count))
        return [
            ((column - (self.columns - 1) / 2) * pitch, ((self.rows - 1) / 2 - row) * pitch, floor)
            for row, column in cells
        ]

    @property
    def _opening(self) -> Dimensions:
        """The length and width that the lid spans, and the height of the ledge."""
        pitch = self.size + PLAY
        needed = self.columns * pitch + PLAY, self.rows * pitch + PLAY, _FLOOR + pitch
        return Dimensions(*map(max, needed, _LEAST_OPENING))

    @property
    def _side_gap(self) -> float:
        """The level gap beside the lid, which makes `lid_gap` square to the dovetail's slope."""
        return self.lid_gap * hypot(_LID, _UNDERCUT) / _LID

    @property
    def _rim(self) -> float:
        return _LEDGE + self._side_gap + _WALL

    @property
    def _tip(self) -> float:
        """The x of the lid's leading end."""
        return -self._opening.length / 2 - _LEDGE

    @property
    def _lid_width(self) -> float:
        return self._opening.width + 2 * _LEDGE

    @property
    def _panel(self) -> float:
        """The lid's width between its two stripes."""
        return self._lid_width - 2 * (_SPRING_WIDTH + _SLIT)

    @property
    def _slot(self) -> tuple[float, float]:
        length, width = map(min, (self._opening.length, self._panel - 2 * _SLIT), _LARGEST_SLOT)
        return length, width

    @cached_property
    def _blank(self) -> Manifold:
        length, width, top = self.outside
        plan = _draw_oblong(-length / 2, length, width, _CORNER)
        edge = plan.offset(-_CHAMFER)
        return loft([(edge, 0), (plan, _CHAMFER), (plan, top - _CHAMFER), (edge, top)])

    @property
    def _well(self) -> CrossSection:
        """The hollow for the dice. A spare place stays solid, so that no die can wander."""
        cell = CrossSection.square((self.size + 2 * PLAY,) * 2, center=True)
        return _merge([cell.translate(place[:2]) for place in self.places]).simplify(SLIVER)

    def _make_dovetail(self, gap: float) -> Manifold:
        """Return the lid's path, with this gap round it. It runs past the top and the open end."""
        length = self.outside.length + 2 * _CORNER
        outline = _draw_oblong(self._tip, length, self._lid_width, _LID_CORNER)
        ledge, past_top = self._opening.height, 1.25
        bottom, top = (
            outline.offset(gap - inset, JoinType.Miter) for inset in (0, past_top * _UNDERCUT)
        )
        return loft([(bottom, ledge), (top, ledge + past_top * _LID)])

    def _make_pins(self, gap: float) -> Manifold:
        """Return two pins that lean with the groove, and reach into the path of the springs."""
        circle = CrossSection.circle(_PIN_RADIUS + gap, _SIDES_OF_A_CIRCLE)
        x, y = self._tip + _PIN_FROM_END, self._lid_width / 2 + _PIN_RADIUS - _CLICK
        pin = loft(
            (circle.translate((x, y - rise * _UNDERCUT)), self._opening.height + rise * _LID)
            for rise in (-0.5, 1.5)
        )
        return pin + pin.mirror((0, 1, 0))

    def _make_card_slot(self) -> Manifold:
        """Return the slot. The case's wall covers its open end once the lid is shut."""
        (length, width), ledge = self._slot, self._opening.height
        card = _draw_oblong(self._tip - 2 * _LID, length + 2 * _LID, width)
        lips = card.offset(-LIP - PROUD, JoinType.Miter)
        return loft([(lips, ledge - PROUD), (card, ledge + LIP), (card, ledge + _SLOT_DEPTH)])

    def _make_flutes(self) -> Iterator[Manifold]:
        """Yield the grooves down all four walls. Each ends in a cone, which needs no support."""
        length, width, _ = self.outside
        low, high = _PLINTH - _FLUTE_DEPTH, self._opening.height - _WALL + _FLUTE_DEPTH
        taper = 1.1 * _FLUTE_RADIUS
        wide, point = (CrossSection.circle(r, _SIDES_OF_A_CIRCLE) for r in (_FLUTE_RADIUS, 0.1))
        flute = loft([(point, low), (wide, low + taper), (wide, high - taper), (point, high)])
        for turn, along, across in ((0, length, width), (90, width, length)):
            count = int((along - 2 * _CORNER) / _FLUTE_PITCH)
            for x in (np.arange(count) - (count - 1) / 2) * _FLUTE_PITCH:
                in_wall = flute.translate((x, across / 2 + _FLUTE_RADIUS - _FLUTE_DEPTH, 0))
                yield from (in_wall.rotate((0, 0, turn + half)) for half in (0, 180))

    def _draw_stripes(self, length: float) -> CrossSection:
        """Draw two lines from the lid's leading end. Cut right through, they free its springs."""
        stripe = _draw_oblong(self._tip - PROUD, length + PROUD, _SLIT)
        return _merge([stripe.translate((0, side * (self._panel + _SLIT) / 2)) for side in (-1, 1)])

    def _draw_pattern(self) -> CrossSection:
        """Draw lozenges between the stripes, and chevrons that give the thumb a grip."""
        length = self.outside.length
        height = min(self._panel - 4, length / 5)

        def draw_lozenge(scale: float) -> CrossSection:
            corners = np.array([(0.9, 0), (0, 0.5), (-0.9, 0), (0, -0.5)])
            return CrossSection([corners * scale * height])

        def trace(shape: CrossSection) -> CrossSection:
            return shape - shape.offset(-_SLIT, JoinType.Miter, 4)

        parts = [self._draw_stripes(2 * length), trace(draw_lozenge(1)), trace(draw_lozenge(0.55))]
        for side in (-1, 1):
            parts.append(trace(draw_lozenge(0.45)).translate((side * 1.45 * height, 0)))
            chevron = [(0, 0), (-2, 4), (-3, 4), (-1, 0), (-3, -4), (-2, -4)]
            grip = CrossSection([np.array(chevron, float)]).rotate(90 - side * 90)
            parts += [grip.translate((side * (length / 2 - back), 0)) for back in (6, 8.4, 10.8)]
        return _merge(parts)


def _draw_oblong(left: float, length: float, width: float, corner: float = 0) -> CrossSection:
    """Draw an oblong that is centred on the x axis."""
    inner = CrossSection.square((length - 2 * corner, width - 2 * corner))
    inner = inner.translate((left + corner, corner - width / 2))
    return inner.offset(corner, quality=_SIDES_OF_A_CIRCLE) if corner else inner


def _merge(shapes: list[CrossSection]) -> CrossSection:
    return CrossSection.batch_boolean(shapes, OpType.Add)


def _cut(solid: Manifold, cutters: list[Manifold]) -> Manifold:
    return (solid - union(cutters)).simplify(SLIVER)
