"""Pictures of the real output."""

import io
from dataclasses import dataclass

import pypdfium2
from PIL import Image

from propgen.paper.stock import POINT, Box
from propgen.props.base import Artefact
from propgen.resources import PDFIUM_LOCK

_PAGES_SHOWN = 12
_PIXELS_ACROSS = 1100


@dataclass(frozen=True)
class Preview:
    file: str
    sizes: list[tuple[int, int]]  # of each picture shown, in pixels
    pages: int


def preview_of(file: Artefact) -> Preview | None:
    if file.name.endswith(".png"):
        return Preview(file.name, [Image.open(io.BytesIO(file.data)).size], 1)
    if not file.name.endswith(".pdf"):
        return None
    with PDFIUM_LOCK, pypdfium2.PdfDocument(file.data) as pdf:
        shown = map(pdf.get_page_size, range(min(len(pdf), _PAGES_SHOWN)))
        sizes = [(_PIXELS_ACROSS, round(_PIXELS_ACROSS * high / wide)) for wide, high in shown]
        return Preview(file.name, sizes, len(pdf))


def page_picture(file: Artefact, index: int, region: Box | None = None) -> bytes:
    """A page, or a region of it, as PNG. Raises IndexError if there is no such page."""
    if not (preview := preview_of(file)) or index >= preview.pages:
        raise IndexError(index)
    if file.name.endswith(".png"):
        return file.data
    with PDFIUM_LOCK, pypdfium2.PdfDocument(file.data) as pdf:
        page = pdf[index]
        whole = Box(0, 0, *page.get_size())
        box = Box(*(length / POINT for length in region)) if region else whole
        crop = (box.x, whole.height - box.bottom, whole.width - box.right, box.y)
        bitmap = page.render(scale=_PIXELS_ACROSS / box.width, crop=crop)
        picture = bitmap.to_pil().copy()
        bitmap.close()
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()
