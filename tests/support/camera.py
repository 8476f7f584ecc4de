"""A seeded phone camera, held over an open book that does not lie flat.

Each pixel's ray is followed to the curved paper or the table. Lengths are in page widths: x runs
across the book from its spine, y down it from its middle, and z up from the table.
"""

import math
import random
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from scipy.ndimage import map_coordinates

FOCAL_LENGTH = 0.8  # times the picture's long side
TABLES = ("plain", "wood", "checks", "stripes", "dots")
COARSE = 8  # rays are followed for every eighth pixel


@dataclass(frozen=True)
class Shot:
    seed: int = 0
    view: str = "page"  # with a strip of the facing one; or "spread", or the page's "top"
    pixels: int = 2000  # the long side
    room: float = 1.15  # how much wider the view is than what it is of
    bulge: float = 0.08  # how high the pages rise from the spine
    twist: float = 0  # how much more they rise at the foot
    tilt: tuple[float, float, float] = (8, 0, 2)  # degrees: nod, turn and roll
    shadow: float = 0.4  # in the gutter
    show_through: float = 0.1
    is_paper_thin: bool = False  # so that the back shows through sharply, behind the same lines
    table: str = "wood"
    thumb: bool = False
    blur: float = 0.7  # pixels
    noise: float = 3  # greys
    glare: float | None = None  # how far down the page a lamp is reflected, from 0 to 1
    aim: tuple[float, float] = (0, 0)  # away from the middle of what it is of

    @classmethod
    def seeded(cls, seed, *, may_show_top_only, **fixed):
        dice = random.Random(seed)
        view = dice.choice(
            ("page", "page", "page", "spread", "top" if may_show_top_only else "page")
        )
        shot = cls(
            seed=seed,
            view=view,
            pixels=2600 if view == "spread" else dice.choice((2000, 2400)),
            room=dice.uniform(1.1, 1.35),
            bulge=dice.uniform(0.03, 0.14),
            twist=dice.uniform(-0.4, 0.4),
            tilt=(dice.uniform(-6, 18), dice.uniform(-9, 9), dice.uniform(-6, 6)),
            shadow=dice.uniform(0.15, 0.6),
            show_through=dice.uniform(0.03, 0.18),
            table=dice.choice(TABLES),
            thumb=dice.random() < 0.4,
            blur=dice.uniform(0.5, 1.3),
            noise=dice.uniform(1, 5),
            aim=(dice.uniform(-0.03, 0.03), dice.uniform(-0.03, 0.03)),
        )
        return replace(shot, **{"is_paper_thin": dice.random() < 0.2, **fixed})


def photograph_book(folder, book, pages, **fixed):
    """A folder with a photo of each page, each from a new angle, named as a phone would."""
    folder.mkdir(exist_ok=True)
    for page in pages:
        shot = Shot.seeded(1000 * book.seed + page, may_show_top_only=book.folio == "head", **fixed)
        photograph(book, page, shot).save(folder / f"IMG_{4100 + page}.jpg", quality=85)
    return folder


def photograph(book, page, shot):
    """A picture of this page of a PaperBook."""
    chance, side = np.random.default_rng(shot.seed), 1 if page % 2 else -1
    tall = book.height / book.width
    size = (shot.pixels * 3 // 4, shot.pixels)[:: 1 if shot.view == "page" else -1]
    eye, rays = _rays(shot, size, side, tall)
    along, down, slope = _on_paper(shot, eye, rays)
    light = 1 - shot.shadow * np.exp(-abs(along) / 0.07) * (abs(along) < 1)
    light *= 1 - 0.15 * abs(slope) + chance.uniform(-0.12, 0.12) * along
    light *= 1 + chance.uniform(-0.15, 0.15) * down
    along, down, light = (_enlarged(field, size) for field in (along, down, light))

    spread = _spread(book, page, shot, chance)
    rows, columns = (down / tall + 0.5) * spread.shape[0], (along + 1) / 2 * spread.shape[1]
    greys = map_coordinates(spread, (rows, columns), order=1) * chance.uniform(0.68, 0.85)
    x, y = (_enlarged(eye[n] - eye[2] * rays[n] / rays[2], size) for n in (0, 1))
    other_leaves = 150 + 35 * np.sin(along * 900)
    beside = np.where(
        (abs(along) < 1.03) & (abs(down) < tall / 2), other_leaves, _table(shot, x, y)
    )
    greys = np.where((abs(along) < 1) & (abs(down) < tall / 2), greys, beside) * light
    if shot.glare is not None:
        away = (along - side * 0.5) ** 2 + 3 * (down - (shot.glare - 0.5) * tall) ** 2
        greys += 420 * np.exp(-away / 0.03)
    picture = Image.fromarray(greys.clip(0, 255).astype(np.uint8))
    greys = np.asarray(picture.filter(ImageFilter.GaussianBlur(shot.blur)), np.float32)
    greys = greys + shot.noise * chance.standard_normal(greys.shape, np.float32)
    return Image.fromarray(greys.clip(0, 255).astype(np.uint8))


def _rays(shot, size, side, tall):
    """Where the lens is, and the direction of each pixel from it."""
    middle, wide, high = {
        "page": ((0.45 * side, 0), 1.1, tall),
        "spread": ((0, 0), 2, tall),
        "top": ((0.47 * side, 0.33 - tall / 2), 1, 0.7),
    }[shot.view]
    focus = FOCAL_LENGTH * max(size)
    distance = shot.room * focus * max(wide / size[0], high / size[1])
    turn = np.eye(3)
    for degrees, (a, b) in zip(shot.tilt, ((1, 2), (0, 2), (0, 1)), strict=True):
        step, cos, sin = np.eye(3), math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        step[[a, a, b, b], [a, b, a, b]] = cos, sin, -sin, cos
        turn = turn @ step
    x, y = np.meshgrid(*(np.linspace(-n / 2, n / 2, n // COARSE) / focus for n in size))
    target = np.array([middle[0] + shot.aim[0], middle[1] + shot.aim[1], shot.bulge])
    return target + distance * turn[:, 2], np.tensordot(turn, [x, y, -np.ones_like(x)], 1)


def _on_paper(shot, eye, rays):
    """Where each ray meets the paper, measured along it, and how steep the paper is there."""
    across = np.linspace(0, 4, 2000)
    profile = shot.bulge * (1 - np.exp(-across / 0.13)) * (1 - 0.5 * across.clip(0, 1) ** 2)
    steepness = np.gradient(profile, across)
    length = np.cumsum(np.hypot(1, steepness)) * across[1]
    z = np.zeros(rays.shape[1:])
    for _ in range(15):
        x, y = (eye[n] + (z - eye[2]) * rays[n] / rays[2] for n in (0, 1))
        z = (z + np.interp(abs(x), across, profile) * (1 + shot.twist * y)) / 2
    return np.sign(x) * np.interp(abs(x), across, length), y, np.interp(abs(x), across, steepness)


def _enlarged(field, size):
    return np.asarray(Image.fromarray(field.astype(np.float32)).resize(size, Image.BILINEAR))


def _spread(book, page, shot, chance):
    """Both pages, with what shows through from their backs, and a thumb on the outer margin."""
    left, scale = page - page % 2, 0.7 * shot.pixels / book.width
    front = np.hstack([book.picture(number, scale) for number in (left, left + 1)])
    back_scale = scale if shot.is_paper_thin else scale / 4
    back = np.hstack([book.picture(number, back_scale)[:, ::-1] for number in (left - 1, left + 2)])
    behind = 1 - _enlarged(back, front.shape[::-1]) / 255
    greys = (35 + front * np.float32(220 / 255)) * (1 - 1.5 * shot.show_through * behind)
    picture = Image.fromarray(greys)
    if shot.thumb:
        x, y = picture.width * (page % 2), picture.height * chance.uniform(0.1, 0.85)
        for reach, grey in ((0.85, 90), (0.78, 165), (0.45, 130), (0.42, 200)):
            wide, high = reach * book.outer * scale, reach * 36 * scale
            ImageDraw.Draw(picture).ellipse((x - wide, y - high, x + wide, y + high), grey)
    return np.asarray(picture)


def _table(shot, x, y):
    dice = random.Random(shot.seed)
    angle, fineness = dice.uniform(0, math.pi), dice.uniform(60, 220)
    grey = dice.uniform(70, 190)
    u = fineness * (x * math.cos(angle) + y * math.sin(angle))
    v = fineness * (y * math.cos(angle) - x * math.sin(angle))
    match shot.table:
        case "wood":
            pattern = 0.4 * np.sin(2 * u + 4 * np.sin(v / 9) + 5 * np.sin(u / 3.7))
        case "checks":
            pattern = np.sign(np.sin(u) * np.sin(v))
        case "stripes":
            pattern = np.sign(np.sin(u))
        case "dots":
            pattern = np.where(np.sin(u) + np.sin(v) > 1.1, -1.3, 0.6)
        case _:
            pattern = 0
    return grey * (1 + 0.45 * pattern)
