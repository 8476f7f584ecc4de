"""Each module's `draw` writes some of the docs' pictures. Here is what they share."""

import io
from functools import cache

import pypdfium2
from PIL import Image, ImageChops, ImageFilter, ImageOps

import propgen
from propgen.recipes.catalogue import find_listing


@cache
def build_once(name: str, **options: object) -> propgen.Result:
    if "paper" in find_listing(name).load().options.model_fields:
        options["paper"] = "a4"
    return propgen.build(name, **options)


def render_page(name: str, file: str, index: int = 0, **options: object) -> Image.Image:
    data = build_once(name, **options)[file]
    if file.endswith(".png"):
        return Image.open(io.BytesIO(data)).convert("RGB")
    with pypdfium2.PdfDocument(data) as pdf:
        return pdf[index].render(scale=2.6).to_pil().convert("RGB")


def cut_out(sheet: Image.Image, down: float = 0.95, across: float = 1) -> Image.Image:
    """What is printed in the top left part of a sheet, without the empty paper round it."""
    part = sheet.crop((0, 0, int(sheet.width * across), int(sheet.height * down)))
    return ImageOps.expand(part.crop(ImageChops.invert(part).getbbox()), 14, "white")


def cut_out_crib(name: str, **options: object) -> Image.Image:
    """The crib, without the routine card beside it."""
    return cut_out(render_page(name, "crib.pdf", **options), across=0.5)


def lay_on_baize(size: tuple[int, int], *items: tuple) -> Image.Image:
    """Each item is a picture, its centre and height as shares of the table's, and a turn."""
    shade = Image.radial_gradient("L").resize(size)
    table = ImageOps.colorize(shade, "#2b5d50", "#0f2420")
    for picture, x, y, height, turn in items:
        scale = height * size[1] / picture.height
        scaled = picture.resize(
            (round(picture.width * scale), round(picture.height * scale)), Image.LANCZOS
        )
        piece = ImageOps.expand(scaled.convert("RGBA"), 24, (255, 255, 255, 0))
        piece = piece.rotate(turn, Image.BICUBIC, expand=True)
        left, top = round(x * size[0] - piece.width / 2), round(y * size[1] - piece.height / 2)
        shadow = piece.getchannel("A").filter(ImageFilter.GaussianBlur(7)).point(lambda a: a * 0.6)
        table.paste("black", (left + 2, top + 6), shadow)
        table.paste(piece, (left, top), piece)
    return table


def lay_in_a_row(*pictures: Image.Image, height: int = 900) -> Image.Image:
    gap = 24
    widths = [picture.width * height / picture.height for picture in pictures]
    size = (round(sum(widths)) + gap * (len(pictures) + 1), height + 2 * gap)
    centres = [sum(widths[:n]) + widths[n] / 2 + gap * (n + 1) for n in range(len(pictures))]
    return lay_on_baize(
        size,
        *(
            (p, x / size[0], 0.5, height / size[1], 0)
            for p, x in zip(pictures, centres, strict=True)
        ),
    )
