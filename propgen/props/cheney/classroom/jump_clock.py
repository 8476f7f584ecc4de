"""The rank clock, large enough to count on, with the hops of one jump drawn round it."""

import math

from propgen.paper.flow import draw_strips, height_of, strips_of
from propgen.paper.fonts import Type
from propgen.paper.ink import RED, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.cheney.clock import RankClock
from propgen.props.lesson.figures import Diagram
from propgen.tricks.cheney.classic import CLOCK

_RADIUS = 21.0
_HOP, _HOP_ROOM = 4.5, 9.0
_STROKE, _COUNT = Stroke(0.5, RED), Type("sans-bold", 11, RED)


def jump_clock(rank: int = CLOCK, jump: int = 0) -> Diagram:
    reach = _RADIUS + (_HOP_ROOM if jump else 0)

    def draw(pen: Pen) -> None:
        face = strips_of([RankClock()], 2 * _RADIUS, scale=_RADIUS)  # as large as it has room for
        draw_strips(pen, Box(reach - _RADIUS, reach - height_of(face) / 2, 0, 0), face)
        middle = pen.moved(reach, reach)
        for hop in range(jump):
            start, end = rank + hop, rank + hop + 1
            crest = (*_at(start + 0.1, _RADIUS + _HOP), *_at(end - 0.1, _RADIUS + _HOP))
            curve = [_at(start, _RADIUS), (*crest, *_at(end, _RADIUS))]
            middle.path([curve], stroke=_STROKE, closed=False)
            middle.centred(*_at(start + 0.5, _RADIUS + 6), str(hop + 1), _COUNT)

    return Diagram(2 * reach, 2 * reach, draw)


def _at(rank: float, radius: float) -> tuple[float, float]:
    angle = math.tau * rank / CLOCK
    return radius * math.sin(angle), -radius * math.cos(angle)
