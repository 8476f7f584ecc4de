"""The two backs. Each is the same either way up, and they differ even in black and white."""

from propgen.props.faces.shapes import (
    MAIN,
    PAPER,
    Point,
    Shape,
    disc,
    lozenge,
    mirror,
    panel,
    rosette,
    scatter,
)

_BORDER = 4.0  # mm of white, which hides a reversed card in a spread and a crooked cut


def _make_usual(width: float, height: float) -> list[Shape]:
    """A dark trellis, with a rosette at each end."""
    width, height = width - 2 * _BORDER, height - 2 * _BORDER
    cell, knots = _tile(width - 5, height - 5, 10, 13)
    medallion = _medallion(9.4)
    return [
        panel(width, height, 2, MAIN, None),
        panel(width - 2.4, height - 2.4, 1.2, None, PAPER),
        panel(width - 5, height - 5, 0, None, PAPER),
        *scatter(lozenge(*cell, None, PAPER), knots),
        *scatter(lozenge(cell[0] * 0.36, cell[1] * 0.36, PAPER), knots),
        *(shape.move(0, end * height * 0.235) for end in (-1, 1) for shape in medallion),
        disc(4.6, MAIN, PAPER),
        *rosette(lozenge(1.5, 3.6, PAPER).move(0, 2), 8),
    ]


def _make_odd(width: float, height: float) -> list[Shape]:
    """Spots round one great lozenge, as light as the usual back is dark."""
    width, height = width - 2 * _BORDER, height - 2 * _BORDER
    _, spots = _tile(width - 6, height - 6, 7, 11)
    return [
        panel(width, height, 2, MAIN, None),
        panel(width - 3.6, height - 3.6, 0.8, PAPER, None),
        *scatter(disc(1.7, MAIN, None), spots),
        *(
            lozenge((width - 6) * size, (height - 6) * size, ink)
            for size, ink in [(1, PAPER), (0.93, MAIN), (0.84, PAPER), (0.8, MAIN)]
        ),
        *_medallion(12.3),
    ]


def _make_small(width: float, height: float) -> list[Shape]:
    """A plain back for small diagrams, in which the trellis would blur."""
    width, height = width - 3 * _BORDER, height - 3 * _BORDER
    cell, knots = _tile(width - 6, height - 6, 3, 4)
    knot = lozenge(0.7 * cell[0], 0.7 * cell[1], PAPER)
    return [panel(width, height, 3, MAIN, None), *scatter(knot, knots)]


def _tile(width: float, height: float, across: int, down: int) -> tuple[Point, list[Point]]:
    """Returns the size and the middles of the cells that tile a rectangle."""
    cell = (width / across, height / down)
    return cell, [
        ((column - (across - 1) / 2) * cell[0], (row - (down - 1) / 2) * cell[1])
        for column in range(across)
        for row in range(down)
    ]


def _medallion(radius: float) -> list[Shape]:
    petal = mirror("M0,0.22 C0.17,0.42 0.15,0.6 0,0.76", PAPER, MAIN)
    shapes = [
        disc(1, MAIN, PAPER),
        *rosette(disc(0.04, PAPER, None).move(0, 0.89), 32),
        disc(0.79, None, PAPER),
        *rosette(petal.turn(15), 12),
        *rosette(petal, 12),
        disc(0.16, PAPER, None),
    ]
    return [shape.scale(radius, radius) for shape in shapes]


BACKS = {"usual": _make_usual, "odd": _make_odd, "small": _make_small}
