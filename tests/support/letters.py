"""The letters of a PDF, in pdfplumber's terms but several times sooner, since paths are skipped."""

import io
import re
from functools import lru_cache

from pdfminer.converter import PDFLayoutAnalyzer
from pdfminer.layout import LTChar
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import PDFStream, stream_value

# A line that only traces a path or sets a colour, as reportlab writes them.
_NO_TEXT = re.compile(rb"(?m)^(n [-\d. mlch]+|[-\d. ]+(rg|RG|w))$")


def letters_on(pdf, index):
    fonts, pages = _opened(pdf)
    _, bottom, _, top = pages[index].mediabox
    collector = _Collector(fonts, top - bottom)
    _TextOnly(fonts, collector).process_page(pages[index])
    return collector.chars


@lru_cache(maxsize=1)
def _opened(pdf):
    return PDFResourceManager(), list(PDFPage.get_pages(io.BytesIO(pdf)))


class _TextOnly(PDFPageInterpreter):
    def execute(self, streams):
        contents = b"\n".join(stream_value(stream).get_data() for stream in streams)
        text = PDFStream({}, _NO_TEXT.sub(b"", contents))
        text.set_objid(streams[0].objid if streams else 0, 0)
        super().execute([text])


class _Collector(PDFLayoutAnalyzer):
    def __init__(self, fonts, page_height):
        super().__init__(fonts)
        self.page_height, self.chars, self.marks = page_height, [], {"tag": None, "mcid": None}

    def begin_tag(self, tag, props=None):
        self.marks = {"tag": tag.name, "mcid": (props or {}).get("MCID")}

    def end_tag(self):
        self.marks = {"tag": None, "mcid": None}

    def render_char(self, *arguments):
        advance = super().render_char(*arguments)
        char: LTChar = self.cur_item._objs.pop()
        self.chars.append(
            {
                "text": char.get_text(),
                **{key: getattr(char, key) for key in ("matrix", "adv", "x0", "x1", "size")},
                "width": char.width,
                "height": char.height,
                **self.marks,
                "top": self.page_height - char.y1,
                "bottom": self.page_height - char.y0,
            }
        )
        return advance
