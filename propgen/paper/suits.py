"""The four suit signs as outlines, since none of the fonts has them."""

from propgen.paper.shapes import Contour, map_points, mirror_half

SUIT_LETTERS = {"♣": "C", "♦": "D", "♥": "H", "♠": "S"}
RED_SUITS = "♦♥"
SUIT_ADVANCE = 0.84  # ems of room for a sign in a line of text
SUIT_HEIGHT = 0.76

# The right half of each sign from top to bottom, one unit high and centred on the origin.
_STEM = [(0.045, 0.32, 0.08, 0.43, 0.17, 0.5), (0, 0.5)]
_RIGHT_HALVES: dict[str, Contour] = {
    "♦": [(0, -0.5), (0.11, -0.32, 0.24, -0.15, 0.39, 0), (0.24, 0.15, 0.11, 0.32, 0, 0.5)],
    "♥": [
        (0, -0.26),
        (0.03, -0.4, 0.12, -0.48, 0.24, -0.48),
        (0.38, -0.48, 0.47, -0.37, 0.47, -0.23),
        (0.47, 0.02, 0.17, 0.2, 0, 0.5),
    ],
    "♠": [
        (0, -0.5),
        (0.14, -0.26, 0.44, -0.12, 0.44, 0.11),
        (0.44, 0.24, 0.35, 0.32, 0.24, 0.32),
        (0.15, 0.32, 0.08, 0.27, 0.035, 0.18),
        *_STEM,
    ],
    "♣": [
        (0, -0.5),
        (0.125, -0.5, 0.215, -0.41, 0.215, -0.29),
        (0.215, -0.21, 0.17, -0.14, 0.1, -0.07),
        (0.16, -0.11, 0.21, -0.125, 0.27, -0.125),
        (0.39, -0.125, 0.48, -0.03, 0.48, 0.095),
        (0.48, 0.22, 0.39, 0.315, 0.27, 0.315),
        (0.17, 0.315, 0.09, 0.26, 0.035, 0.15),
        *_STEM,
    ],
}


def trace_suit(sign: str, x: float, y: float, height: float) -> Contour:
    """The outline of ♣, ♦, ♥ or ♠, centred on a point."""
    outline = mirror_half(_RIGHT_HALVES[sign])
    return map_points(outline, lambda right, down: (x + height * right, y + height * down))
