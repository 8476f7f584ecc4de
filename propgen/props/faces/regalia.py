"""What the court figures hold, each upright on x = 0."""

from propgen.props.faces.shapes import (
    GOLD,
    LINE,
    MAIN,
    PAPER,
    SECOND,
    Shape,
    both_sides,
    disc,
    lozenge,
    path,
    rosette,
    scattered,
    symmetric,
)


def sword() -> list[Shape]:
    return [
        symmetric("M0,34.8 L1.3,32 L1.3,13 L0,13", PAPER),
        path("M0,32 L0,14"),
        symmetric("M0,12 L0.7,12 L0.7,5 L0,5", GOLD),
        symmetric("M0,13.4 L2.8,13.2 L3.9,14.4 L3.9,11.8 L0,11.4", GOLD),
        disc(1.2, GOLD).moved(0, 4.8),
    ]


def _staff(top: float) -> Shape:
    return symmetric(f"M0,{top} L0.55,{top} L0.55,3 L0,3", GOLD)


def halberd() -> list[Shape]:
    return [
        path(
            "M0,28.6 C-1.6,28.6 -2.6,29.4 -3,31 C-5,28.6 -5,25.4 -3,23 C-2.6,24.6 -1.6,25.4 0,25.4",
            SECOND,
        ),
        path("M0,28.2 L3.8,27 L0,25.8", SECOND),
        _staff(30.5),
        symmetric("M0,35 L1.1,31.4 L0,29.8", PAPER),
    ]


def sceptre() -> list[Shape]:
    return [
        _staff(27),
        symmetric("M0,34.6 C1.2,33.2 1.6,31.6 0.5,30 L0,30", GOLD),
        disc(2.4, SECOND).moved(0, 28),
        *scattered(disc(0.5, GOLD, None), [(-1.4, 28), (0, 28), (1.4, 28)]),
        *scattered(lozenge(3.2, 1.8, GOLD, LINE), [(0, 24.8), (0, 18)]),
    ]


def flower() -> list[Shape]:
    petal = symmetric("M0,0 C2.6,1.8 1.6,3.9 0,3.9", MAIN)
    return [
        _staff(26),
        *both_sides(path("M0.5,16.6 C0.6,19.4 2,20.8 3.8,21.2 C3.8,19 2.6,17.2 0.5,16.6", SECOND)),
        *(shape.moved(0, 28) for shape in [*rosette(petal, 6), disc(1.2, GOLD)]),
    ]


def hand() -> list[Shape]:
    return [
        symmetric("M0,10.8 L1.3,10.8 C2.4,10.8 2.4,6.4 1.3,6.4 L0,6.4", PAPER),
        *scattered(path("M-2,0 L0.7,0"), [(0, 7.5), (0, 8.6), (0, 9.7)]),
    ]
