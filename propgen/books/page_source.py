"""The pages of a file, as each reader of printed pages offers them, and two-page spreads."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from propgen import limits
from propgen.books.entry import Cause
from propgen.books.lines import Bounds, FilePage, around
from propgen.errors import PropgenError

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_ACROSS_FOLD = 4  # words, as of a stamp or a caption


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
    def page(self, index: int, words: int = 0) -> FilePage:
        """A page's tokens. A scan reads its edges, and its text only as far as this many words."""

    def find_trouble(self, index: int) -> Cause | None:
        """Why the page's text, or the lack of it, is not to be trusted."""
        return None

    def picture(self, index: int, part: Bounds, pixels_wide: int) -> "Image | None":
        return None

    def close(self) -> None:
        return


class Halves(PageSource):
    """A file of two-page spreads, as single pages."""

    def __init__(self, spreads: PageSource) -> None:
        self._spreads = spreads
        self.pace = spreads.pace

    def __len__(self) -> int:
        return 2 * len(self._spreads)

    def page(self, index: int, words: int = 0) -> FilePage:
        spread, is_right = self._spreads.page(index // 2, words), bool(index % 2)
        fold = fold_of(spread)
        tokens = [token for token in spread.tokens if (token.box.left >= fold) == is_right]
        figures = [box for box in spread.figures if (box.left + box.right >= 2 * fold) == is_right]
        return spread._replace(tokens=tokens, figures=figures)

    def find_trouble(self, index: int) -> Cause | None:
        return self._spreads.find_trouble(index // 2)

    def picture(self, index: int, part: Bounds, pixels_wide: int) -> "Image | None":
        return self._spreads.picture(index // 2, part, pixels_wide)

    def close(self) -> None:
        self._spreads.close()


def check_page_count(count: int, name: str) -> None:
    if count > limits.BOOK_PAGES:
        raise PropgenError(
            "{name} has {count:,} pages, and the limit is {limit:,}. Make a copy with only its "
            "first 200.",
            name=name,
            count=count,
            limit=limits.BOOK_PAGES,
        )


def too_many_pixels(name: str) -> PropgenError:
    return PropgenError(
        "{name} is too large: the limit is {limit} megapixels. Save it at a lower resolution.",
        name=name,
        limit=limits.IMAGE_PIXELS // 10**6,
        option="book",
    )


def top_part(page: FilePage, words: Sequence[Bounds]) -> Bounds:
    """From the running head down to these words and a line more; with none, the whole page."""
    if not words:
        return Bounds(0, 0, page.width, page.height)
    line, bottom = words[-1].height, max(word.bottom for word in words)
    text = around([*words, *(token.box for token in page.tokens if token.box.top < bottom + line)])
    return Bounds(
        max(0, text.left - line),
        max(0, text.top - line),
        min(page.width, text.right + line),
        min(page.height, text.bottom + 0.1 * line),
    )


def fold_of(page: FilePage) -> float:
    """Where a spread parts: the place nearest its middle that the fewest words cross."""
    if page.width <= page.height:
        return page.width  # a cover or other single page among the spreads
    places = [page.width * (0.5 + side * step / 100) for step in range(9) for side in (-1, 1)]
    return min(places, key=lambda x: _words_across(x, page))


def has_fold(page: FilePage) -> bool:
    """Whether it is wide, and could be cut in half without cutting its lines."""
    return page.width > page.height and _words_across(fold_of(page), page) <= MOST_ACROSS_FOLD


def _words_across(x: float, page: FilePage) -> int:
    return sum(token.box.left < x < token.box.right for token in page.tokens)


def looks_like_spread(page: FilePage) -> bool:
    """Whether it is wide, with text on both sides of two inner margins."""
    fold = fold_of(page)
    left = [token.box.right for token in page.tokens if token.box.left < fold]
    right = [token.box.left for token in page.tokens if token.box.left >= fold]
    return bool(left and right) and min(right) - max(left) > 0.05 * page.width
