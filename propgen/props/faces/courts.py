"""The upper half of each court card, in millimetres from the middle of a poker card."""

from propgen.props.faces.shapes import (
    GOLD,
    HAIR,
    LINE,
    LIPS,
    MAIN,
    PAPER,
    SECOND,
    Ink,
    Shape,
    both_sides,
    disc,
    lozenge,
    mirror,
    panel,
    path,
    pip,
    rosette,
    scatter,
)
from propgen.tricks.cards import SUIT_SIGNS, Card

JACK, QUEEN, KING = 11, 12, 13


def make_court_half(card: Card) -> list[Shape]:
    """Makes the upper half, back to front. Turned about the middle, it is the lower half too."""
    body = {JACK: _make_jack, QUEEN: _make_queen, KING: _make_king}[card.rank]
    usual = {JACK: _make_halberd, QUEEN: _make_flower, KING: _make_sword}[card.rank]
    exceptions = {"KD": _make_halberd, "QS": _make_sceptre, "JS": _make_sceptre, "JD": _make_sword}
    held = [*exceptions.get(str(card), usual)(), *_make_hand()]
    suit = pip(SUIT_SIGNS[card.suit], 10.4).move(-14.7, 29.2)
    return [suit, *_make_cloak(), *body(), *(shape.move(15.6, 0) for shape in held)]


def make_belt_and_frame() -> list[Shape]:
    """Makes the frame, and the belt that hides the join between the two halves."""
    studs = [(side * x, 0) for side in (-1, 1) for x in (6, 9.2, 12.4, 15.6, 18.8)]
    return [
        mirror("M0,1.5 L21,1.5 L21,-1.5 L0,-1.5", GOLD),
        *scatter(lozenge(2.4, 1.7, LINE), studs),
        disc(3.7, PAPER),
        *rosette(lozenge(1.5, 3.1, MAIN).move(0, 1.7), 8),
        disc(0.9, GOLD),
        panel(42, 72, 0, None),
    ]


def _make_cloak() -> list[Shape]:
    return [
        mirror("M0,15.5 L6,15.5 C15,14.5 21,11 21,3 L21,0 L0,0", MAIN),
        *both_sides(
            path("M12,14.1 C14.5,10 15,5 14.6,0 L18,0 C18.4,5 17.6,9.5 15.8,12.3", SECOND),
            path("M13.9,13.3 C16,9.8 16.7,5 16.3,0", stroke=PAPER),
            *scatter(lozenge(1.3, 2, GOLD), [(11.6, 10.6), (12.2, 7.3), (12.2, 4)]),
        ),
    ]


def _make_face() -> list[Shape]:
    return [
        mirror("M0,28 L4.3,28 L4.3,22 C4.3,18.6 2.4,16.4 0,16.4", PAPER),
        *both_sides(
            path("M0.9,23.7 C1.6,24.6 2.8,24.6 3.5,23.7 C2.8,23.1 1.6,23.1 0.9,23.7", PAPER),
            disc(0.5, LINE, None).move(2.2, 23.85),
        ),
        path("M3.6,25.1 C2.8,25.8 1.6,25.7 0.8,25.2"),
        path("M-3.6,25.1 C-2.6,25.9 -0.6,25.9 -0.5,24 L-0.9,21.2 L0,20.8 L0.8,21.2"),
    ]


def _make_lips() -> Shape:
    return mirror("M0,19.5 L0.5,19.8 L1.5,19.2 C1,18.6 0.5,18.4 0,18.4", LIPS, None)


def _make_king() -> list[Shape]:
    ermine = mirror("M0,0.9 L0.5,-0.7 L0,-0.4", LINE, None)
    return [
        mirror("M0,15 L5,15 L5,0 L0,0", SECOND),
        *scatter(mirror("M0,0 L5,3 L5,1.7 L0,-1.3", GOLD), [(0, 9), (0, 6), (0, 3)]),
        *both_sides(
            path("M3.5,16 L8.6,15.6 C10.6,11 10,5 8.4,0 L3.8,0 C5,5 5,11 3.5,16", PAPER),
            *scatter(ermine, [(7.6, 13.2), (6, 10.8), (8.2, 8.4), (6.1, 6), (7.6, 3.4)]),
        ),
        mirror("M0,28 L5.2,28 C6.6,25 6.2,21 7.4,18 L4,15.6 L0,15.6", HAIR),
        *both_sides(disc(1.7, HAIR).move(6.2, 17.4), disc(0.6, PAPER).move(6.2, 17.4)),
        *_make_face(),
        mirror("M0,20 C2,20 3.4,20.4 4.3,22 C5,17 3.4,13 0,10.6", HAIR),
        *both_sides(path("M3,18.4 C3,16.4 2.4,14.8 1.6,13.6"), path("M1.1,17.4 L0.6,13.4")),
        _make_lips().move(0, -0.3),
        *both_sides(path("M0,20.6 C1.6,21 2.4,19.4 4,19.6 C2.8,18.2 1,19 0,19.7", HAIR)),
        mirror("M0,33 C2.6,33 5,31.8 5.4,28 L0,28", MAIN),
        mirror("M0,33.8 L1.8,30.2 L3.7,33.2 L4.4,30.2 L7.2,32.8 L5.4,28 L0,28", GOLD),
        *scatter(disc(0.7, GOLD), [(0, 34.3), (-3.8, 33.7), (3.8, 33.7), (-7.4, 33.2)]),
        disc(0.7, GOLD).move(7.4, 33.2),
        *_make_headband(SECOND),
    ]


def _make_queen() -> list[Shape]:
    pearls = [(0, 12.2), (-1.2, 12.5), (1.2, 12.5), (-2.2, 13.3), (2.2, 13.3)]
    return [
        mirror("M0,29 L5.4,29 C8.6,25 8.4,20 10,14.8 L0,14.8", SECOND),
        mirror("M0,14 L8.6,14 C9.4,9 7.6,5 6,0 L0,0", SECOND),
        *scatter(lozenge(2, 2.6, PAPER), [(-5.9, 7.4), (5.9, 7.4), (-5, 3.8), (5, 3.8)]),
        mirror("M0,10 L3.6,10 L2.4,0 L0,0", PAPER),
        *both_sides(path("M3.3,8 L-2.9,5.4 L2.6,2.8")),
        mirror("M0,15 L9.6,15 C8.6,10.4 4.4,7.8 0,7.6", GOLD),
        *scatter(disc(0.55, MAIN, None), [(0, 8.8), (-3, 9.4), (3, 9.4), (-5.7, 11), (5.7, 11)]),
        mirror("M0,18 L1.9,18 C1.9,15.6 3,15.2 6.2,14.8 C5.4,11.8 3,10.2 0,10", PAPER),
        *scatter(disc(0.55, SECOND, None), pearls),
        *_make_face(),
        _make_lips(),
        *both_sides(
            path(
                "M0,28 C1,26.4 3,26.6 4.1,25 C4.6,22 4.2,19.6 3.2,17.6 C4.6,16 4.2,14 6,12.4 "
                "C8.6,14.6 6.4,17 7,20 C7.4,23 6.6,26 5,28.4",
                HAIR,
            ),
            path("M5.2,25.6 C6.2,22 5,19.6 5.2,17.6 C5.4,16 6.2,15.4 6,14"),
            path("M2.6,29 C2.6,31.2 4,32.4 6.4,32.8 C5.4,31.4 5.4,30 5,28.6", GOLD),
            disc(0.65, PAPER).move(6.5, 33),
        ),
        mirror("M0,33.8 C1,32.6 3.6,31.2 2.4,29 L0,29", GOLD),
        lozenge(1.5, 2.4, MAIN).move(0, 31.1),
        disc(0.65, PAPER).move(0, 34.3),
        *(shape.move(0, 0.9) for shape in _make_headband(MAIN)),
    ]


def _make_jack() -> list[Shape]:
    checks = [(x, y) for x in (-5.4, 5.4) for y in (3.8, 8.2, 12.6)]
    return [
        mirror("M0,15.4 L8.6,15.2 L8.6,0 L0,0", SECOND),
        *scatter(lozenge(4.4, 4.4, PAPER, LINE), checks),
        *scatter(lozenge(1.6, 1.6, MAIN), checks),
        mirror("M0,15 L2,15 L2,0 L0,0", GOLD),
        *scatter(disc(0.6, LINE, None), [(0, 5.6), (0, 8), (0, 10.4)]),
        mirror("M0,28 L5.2,28 C6.4,25 6,22.6 6.6,20.4 L4,18.4 L0,18.4", HAIR),
        mirror("M0,18 L3,18 L7.4,15.2 L4.4,12.2 L2.4,13.8 L0,11.6", PAPER),
        *both_sides(path("M1.2,16.6 L2.4,13.8"), path("M2.4,17.2 L5.8,13.7")),
        *both_sides(disc(1.7, HAIR).move(5.5, 19.8), disc(0.6, PAPER).move(5.7, 19.8)),
        *_make_face(),
        _make_lips(),
        mirror("M0,32 C3,32 6.4,32.6 8,31.2 C8.4,29.6 6.6,28.6 5.2,28 L0,28", MAIN),
        *both_sides(path("M1.6,28.4 L2.2,31.6", stroke=PAPER)),
        *both_sides(path("M4,28.4 L5.6,31.6", stroke=PAPER)),
        path("M-3.4,28.4 C-3.4,33.6 2,36 9.6,34.2 C5,33.2 1,32.6 -3.4,28.4", PAPER),
        path("M-3.4,28.4 C-1.6,32.4 2,34.2 6.4,34.3"),
        *_make_headband(SECOND),
    ]


def _make_headband(ink: Ink) -> list[Shape]:
    return [
        mirror("M0,28.6 L5.5,28.6 L5.3,26.6 L0,26.6", ink),
        *scatter(disc(0.5, GOLD, None), [(x, 27.6) for x in (-4, -2, 0, 2, 4)]),
    ]


# What the figures hold, each upright on x = 0.


def _make_sword() -> list[Shape]:
    return [
        mirror("M0,34.8 L1.3,32 L1.3,13 L0,13", PAPER),
        path("M0,32 L0,14"),
        mirror("M0,12 L0.7,12 L0.7,5 L0,5", GOLD),
        mirror("M0,13.4 L2.8,13.2 L3.9,14.4 L3.9,11.8 L0,11.4", GOLD),
        disc(1.2, GOLD).move(0, 4.8),
    ]


def _make_staff(top: float) -> Shape:
    return mirror(f"M0,{top} L0.55,{top} L0.55,3 L0,3", GOLD)


def _make_halberd() -> list[Shape]:
    return [
        path(
            "M0,28.6 C-1.6,28.6 -2.6,29.4 -3,31 C-5,28.6 -5,25.4 -3,23 C-2.6,24.6 -1.6,25.4 0,25.4",
            SECOND,
        ),
        path("M0,28.2 L3.8,27 L0,25.8", SECOND),
        _make_staff(30.5),
        mirror("M0,35 L1.1,31.4 L0,29.8", PAPER),
    ]


def _make_sceptre() -> list[Shape]:
    return [
        _make_staff(27),
        mirror("M0,34.6 C1.2,33.2 1.6,31.6 0.5,30 L0,30", GOLD),
        disc(2.4, SECOND).move(0, 28),
        *scatter(disc(0.5, GOLD, None), [(-1.4, 28), (0, 28), (1.4, 28)]),
        *scatter(lozenge(3.2, 1.8, GOLD, LINE), [(0, 24.8), (0, 18)]),
    ]


def _make_flower() -> list[Shape]:
    petal = mirror("M0,0 C2.6,1.8 1.6,3.9 0,3.9", MAIN)
    return [
        _make_staff(26),
        *both_sides(path("M0.5,16.6 C0.6,19.4 2,20.8 3.8,21.2 C3.8,19 2.6,17.2 0.5,16.6", SECOND)),
        *(shape.move(0, 28) for shape in [*rosette(petal, 6), disc(1.2, GOLD)]),
    ]


def _make_hand() -> list[Shape]:
    return [
        mirror("M0,10.8 L1.3,10.8 C2.4,10.8 2.4,6.4 1.3,6.4 L0,6.4", PAPER),
        *scatter(path("M-2,0 L0.7,0"), [(0, 7.5), (0, 8.6), (0, 9.7)]),
    ]
