"""The letters of a PDF, in pdfplumber's terms but several times sooner, since paths are skipped."""

import io
import re
from functools import lru_cache

from pdfminer.converter import PDFLayoutAnalyzer
from pdfminer.layout import LTChar
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import stream_value
from pdfminer.psparser import LIT

# As reportlab writes them: a line that only traces a path or sets its look, and any other's parts.
_NO_TEXT = re.compile(rb"(?m)^(n [-\d. mlch]+|[-\d. \[\]]+(rg|RG|w|d))$")
_TOKEN = re.compile(rb"\(((?:\\.|[^\\)])*)\)|<<(.*?)>>|/(\S+)|([-\d.]+)|(\S+)")
_ESCAPE = re.compile(rb"\\(?:([0-7]{3})|(.))")
_TEXT_OPERATORS = {"BT", "Tm", "Tf", "Tj", "Tw", "Tc", "Tz", "q", "Q", "cm", "Do", "BDC", "EMC"}


def letters_on(pdf, index):
    fonts, pages = _open(pdf)
    _, bottom, _, top = pages[index].mediabox
    collector = _Collector(fonts, top - bottom)
    _TextOnly(fonts, collector).process_page(pages[index])
    return collector.chars


@lru_cache(maxsize=1)
def _open(pdf):
    return PDFResourceManager(), list(PDFPage.get_pages(io.BytesIO(pdf)))


class _TextOnly(PDFPageInterpreter):
    def execute(self, streams):
        """Splits the page into tokens itself, since that is most of pdfminer's time."""
        contents = b"\n".join(stream_value(stream).get_data() for stream in streams)
        operands = []
        for token in _TOKEN.finditer(_NO_TEXT.sub(b"", contents)):
            if not token[5]:
                operands.append(_read_operand(token))
                continue
            if (operator := token[5].decode()) in _TEXT_OPERATORS:
                getattr(self, f"do_{operator}")(*operands)
            operands = []


def _read_operand(token):
    string, properties, name, number, _ = token.groups()
    if string is not None:
        return _ESCAPE.sub(lambda escape: escape[2] or bytes([int(escape[1], 8)]), string)
    if properties is not None:
        mcid = re.search(rb"/MCID (\d+)", properties)
        return {"MCID": mcid and int(mcid[1])}
    return LIT(name.decode()) if name else float(number)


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
