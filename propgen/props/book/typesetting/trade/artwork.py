"""The user's own picture for a front cover."""

import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from propgen.books.scans.photos import open_picture
from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.paper.stock import INCH
from propgen.props.book.typesetting.trade.cover import measure_picture
from propgen.props.book.typesetting.trade.formats import TradeFormat

_SHARP, _FINEST = 300, 400  # pixels to the inch: what printers ask for, and the most that is kept
_MOST_CUT = 0.25  # of the picture, that may be cut off without a word


class Artwork(NamedTuple):
    picture: Image.Image
    warnings: list[Message]


def load_artwork(path: Path, format: TradeFormat) -> Artwork:
    """Read a picture, and cut the shape of the front cover out of its middle."""
    whole = _read_in_colour(path)
    width, height = (side / INCH for side in measure_picture(format))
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
