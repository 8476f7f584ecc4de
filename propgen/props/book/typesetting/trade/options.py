"""The options of `book typeset` that only a trade paperback uses."""

from pathlib import Path
from typing import Literal

from propgen.framework.options import Length, option
from propgen.props.book.insert.options import AnyPageOptions
from propgen.props.book.typesetting.trade.artwork import CoverColour
from propgen.props.book.typesetting.trade.formats import LARGEST_TYPE, SMALLEST_TYPE, BookPaper

_LONGEST_NAME, _LONGEST_NOTE = 100, 1200  # characters


class TradeOptions(AnyPageOptions):
    setting: Literal["classic", "fine"] = option(
        "classic",
        "fine sets a 5x8 or 6x9 book as a good printer would, with hyphenation and even spacing.",
    )
    chapters: Literal["new-page", "run-on"] | None = option(
        None,
        "At 5x8 and 6x9: where chapters open. run-on keeps their titles out of every count. The "
        "default is new-page, unless a fine setting needs run-on for that.",
        rare=True,
    )
    largest_type: float = option(
        LARGEST_TYPE,
        "At 5x8 and 6x9: the largest type allowed, in points.",
        rare=True,
        ge=SMALLEST_TYPE,
        le=LARGEST_TYPE,
    )
    book_paper: BookPaper = option(
        "cream",
        "At 5x8 and 6x9: the paper that you will order, which sets the spine's width.",
        rare=True,
    )
    spine_width: Length | None = option(
        None,
        "At 5x8 and 6x9: the spine's width, if your printer asks for another than ours.",
        rare=True,
        ge=1,
        le=100,
    )
    cover_picture: Path | None = option(
        None, "At 5x8 and 6x9: your own artwork for the front cover, such as a JPEG or PNG."
    )
    cover_colour: CoverColour = option("navy", "At 5x8 and 6x9: the cover's colour.", rare=True)
    blurb: str = option(
        "",
        "At 5x8 and 6x9: the back cover's text, if not the book's opening lines.",
        rare=True,
        max_length=_LONGEST_NOTE,
    )
    publisher: str = option(
        "Wrenfold Books",
        "At 5x8 and 6x9: the publisher's name. The default is an invented one.",
        rare=True,
        max_length=_LONGEST_NAME,
    )
    imprint: str = option(
        "",
        "At 5x8 and 6x9: lines for the imprint page, such as a copyright or an ISBN.",
        rare=True,
        max_length=_LONGEST_NOTE,
    )

    @property
    def is_fine(self) -> bool:
        return self.setting == "fine" or self.any_page
