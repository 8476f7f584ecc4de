"""A small copy of a picture, turned so that its lines run across it, on which to find its pages."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from propgen.books.scans.engine import MOST_PIXELS, USUAL_PIXELS, load_engine
from propgen.books.scans.flattening import lighting
from propgen.books.scans.flattening.arrays import (
    Array,
    Patches,
    bridge,
    convolve,
    count_nearby,
    resize,
    shrink,
    spread,
)
from propgen.books.scans.flattening.bend import find_ridges

X_HEIGHT = 5  # in a sketch's pixels
SMALL_TYPE, AMPLE_TYPE = 13, 18  # x-heights, in the picture's pixels
USUAL_MAP, LARGEST_MAP = 672, 1150  # the long side of the map in which text is looked for
MAP_X_HEIGHT = 4.2  # the least x-height, in that map, at which text is found well
WAVERING = 0.4  # of what the model marks; the edges of lines alone make a fifth
LIKELY_TEXT = 0.2
CLUTTERED = 0.08  # the share of the ground by a patch of text that has other ink on it
SURROUNDED = 0.6  # the share of the patch's rim that is so cluttered

PictureAt = Callable[[int], Image.Image]  # gives the picture about so many pixels long, at most


@dataclass(frozen=True)
class Survey:
    """What a picture holds, whichever way up it is."""

    darkness: Array
    paper: Array  # this and the next are smaller than the picture
    text: Array
    of_print: float  # how dark the letters are
    x_height: float
    angle: float  # of its lines, in degrees clockwise


def survey_picture(picture_at: PictureAt) -> Survey | None:
    """Find the picture's text, if it has any. Small type is looked at again, more closely."""
    picture = picture_at(USUAL_PIXELS)
    text_map = load_engine().map_text(picture, USUAL_MAP)
    darkness, paper = lighting.part_ink_from_paper(picture)
    found = _survey(darkness, paper, text_map)
    map_pixels = LARGEST_MAP
    if found and not _is_wavering(text_map):
        map_pixels = min(LARGEST_MAP, round(MAP_X_HEIGHT * max(picture.size) / found.x_height))
    if map_pixels > 1.15 * USUAL_MAP:
        evenly_lit = Image.fromarray(255 - darkness) if found else picture
        text_map = load_engine().map_text(evenly_lit, map_pixels)
        found = _survey(darkness, paper, text_map)
    if found and found.x_height < SMALL_TYPE:
        pixels = round(AMPLE_TYPE * max(picture.size) / found.x_height)
        closer = picture_at(min(MOST_PIXELS, pixels))
        if closer.size != picture.size:
            return _survey(*lighting.part_ink_from_paper(closer), text_map)
    return found


def _survey(darkness: Array, paper: Array, text_map: Array) -> Survey | None:
    text, angle = text_map > LIKELY_TEXT, _measure_angle(text_map)
    near_text = resize(spread(text, 2, 2), like=darkness)
    of_print = lighting.measure_print(darkness, near_text)
    upright = (darkness, near_text) if abs(angle) < 45 else (darkness.T, near_text.T)
    x_height = lighting.measure_x_height(*upright, of_print)
    return Survey(darkness, paper, text, of_print, x_height, angle) if x_height else None


def _is_wavering(text_map: Array) -> bool:
    """Whether the model is in two minds over much of the text, and so has missed some."""
    marked = text_map[text_map > 0.05]
    return bool((marked < 0.6).sum() > WAVERING * marked.size)


def _measure_angle(text: Array) -> float:
    """The angle at which the lines run, in degrees clockwise."""
    slope, smooth = np.array([-1, 0, 1]), np.array([3, 10, 3])  # Scharr's weights
    across, down = convolve(text, slope, smooth), convolve(text, smooth, slope)
    doubled = math.atan2(-2 * (across * down).sum(), (down**2 - across**2).sum())
    return math.degrees(doubled / 2)


class Sketch:
    """Its layers all have one size. `darkness` is 1 for print, and `text` covers the lines."""

    def __init__(self, found: Survey, angle: float) -> None:
        height, width = found.darkness.shape
        self.scale = min(1, X_HEIGHT / found.x_height)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        turn = self.scale * np.array([[cos, sin, 0], [-sin, cos, 0]])
        corners = np.array([[0, 0], [width, 0], [0, height], [width, height]]) @ turn[:, :2].T
        turn[:, 2] = X_HEIGHT - corners.min(axis=0)
        self.to_picture = np.linalg.inv([*turn, (0, 0, 1)])[:2]
        self.picture_size = tuple((np.ptp(corners, axis=0) / self.scale).tolist())
        size = (np.ptp(corners, axis=0) + 2 * X_HEIGHT).astype(int).tolist()

        def draw(layer: Array, how: Image.Resampling, beyond: int = 0) -> Array:
            picture = Image.fromarray(layer)
            shrunk = (max(1, round(width * self.scale)), max(1, round(height * self.scale)))
            if picture.width > shrunk[0]:
                picture = picture.resize(shrunk, Image.Resampling.BOX)
            to_layer = self.to_picture * [[picture.width / width], [picture.height / height]]
            affine = (Image.Transform.AFFINE, to_layer.ravel().tolist())
            return np.asarray(picture.transform(size, *affine, how, fillcolor=beyond))

        quick, smooth = Image.Resampling.NEAREST, Image.Resampling.BILINEAR
        self.paper = draw(found.paper, quick, beyond=int(np.median(found.paper[::8, ::8])))
        self.in_frame = draw(np.full((1, 1), 255, np.uint8), quick) > 127
        darkness = draw(found.darkness, smooth) / np.float32(found.of_print)
        self.creases = _find_creases(darkness)
        self.darkness = darkness - self.creases
        text = draw(255 * found.text.view(np.uint8), smooth) > 127
        text = _complete_lines(text, self.darkness)
        self.text = _remove_clutter(text, self.darkness > lighting.SHOW_THROUGH)
        self.ink = spread(self.text, X_HEIGHT, X_HEIGHT / 2) & (self.darkness > 0.3)


def _find_creases(darkness: Array) -> Array:
    """The darkness that runs down past several lines, as at a spine, an edge or a rule."""
    reach = 7 * X_HEIGHT // 2
    upright = spread(shrink(spread(darkness, 1, 0), 0, reach), 0, reach)
    return np.asarray(np.minimum(darkness, upright))


def _complete_lines(text: Array, darkness: Array) -> Array:
    """Follow each line by its ink, as the model loses one where it dives into the gutter."""
    smear, is_ridge = find_ridges(darkness, X_HEIGHT)
    if not (is_ridge & text).any():
        return text
    ridges = Patches(is_ridge & (smear > 0.6 * np.median(smear[is_ridge & text])))
    lines = ridges.paint(ridges.add_up(text) > 0.2 * ridges.area)
    is_inked = bridge(darkness > lighting.SHOW_THROUGH, X_HEIGHT, 0)
    return np.asarray(text | spread(lines & is_inked, 0, 1))


def _remove_clutter(text: Array, ink: Array) -> Array:
    """Keep the text that stands on bare paper, unlike what passes for text in a tablecloth."""
    text = bridge(bridge(text, 0, 3 * X_HEIGHT), 1.5 * X_HEIGHT, 0)
    blocks, side = Patches(text), 8 * X_HEIGHT
    lines = blocks.paint(blocks.width > 4 * X_HEIGHT)  # dots that pass for text are clutter too
    ground = ~spread(lines, 1.5 * X_HEIGHT, 1.2 * X_HEIGHT)
    inked, in_all = count_nearby(ink & ground, side), count_nearby(ground, side)
    rim = text & spread(~text, 1, 1) & (in_all > side**2 // 20)
    by_clutter = rim & (inked > np.float32(CLUTTERED) * in_all)
    return blocks.paint(blocks.add_up(by_clutter) <= SURROUNDED * blocks.add_up(rim))
