"""A small copy of a picture, turned so that its lines run across it, on which to find its pages."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image

from propgen.books.scans.engine import MOST_PIXELS, USUAL_PIXELS, engine
from propgen.books.scans.flattening import lighting
from propgen.books.scans.flattening.arrays import (
    Array,
    bridge,
    convolve,
    find_share_nearby,
    patches,
    resize,
    shrink,
    spread,
)
from propgen.books.scans.flattening.bend import ridges_of

X_HEIGHT = 5  # in a sketch's pixels
SMALL_TYPE, AMPLE_TYPE = 13, 18  # x-heights, in the picture's pixels
USUAL_MAP, LARGEST_MAP = 672, 1150  # the long side of the map in which text is looked for
MAP_X_HEIGHT = 4.2  # the least in that
WAVERING = 0.4  # of what the model marks; the edges of lines alone make a fifth
LIKELY_TEXT = 0.2
CLUTTERED = 0.08  # the share of the ground by a patch of text that has other ink on it
SURROUNDED = 0.6  # the share of the patch's rim that is so cluttered

PictureAt = Callable[[int], Image.Image]  # about so many pixels long, if it has so many


@dataclass(frozen=True)
class Survey:
    """What a picture holds, whichever way up it is."""

    darkness: Array
    paper: Array  # this and the next are smaller than the picture
    text: Array
    of_print: float  # how dark the letters are
    x_height: float
    angle: float  # of its lines, in degrees clockwise


def survey(picture_at: PictureAt) -> Survey | None:
    """None if the picture has no text. Small type is looked at again, more closely."""
    picture = picture_at(USUAL_PIXELS)
    text_map = engine().text_map(picture, USUAL_MAP)
    found = _surveyed(picture, text_map)
    map_pixels = LARGEST_MAP
    if found and not _wavers(text_map):
        map_pixels = min(LARGEST_MAP, round(MAP_X_HEIGHT * max(picture.size) / found.x_height))
    if map_pixels > 1.15 * USUAL_MAP:
        evenly_lit = Image.fromarray(255 - found.darkness) if found else picture
        text_map = engine().text_map(evenly_lit, map_pixels)
        found = _surveyed(picture, text_map)
    if found and found.x_height < SMALL_TYPE:
        closer = picture_at(
            min(MOST_PIXELS, round(AMPLE_TYPE * max(picture.size) / found.x_height))
        )
        if closer.size != picture.size:
            return _surveyed(closer, text_map)
    return found


def _surveyed(picture: Image.Image, text_map: Array) -> Survey | None:
    greys = np.asarray(picture)
    paper = lighting.paper_of(picture)
    darkness = lighting.darkness_of(greys, paper)
    text, angle = text_map > LIKELY_TEXT, _angle_of_lines(text_map)
    near_text = resize(spread(text, 2, 2), like=darkness)
    of_print = lighting.darkness_of_print(darkness, near_text)
    upright = (darkness, near_text) if abs(angle) < 45 else (darkness.T, near_text.T)
    x_height = lighting.x_height_of(*upright, of_print)
    return Survey(darkness, paper, text, of_print, x_height, angle) if x_height else None


def _wavers(text_map: Array) -> bool:
    """Whether the model is in two minds over much of the text, and so has missed some."""
    marked = text_map[text_map > 0.05]
    return bool((marked < 0.6).sum() > WAVERING * marked.size)


def _angle_of_lines(text: Array) -> float:
    slope, smooth = np.array([-1, 0, 1]), np.array([3, 10, 3])  # Scharr's weights
    across, down = convolve(text, slope, smooth), convolve(text, smooth, slope)
    doubled = math.atan2(-2 * (across * down).sum(), (down**2 - across**2).sum())
    return math.degrees(doubled / 2)


class Sketch:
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

        def drawn(layer: Array, how: Image.Resampling, beyond: int = 0) -> Array:
            picture = Image.fromarray(layer)
            shrunk = (max(1, round(width * self.scale)), max(1, round(height * self.scale)))
            if picture.width > shrunk[0]:
                picture = picture.resize(shrunk, Image.Resampling.BOX)
            to_layer = self.to_picture * [[picture.width / width], [picture.height / height]]
            affine = (Image.Transform.AFFINE, to_layer.ravel().tolist())
            return np.asarray(picture.transform(size, *affine, how, fillcolor=beyond))

        quick, smooth = Image.Resampling.NEAREST, Image.Resampling.BILINEAR
        self.paper = drawn(found.paper, quick, beyond=int(np.median(found.paper[::8, ::8])))
        self.in_frame = drawn(np.full((1, 1), 255, np.uint8), quick) > 127
        darkness = drawn(found.darkness, smooth) / np.float32(found.of_print)
        self.creases = _creases(darkness)
        self.darkness = darkness - self.creases
        text = drawn(255 * found.text.view(np.uint8), smooth) > 127
        text = _along_whole_lines(text, self.darkness)
        self.text = _without_clutter(text, self.darkness > lighting.SHOW_THROUGH)
        self.ink = spread(self.text, X_HEIGHT, X_HEIGHT / 2) & (self.darkness > 0.3)


def _creases(darkness: Array) -> Array:
    """The darkness that runs down past several lines, as at a spine, an edge or a rule."""
    reach = 7 * X_HEIGHT // 2
    upright = spread(shrink(spread(darkness, 1, 0), 0, reach), 0, reach)
    return np.asarray(np.minimum(darkness, upright))


def _along_whole_lines(text: Array, darkness: Array) -> Array:
    """The model loses a line where it dives into the gutter, but the ink shows where it goes."""
    smear, is_ridge = ridges_of(darkness, X_HEIGHT)
    if not (is_ridge & text).any():
        return text
    labels, stats = patches(is_ridge & (smear > 0.6 * np.median(smear[is_ridge & text])))
    is_line = np.bincount(labels[text], minlength=len(stats)) > 0.2 * stats[:, 4]
    is_line[0] = False
    is_inked = bridge(darkness > lighting.SHOW_THROUGH, X_HEIGHT, 0)
    whole: Array = text | spread(is_line[labels] & is_inked, 0, 1)
    return whole


def _without_clutter(text: Array, ink: Array) -> Array:
    """Print stands on bare paper; what passes for text in a tablecloth or a picture does not."""
    text = bridge(bridge(text, 0, 3 * X_HEIGHT), 1.5 * X_HEIGHT, 0)
    labels, stats = patches(text)
    lines = text & (stats[:, 2] > 4 * X_HEIGHT)[labels]  # dots that pass for text are clutter too
    ground = ~spread(lines, 1.5 * X_HEIGHT, 1.2 * X_HEIGHT)
    inked, in_all = (find_share_nearby(mask, 4 * X_HEIGHT) for mask in (ink & ground, ground))
    rim = text & spread(~text, 1, 1) & (in_all > 0.05)
    by_clutter = np.bincount(labels[rim], inked[rim] > CLUTTERED * in_all[rim], len(stats))
    is_clear = by_clutter <= SURROUNDED * np.bincount(labels[rim], minlength=len(stats))
    kept: Array = text & is_clear[labels]
    return kept
