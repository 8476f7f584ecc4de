"""The pages of a file, as each reader of printed pages offers them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from propgen import limits
from propgen.books.entry import Cause
from propgen.books.lines import Bounds, FilePage, enclose
from propgen.errors import PropgenError

if TYPE_CHECKING:
    from PIL.Image import Image


class Pace(NamedTuple):
    """How many of the pages nearby a source can afford to read, for the sake of one."""

    is_slow: bool  # a page takes about a second
    spelling_reach: int  # pages on either side, in which to look for the book's own spellings
    head_steps: tuple[int, ...]  # to the pages whose running heads are compared
    speaker_steps: tuple[int, ...]  # to those on which speakers may answer each other


_STEPS = (1, -1, 2, -2, 4, -4)  # heads often differ between left and right pages
QUICK = Pace(is_slow=False, spelling_reach=4, head_steps=_STEPS, speaker_steps=_STEPS)
SLOW = Pace(is_slow=True, spelling_reach=1, head_steps=_STEPS[:4], speaker_steps=())


class PageSource(ABC):
    pace = QUICK

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def read_page(self, index: int, words: int = 0) -> FilePage:
        """A page's tokens. A scan reads its edges, and its text only as far as this many words."""

    def find_trouble(self, index: int) -> Cause | None:
        """Why the page's text, or the lack of it, is not to be trusted."""
        return None

    def draw_part(self, index: int, part: Bounds, pixels_wide: int) -> "Image | None":
        """Draw this part of a page, if the file shows it as printed."""
        return None

    def close(self) -> None:
        return


def check_page_count(count: int, name: str) -> None:
    if count > limits.BOOK_PAGES:
        raise PropgenError(
            "{name} has {count:,} pages, and the limit is {limit:,}. Make a copy with only its "
            "first 200.",
            name=name,
            count=count,
            limit=limits.BOOK_PAGES,
        )


def make_pixels_error(name: str) -> PropgenError:
    return PropgenError(
        "{name} is too large: the limit is {limit} megapixels. Save it at a lower resolution.",
        name=name,
        limit=limits.IMAGE_PIXELS // 10**6,
        option="book",
    )


def find_top_part(page: FilePage, words: Sequence[Bounds]) -> Bounds:
    """The page from its running head to a line below these words; with none, all of it."""
    if not words:
        return Bounds(0, 0, page.width, page.height)
    line, bottom = words[-1].height, max(word.bottom for word in words)
    text = enclose([*words, *(token.box for token in page.tokens if token.box.top < bottom + line)])
    return Bounds(
        max(0, text.left - line),
        max(0, text.top - line),
        min(page.width, text.right + line),
        min(page.height, text.bottom + 0.1 * line),
    )
