"""Renders the web page's screens ahead of time, so that they show before Python has loaded."""

import io
import os
import re
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from xml.etree import ElementTree

from fontTools import subset
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw

from propgen.web.app import create_app
from scripts.site.libraries import Files, read_folder
from scripts.site.registries import ROOT

PLACEHOLDER = "/SITE-ROOT"  # the service worker puts the real path in its place

_STATIC = ROOT / "propgen" / "web" / "static"
_LINK = re.compile(rf'href="{PLACEHOLDER}/([^"#?]*)')
_GALLERY_PIXELS, _GALLERY_QUALITY = 640, 65
_LATIN_AND_SIGNS = [*range(0x250), *range(0x2000, 0x2300), *range(0x2600, 0x2800)]
_NIGHT = "#0e1a18"


@dataclass(frozen=True)
class Screens:
    html: dict[str, str]  # by path under the root
    headers: dict[str, str]
    routes: list[str]  # the first part of each address that the Flask app answers


def render_for(locale: str) -> Screens:
    """In a new process, since a form keeps the default paper with which it was first shown."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_render, locale).result()


def _render(locale: str) -> Screens:
    """Every page that has an address of its own or a link to it."""
    os.environ["LC_ALL"] = locale
    app = create_app()
    rules = [*app.url_map.iter_rules()]
    waiting = [rule.rule[1:] for rule in rules if "GET" in rule.methods and not rule.arguments]
    html: dict[str, str] = {}
    while waiting:
        if (path := waiting.pop()) in html:
            continue
        with app.test_client().get(f"/{path}", f"http://localhost{PLACEHOLDER}/") as response:
            if response.status_code != 200:
                sys.exit(f"/{path} answers {response.status}.")
            if response.mimetype == "text/html":
                script = f'<script src="{PLACEHOLDER}/frame.js"></script>'
                html[path] = response.text.replace("</title>", f"</title>{script}", 1)
                policy = response.headers["Content-Security-Policy"]
                waiting += _LINK.findall(response.text)
    return Screens(
        dict(sorted(html.items())),
        {"Content-Security-Policy": policy.replace("ancestors 'none'", "ancestors 'self'")},
        sorted({rule.rule.split("/")[1] for rule in rules} - {""}),
    )


def read_static_files() -> Files:
    """The page's scripts, styles, pictures and fonts, the last two made lighter."""
    files = {
        path: _shrink_picture(data) if path.startswith("static/gallery/") else data
        for path, data in read_folder(_STATIC, "static/")
    }
    client = create_app().test_client()
    styles = b"".join(data for path, data in files.items() if path.endswith(".css")).decode()
    for path in sorted(set(re.findall(r"fonts/[\w-]+\.ttf", styles))):
        with client.get(path) as font:
            # PT Serif's licence reserves its name for the whole font.
            files[path] = font.data if "serif" in path else _keep_latin(font.data)
    return files


def _shrink_picture(data: bytes) -> bytes:
    picture, smaller = Image.open(io.BytesIO(data)), io.BytesIO()
    picture.thumbnail((_GALLERY_PIXELS, _GALLERY_PIXELS), Image.Resampling.LANCZOS)
    picture.save(smaller, "WEBP", quality=_GALLERY_QUALITY)
    return smaller.getvalue()


def _keep_latin(data: bytes) -> bytes:
    """The browser's own fonts show any other letters."""
    font, smaller = TTFont(io.BytesIO(data), recalcTimestamp=False), io.BytesIO()
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["*"]))
    subsetter.populate(unicodes=_LATIN_AND_SIGNS)
    subsetter.subset(font)
    font.save(smaller)
    return smaller.getvalue()


def draw_icon(pixels: int) -> bytes:
    """The page's die, whose sides are polygons, within the part of an icon that phones keep."""
    die = ElementTree.parse(_STATIC / "die.svg").getroot()
    side, large = float(die.attrib["viewBox"].split()[-1]), 4 * pixels
    icon, png = Image.new("RGB", (large, large), _NIGHT), io.BytesIO()
    for face in die:
        parse_path(face.attrib["d"], pen := RecordingPen())
        corners = [corner for _, points in pen.value for corner in points]
        places = [large * (0.15 + 0.7 * value / side) for corner in corners for value in corner]
        ImageDraw.Draw(icon).polygon(places, face.attrib["fill"])
    icon.reduce(4).save(png, "PNG")
    return png.getvalue()
