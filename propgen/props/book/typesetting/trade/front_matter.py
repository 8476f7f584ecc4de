"""The pages before a trade paperback's text: half title, title, imprint and contents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.language import _, number
from propgen.paper.blocks import LEADING, Figure, Gap, Paragraph, wrap
from propgen.paper.flow import Block, DoesNotFitError, Strip, paginate
from propgen.paper.fonts import Type
from propgen.paper.ink import BLACK, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.book.typesetting.drawing import centre_text, draw_blocks, make_ornament
from propgen.props.book.typesetting.trade.chapters import ChapterHeading
from propgen.props.book.typesetting.trade.formats import TradeFormat

TITLE_PAGE, IMPRINT_PAGE = 3, 4  # the contents follow
_LONGEST_TITLE = 12  # lines
_IMPRINT = Type("serif", 8)
_FOLIO_WIDTH = 9.0
_SHORT_CONTENTS = 16  # rows, which are set larger and further apart


class Edition(NamedTuple):
    """What the book says about itself."""

    title: str
    author: str
    publisher: str
    notice: str  # the user's own lines for the imprint page


def draw_half_title(pen: Pen, block: Box, edition: Edition) -> None:
    type = Type("serif", 13 * block.width / 92)
    title = centre_text(edition.title, type, _LONGEST_TITLE * block.width)
    draw_blocks(pen, block, [title], share_above=0.24)


def draw_title_page(pen: Pen, block: Box, edition: Edition) -> None:
    scale, longest = block.width / 92, _LONGEST_TITLE * block.width
    type = fit_longest_word(edition.title, Type("serif", 28 * scale), block.width)
    title = centre_text(edition.title, type, longest)
    author = centre_text(edition.author, Type("serif-italic", 15 * scale), longest)
    area = block._replace(height=0.8 * block.height)
    draw_blocks(pen, area, [title, make_ornament(14), Gap(2), author], share_above=0.36)
    if edition.publisher:
        draw_device(pen, block.centre[0], block.bottom - 13, 4.5, BLACK)
        name, type = edition.publisher.upper(), Type("serif", 9)
        pen.text(block.centre[0], block.bottom, type.shorten(name, block.width), type, "centre")


def draw_imprint_page(pen: Pen, block: Box, edition: Edition, size: float, leading: float) -> None:
    paragraphs = [
        edition.author,
        edition.publisher and _("This edition published by {name}", name=edition.publisher),
        edition.notice,
        _(
            "Set in {size} on {leading} point {typeface}",
            size=number(size),
            leading=number(round(2 * leading) / 2),
            typeface="PT Serif",
        ),
    ]
    blocks: list[Block] = [
        centre_text(
            edition.title, _IMPRINT.vary(font="serif-italic"), _LONGEST_TITLE * block.width
        ),
        *(Paragraph(text, _IMPRINT, "centre", after=1.2) for text in paragraphs if text),
    ]
    try:
        draw_blocks(pen, block, blocks, share_above=1)
    except DoesNotFitError:
        raise PropgenError(
            "{--imprint} has too many lines for its page.", option="imprint"
        ) from None


def paginate_contents(
    format: TradeFormat, rows: Sequence[tuple[ChapterHeading, int]]
) -> list[list[Strip]]:
    """Return the contents' pages: none for one chapter, and as many whatever the numbers."""
    if len(rows) < 2:
        return []
    block, is_short = Box(0, 0, format.width, format.depth), len(rows) <= _SHORT_CONTENTS
    type = Type("serif", 10.5 if is_short else 9)
    headings = _run_in_odd_labels([heading for heading, _page in rows])
    labels = _shorten_labels(headings)
    label_width = min(max(map(type.width, labels)), block.width / 3)
    blocks: list[Block] = [
        Figure((0.12 if is_short else 0.06) * block.height, lambda pen, box: None),
        Paragraph(_("Contents"), Type("serif", 17), "centre", after=1.6),
    ]
    for label, heading, (_heading, page) in zip(labels, headings, rows, strict=True):
        title = heading.title or _make_title(heading.label)
        blocks.append(_ContentsRow(label, label_width, title, page, type))
        blocks.append(Gap(2.2 if is_short else 0.2))
    # A little smaller, if that saves a page with only a few rows on it.
    return min((paginate(block, blocks, scale) for scale in (1, 0.95)), key=len)


def draw_device(pen: Pen, x: float, y: float, radius: float, colour: Colour) -> None:
    """Draw the publisher's mark: an open book in a ring."""
    pen.circle(x, y, radius, stroke=Stroke(0.05 * radius, colour))
    leaf = [(0.04, -0.26), (0.2, -0.42, 0.42, -0.42, 0.6, -0.36), (0.6, 0.32)]
    leaf.append((0.42, 0.26, 0.2, 0.26, 0.04, 0.42))
    for side in (-1, 1):
        # Each step alternates x and y.
        mirrored = [tuple(n if at % 2 else side * n for at, n in enumerate(step)) for step in leaf]
        pen.move_to(x, y, scale=radius).path([mirrored], fill=colour)


def fit_longest_word(text: str, type: Type, width: float) -> Type:
    """Return this type, or a smaller one if a word of the text is wider than the line."""
    return type.shrink_to_fit(max(text.split(), key=type.width, default=""), width - 0.1)


def _run_in_odd_labels(headings: list[ChapterHeading]) -> list[ChapterHeading]:
    """Join labels such as "Volume I" to their titles, if too few entries have one for a column."""
    if 4 * sum(bool(heading.label) for heading in headings) >= len(headings):
        return headings
    return [ChapterHeading("", ". ".join(each)) if all(each) else each for each in headings]


def _shorten_labels(headings: Sequence[ChapterHeading]) -> list[str]:
    """Return the column of labels: "Chapter 1", "Chapter 2" need only their numbers."""
    labels = [heading.label if heading.title else "" for heading in headings]
    kinds = {label.rpartition(" ")[0].casefold() for label in labels if label}
    return [label.rpartition(" ")[2] for label in labels] if len(kinds) == 1 else labels


def _make_title(label: str) -> str:
    """Return what stands in the contents for a chapter that has only a label."""
    return label if " " in label else _("Chapter {number}", number=label)


@dataclass(frozen=True)
class _ContentsRow:
    label: str
    label_width: float
    title: str
    page: int
    type: Type

    def strips(self, width: float, scale: float) -> list[Strip]:
        usual = self.type.scale_by(scale)
        indent = self.label_width + usual.em if self.label_width else 0
        type = usual.scale_by(0.88) if self.title.isupper() else usual
        lines = wrap([(self.title, type)], width - indent - _FOLIO_WIDTH)

        def draw(pen: Pen) -> None:
            label_type = usual.shrink_to_fit(self.label, self.label_width)
            pen.text(self.label_width, usual.em, self.label, label_type, "right")
            for row, line in enumerate(lines):
                baseline = usual.em * (1 + row * LEADING)
                pen.text(indent, baseline, "".join(text for text, _type in line).rstrip(), type)
            pen.text(width, baseline, str(self.page), usual, "right")

        return [Strip(len(lines) * LEADING * usual.em, draw)]
