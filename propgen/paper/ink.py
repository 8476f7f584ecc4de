"""Colours and kinds of line. Everything must still work when copied in black and white."""

from dataclasses import dataclass

Colour = tuple[float, float, float]  # red, green, blue, from 0 to 1


def grey(lightness: float) -> Colour:
    return (lightness, lightness, lightness)


BLACK = grey(0)
MUTED = grey(0.33)  # the palest text that photocopies well
RULE = grey(0.6)
TINT = grey(0.92)
WHITE = grey(1)
RED: Colour = (0.75, 0.05, 0.1)


def adapt_colour_to_copier(colour: Colour) -> Colour:
    """A grey as it is, and any other colour as black or white, since it would copy as a smudge."""
    if len(set(colour)) == 1:
        return colour
    return WHITE if max(colour) + min(colour) > 1 else BLACK


@dataclass(frozen=True)
class Stroke:
    width: float = 0.2
    colour: Colour = BLACK
    dash: tuple[float, ...] = ()


LINE = Stroke()
HAIRLINE = Stroke(0.12, RULE)
CUT = Stroke(0.3)
FOLD = Stroke(0.2, dash=(1.6, 1.2))
