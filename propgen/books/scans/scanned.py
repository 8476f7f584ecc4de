"""Pages that exist only as pictures: a scanned PDF, or a folder of photos."""

from collections.abc import Callable
from functools import cache, lru_cache

from PIL import Image

from propgen.books.formats.pdf import PdfPages
from propgen.books.lines import Bounds, FilePage
from propgen.books.page_source import PageSource
from propgen.books.scans.ocr import engine
from propgen.books.scans.scan import Scan

READING_PIXELS = 2200  # a page's long side
PICTURES_KEPT = 6
FIRST_WORDS, MOSTLY_LEGIBLE = 20, 0.7


class ScannedLeaves(PageSource):
    is_scan = True

    def __init__(self, count: int, picture_of: Callable[[int], Image.Image]) -> None:
        engine()  # a missing extra is reported before any work is done
        self._count = count
        picture_of = lru_cache(PICTURES_KEPT)(picture_of)
        self._scan = cache(lambda index: Scan(lambda: picture_of(index)))
        self._leaf = cache(lambda index, words: self._scan(index).page(words))

    def __len__(self) -> int:
        return self._count

    def page(self, index: int, words: int = 0) -> FilePage:
        return self._leaf(index, words)

    def troubles(self, index: int) -> list[str]:
        read = [token for token in self.page(index).tokens if token.text]
        read = sorted(read, key=lambda token: token.baseline)[:FIRST_WORDS]
        if not read:
            return ["OCR found no text in the picture of this page."]
        if sum(token.legible and token.is_clear for token in read) < MOSTLY_LEGIBLE * len(read):
            return ["OCR is unsure of this page: it needs a sharp picture and Latin script."]
        return []

    def picture(self, index: int, part: Bounds, pixels_wide: int) -> Image.Image:
        picture = self._scan(index).picture()
        part_only = picture.transform(
            (round(part.width), round(part.height)), Image.Transform.EXTENT, part, fillcolor=255
        )
        return part_only.resize(
            (pixels_wide, max(1, round(pixels_wide * part.height / part.width)))
        )


class ScannedPdf(ScannedLeaves):
    def __init__(self, pdf: PdfPages) -> None:
        super().__init__(len(pdf), self._render)
        self._pdf = pdf

    def _render(self, index: int) -> Image.Image:
        width, height, *_ = self._pdf.page(index)
        pixels_wide = max(1, round(READING_PIXELS * width / max(width, height)))
        return self._pdf.picture(index, Bounds(0, 0, width, height), pixels_wide)

    def close(self) -> None:
        self._pdf.close()
