"""The art on a cover: its colours, its pattern of waves, and any picture of the user's own."""

import math
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageOps

from propgen.books.scans.photos import open_picture
from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.paper.ink import Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.shapes import rectangle
from propgen.paper.stock import INCH, Box
from propgen.props.book.typesetting.trade.formats import TradeFormat

CoverColour = Literal["navy", "green", "wine", "black"]

CREAM: Colour = (0.97, 0.94, 0.85)
GOLD: Colour = (0.87, 0.71, 0.39)
GROUNDS: dict[CoverColour, Colour] = {
    "navy": (0.07, 0.16, 0.28),
    "green": (0.07, 0.24, 0.2),
    "wine": (0.34, 0.08, 0.13),
    "black": (0.1, 0.1, 0.11),
}
_RINGS = 5
_ROWS_TO_FULL_STRENGTH = 9
_SHARP, _FINEST = 300, 400  # pixels to the inch: what printers ask for, and the most that is kept
_MOST_CUT = 0.25  # of the picture, that may be cut off without a word


class Artwork(NamedTuple):
    picture: Image.Image
    warnings: list[Message]


def load_artwork(path: Path, format: TradeFormat) -> Artwork:
    """Read a picture, and cut the shape of the front cover out of its middle."""
    whole = _read_in_colour(path)
    width, height = (side / INCH for side in format.front_with_bleed)
    resolution = min(whole.width / width, whole.height / height)
    kept = min(resolution, _FINEST)
    picture = ImageOps.fit(whole, (math.ceil(kept * width), math.ceil(kept * height)))
    warnings = []
    if round(resolution) < _SHARP:
        warnings.append(
            Message(
                "{file} has too few pixels, and may print blurred: {has} make {resolution:.0f} to "
                "the inch on this cover. For {sharp}, give a picture of {needs} or more.",
                file=path.name,
                has=f"{whole.width} x {whole.height}",
                resolution=resolution,
                sharp=_SHARP,
                needs=f"{math.ceil(_SHARP * width)} x {math.ceil(_SHARP * height)}",
            )
        )
    if (cut := 1 - resolution**2 * width * height / (whole.width * whole.height)) > _MOST_CUT:
        warnings.append(
            Message(
                "{file} has another shape than the cover, so {cut:.0%} of it is cut off. Check "
                "that its middle is the part that you want.",
                file=path.name,
                cut=cut,
            )
        )
    return Artwork(picture, warnings)


def _read_in_colour(path: Path) -> Image.Image:
    """Return the picture upright, and on white where it is transparent."""
    try:
        with open_picture(path) as stored:
            picture = ImageOps.exif_transpose(stored)
    except PropgenError as error:
        raise PropgenError(error.message, option="cover_picture") from error
    if picture.mode.startswith("I"):  # 16 bits a pixel
        picture = picture.point(lambda level: level / 256).convert("L")
    paper = Image.new("RGBA", picture.size, "white")
    return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")


def draw_waves(pen: Pen, area: Box, middle: float, radius: float, ground: Colour) -> None:
    """Draw rows of ringed discs, each half hiding the row above, symmetrical about `middle`."""
    reach = Box(0, 0, 0, 0).inset(-radius - 1)
    across = math.ceil(area.width / radius / 2) + 1
    with pen.clip_to(rectangle(area)):
        for row in range(math.ceil(2 * area.height / radius) + 1):
            strength = min(row + 1, _ROWS_TO_FULL_STRENGTH) / _ROWS_TO_FULL_STRENGTH
            wave = partial(_draw_wave, radius=radius, ground=ground, strength=strength)
            for column in range(-across, across):
                x = middle + (2 * column + row % 2) * radius
                if area.x - radius < x < area.right + radius:
                    at = pen.move_to(x, area.y + 0.5 + radius * (1 + row / 2))
                    at.stamp(f"wave_{row}", reach, wave)


def _draw_wave(pen: Pen, radius: float, ground: Colour, strength: float) -> None:
    """Draw one disc. The lower rows have more `strength`, and are brighter."""
    line = _mix_colours(ground, GOLD, 0.45 + 0.55 * strength)
    for ring in range(_RINGS):
        fill = ground if ring % 2 else _mix_colours(ground, CREAM, 0.17 * strength)
        stroke = Stroke(0.22 if ring else 0.45, line)
        pen.circle(0, 0, radius * (1 - ring / (_RINGS + 0.6)), fill=fill, stroke=stroke)


def _mix_colours(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + share * (b - a) for a, b in zip(first, second, strict=True))
    return red, green, blue
