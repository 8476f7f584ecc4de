"""A small copy of a picture, turned so that its lines run across it, on which to find its pages."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image

from propgen.books.scans.engine import engine
from propgen.books.scans.flattening import lighting
from propgen.books.scans.flattening.arrays import Array, bridged, patches, resized, spread

X_HEIGHT = 5  # in a sketch's pixels
MAP_PIXELS, LARGEST_MAP = 672, 1150  # the long side of the map in which text is looked for
MAP_X_HEIGHT = 4.2  # the least, in that map's pixels
LIKELY_TEXT = 0.2
CLUTTERED = 0.09  # the share of the ground round a patch of text that has other ink on it


@dataclass(frozen=True)
class Survey:
    """What a picture holds, whichever way up it is."""

    darkness: Array
    paper: Array  # this and the next are smaller than the picture
    text: Array
    of_print: float  # how dark the letters are
    x_height: float
    angle: float  # of its lines, in degrees clockwise


def survey(picture: Image.Image) -> Survey | None:
    """None if the picture has no text."""
    greys = np.asarray(picture)
    paper = lighting.paper_of(greys)
    darkness = lighting.darkness_of(greys, paper)
    found = _surveyed(darkness, paper, engine().text_map(picture, MAP_PIXELS))
    wanted = MAP_X_HEIGHT * max(picture.size) / found.x_height if found else LARGEST_MAP
    if wanted > 1.15 * MAP_PIXELS:  # small type, of which the model misses patches
        return _surveyed(darkness, paper, engine().text_map(picture, min(wanted, LARGEST_MAP)))
    return found


def _surveyed(darkness: Array, paper: Array, text_map: Array) -> Survey | None:
    text, angle = text_map > LIKELY_TEXT, _angle_of_lines(text_map)
    near_text = resized(spread(text, 2, 2).view(np.uint8), like=darkness).view(bool)
    of_print = lighting.darkness_of_print(darkness, near_text)
    letters = near_text & lighting.ink_of(darkness, of_print, reach=max(darkness.shape) / 200)
    x_height = lighting.x_height_of(letters if abs(angle) < 45 else letters.T.copy())
    return Survey(darkness, paper, text, of_print, x_height, angle) if x_height else None


def _angle_of_lines(text: Array) -> float:
    across, down = (cv2.Scharr(text, cv2.CV_32F, dx, 1 - dx) for dx in (1, 0))
    doubled = math.atan2(-2 * (across * down).sum(), (down**2 - across**2).sum())
    return math.degrees(doubled / 2)


class Sketch:
    def __init__(self, found: Survey, angle: float) -> None:
        height, width = found.darkness.shape
        self.scale = min(1, X_HEIGHT / found.x_height)
        turn = cv2.getRotationMatrix2D((0, 0), angle, self.scale)
        corners = np.array([[0, 0], [width, 0], [0, height], [width, height]]) @ turn[:, :2].T
        turn[:, 2] = X_HEIGHT - corners.min(axis=0)
        self.to_picture = cv2.invertAffineTransform(turn)
        self.picture_size = tuple((np.ptp(corners, axis=0) / self.scale).tolist())
        size = (np.ptp(corners, axis=0) + 2 * X_HEIGHT).astype(int).tolist()

        def drawn(layer: Array) -> Array:
            shrunk = [max(1, round(side * self.scale)) for side in (width, height)]
            if layer.shape[1] > shrunk[0]:
                layer = cv2.resize(layer, shrunk, interpolation=cv2.INTER_AREA)
            own_turn = turn * (width / layer.shape[1], height / layer.shape[0], 1)
            return cv2.warpAffine(layer, own_turn, size)

        self.paper = drawn(found.paper)
        self.in_frame = drawn(np.full_like(found.paper, 255)) > 127
        self.darkness = drawn(found.darkness) / np.float32(found.of_print)
        text = drawn(255 * found.text.view(np.uint8)) > 127
        self.text = _without_clutter(text, self.darkness > lighting.SHOW_THROUGH)
        self.ink = spread(self.text, X_HEIGHT, X_HEIGHT / 2) & (self.darkness > 0.3)


def _without_clutter(text: Array, ink: Array) -> Array:
    """Print stands on bare paper; what passes for text in a tablecloth or a picture does not."""
    text = bridged(bridged(text, 0, 3 * X_HEIGHT), 1.5 * X_HEIGHT, 0)
    other_ink = ink & ~spread(text, 1.5 * X_HEIGHT, 1.2 * X_HEIGHT)
    clutter = cv2.blur(other_ink.astype(np.float32), (8 * X_HEIGHT, 8 * X_HEIGHT))
    labels, stats = patches(text)
    is_clear = np.bincount(labels.ravel(), clutter.ravel()) < CLUTTERED * stats[:, 4]
    kept: Array = text & is_clear[labels]
    return kept
