"""How the crib looks, for every prop that makes one."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator

from propgen import limits
from propgen.errors import blaming, did_you_mean
from propgen.framework.options import PaperOptions, millimetres, option
from propgen.inputs.files import read_bytes
from propgen.messages import Message, Setting
from propgen.paper.fonts import FontName, register_own_font
from propgen.paper.stock import STOCKS, Size, Stock

Style = Literal["table", "shopping", "addresses"]
PALM = Stock("palm card", Size(70, 45))

_STOCKS: dict[str, Stock] = {str(name): stock for name, stock in STOCKS.items()} | {"palm": PALM}
_OTHER_NAMES = {"field-notes": "pocket", "notebook": "pocket", "3x5": "index", "memo": "index"}
_SIZE = re.compile(r"([\d.,]+)\s*([a-z\"]*?)\s*[x×]\s*([\d.,]+)\s*([a-z\"]*)")
_FOR_DICE_ONLY = {
    "style": "no shopping or address list is as long as a book",
    "neighbours": "nobody counts",
    "outs": "the spectator tells you the page, so there is no sum to miss",
}


def parse_stock(name: str) -> Stock:
    """Find a stock by name, or make one of a size such as 90x140 or 3.5x5.5in."""
    name = name.strip().lower()
    known = re.sub("[ _]", "-", name)
    if stock := _STOCKS.get(_OTHER_NAMES.get(known, known)):
        return stock
    if not (size := _SIZE.fullmatch(name)):
        raise ValueError(
            f"'{name[:40]}' is no stock.{did_you_mean(name, _STOCKS)} Give a size such as 90x140, "
            f"or one of {', '.join(_STOCKS)}"
        )
    lengths = (size[1] + (size[2] or size[4]), size[3] + size[4])
    width, height = (float(str(millimetres(length))) for length in lengths)
    return Stock(f"{width:g} × {height:g} mm", Size(width, height))


def _check_stock(name: str) -> str:
    parse_stock(name)
    return name


class CribOptions(PaperOptions):
    stock: Annotated[str, AfterValidator(_check_stock)] = option(
        "pocket", f"The insert's size: WxH (90x140, 3x5in), or {', '.join(_STOCKS)}."
    )
    style: Style = option(
        "table", "A plain table, or one disguised as a shopping or address list.", rare=True
    )
    neighbours: bool = option(
        False, "Print the words before and after each one, to save a miscount.", rare=True
    )
    outs: bool = option(
        False, "Add a card of outs, to find the word by its letters when the dice fail you."
    )
    font: Path | None = option(
        None, "A TrueType font for the words, if they need other letters.", rare=True
    )

    def load_font(self) -> FontName | None:
        if self.font is None:
            return None
        with blaming("font"):
            return register_own_font(read_bytes(self.font, limits.FONT_BYTES), self.font.name)


class AnyPageOptions(CribOptions):
    any_page: bool = option(
        False, "No dice and no counting: the spectator opens any page, and takes its first word."
    )

    def warnings(self) -> list[Message]:
        idle = [
            Message(
                "{setting} is ignored with {--any-page}, since {reason}.",
                setting=Setting(name),
                reason=_FOR_DICE_ONLY[name],
            )
            for name, field in CribOptions.model_fields.items()
            if self.any_page and name in _FOR_DICE_ONLY and getattr(self, name) != field.default
        ]
        return [*super().warnings(), *idle]
