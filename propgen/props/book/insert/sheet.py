"""The cards for dice: the insert for a notebook's cover, and the routine card that goes with it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from propgen.language import _
from propgen.paper.blocks import Panel
from propgen.paper.flow import (
    Block,
    DoesNotFitError,
    Strip,
    draw_strips,
    fit_drawing,
    lay_out_blocks,
    make_drawing,
    measure_strips,
    paginate,
)
from propgen.paper.imposition import Piece
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box, Size, Stock
from propgen.props.book.crib_data import Crib
from propgen.props.book.insert.disguises import DISGUISES
from propgen.props.book.insert.labels import InsertLabels, label_disguise, label_table
from propgen.props.book.insert.list_layout import ListLayout, find_largest_layout
from propgen.props.book.insert.options import PALM, CribOptions
from propgen.props.book.insert.outs import list_trees, write_advice
from propgen.props.book.insert.routine import write_routine
from propgen.props.book.insert.table import TURN_OVER, make_table, split_for_a_glance
from propgen.props.book.insert.word_list import WordList

QUIET_EDGE = 3.0  # mm
MOST_CARDS, MOST_WITH_BROKEN_WORDS = 6, 12
ROOMY_OUTS = 100  # mm of height
ROOM_FOR_ADVICE = 1 / 3.5  # of a card of outs
READABLE = 8  # points: below this, a brief list in larger type is better than a full one
SMALLEST_ROUTINE = 0.8  # of its usual size


class _Sides(NamedTuple):
    listing: WordList
    drawings: list[Drawing]


def lay_out_crib(crib: Crib, stock: Stock, options: CribOptions) -> list[Piece]:
    """Lay out the insert, the routine card and any outs."""
    area = stock.box.inset(QUIET_EDGE)
    disguise = DISGUISES.get(options.style)
    is_palmed = stock is PALM and not disguise  # a disguise is always shown in a notebook
    if disguise:
        full, brief = disguise.make_list(crib, False), disguise.make_list(crib, True)
        labels = label_disguise(crib, disguise, area)
    else:
        full = make_table(crib, neighbours=options.neighbours, brief=False)
        brief = make_table(crib, neighbours=options.neighbours, brief=True)
        labels = label_table(crib, area)
    notes = list(labels.notes)
    if is_palmed:
        listing, cards = brief, _lay_out_palm_cards(brief, labels, area)
        if any(cell.aside for row in split_for_a_glance(brief)[0].rows for cell in row.cells):
            notes.insert(0, _("A word marked {sign} has more on the back.", sign=TURN_OVER))
    else:
        listing, sides = _lay_out_sides([brief] if stock is PALM else [full, brief], labels, area)
        cards = list(map(Piece, sides))
    if listing is brief and not disguise:
        notes.insert(0, _("Your sum is either of the two numbers in its row."))
    steps = lay_out_routine(write_routine(crib, notes, is_palmed=is_palmed), area)
    outs = _lay_out_outs(crib, area) if options.outs else []
    if any(card.back for card in (*cards, *outs)):  # then every card is folded, and has two sides
        steps = _pair_up([card.front for card in steps])
    return [*cards, *steps, *outs]


def _lay_out_palm_cards(brief: WordList, labels: InsertLabels, area: Box) -> list[Piece]:
    """Lay out cards with only the sums and words in front, to be read at a glance."""
    glance, rest = split_for_a_glance(brief)
    fronts = _lay_out_sides([glance], InsertLabels(), area).drawings
    backs = [fit_drawing(area, [*labels.head, *labels.foot])]
    if rest.rows:
        backs = _lay_out_sides([rest], labels, area).drawings
    return [*map(Piece, fronts, backs), *_pair_up([*fronts[len(backs) :], *backs[len(fronts) :]])]


def _lay_out_outs(crib: Crib, area: Box) -> list[Piece]:
    """Lay out a card of outs for each book. On a small one, the advice goes on the back."""
    cards: list[Piece] = []
    for title, tree in list_trees(crib):
        advice = write_advice(crib, tree, is_roomy=area.height > ROOMY_OUTS)
        if (
            tree.rows
            and measure_strips(lay_out_blocks(advice, area.width)) < ROOM_FOR_ADVICE * area.height
        ):
            sides = _lay_out_sides([tree], InsertLabels([title], advice), area).drawings
            cards += map(Piece, sides)
        else:
            labels = InsertLabels([title])
            sides = _lay_out_sides([tree], labels, area).drawings if tree.rows else []
            cards += _pair_up([*sides, *(card.front for card in lay_out_routine(advice, area))])
    return cards


def _pair_up(sides: Sequence[Drawing]) -> list[Piece]:
    return [Piece(*sides[start : start + 2]) for start in range(0, len(sides), 2)]


def _lay_out_sides(listings: Sequence[WordList], labels: InsertLabels, area: Box) -> _Sides:
    """Choose the listing that suits the stock, and lay it out with the labels on every side."""
    head, foot = lay_out_blocks(labels.head, area.width), lay_out_blocks(labels.foot, area.width)
    top, bottom = (measure_strips(strips) + 0.3 if strips else 0 for strips in (head, foot))

    def draw(layout: ListLayout, pen: Pen) -> None:
        draw_strips(pen, area, head)
        layout.draw(pen.move_to(area.x, area.y + top))
        draw_strips(pen, area._replace(y=area.bottom - measure_strips(foot)), foot)

    room = Size(area.width, area.height - top - bottom)
    listing, layouts = _fit_on_fewest_cards(listings, room)
    return _Sides(listing, [partial(draw, layout) for layout in layouts])


def _fit_on_fewest_cards(
    listings: Sequence[WordList], room: Size
) -> tuple[WordList, list[ListLayout]]:
    """Fit one of the listings on as few cards as can be, breaking words only as a last resort."""
    for break_words, most in ((False, MOST_CARDS), (True, MOST_WITH_BROKEN_WORDS)):
        for cards in range(1, most + 1):
            found = []
            for listing in listings:
                parts = listing.split(cards)
                layouts = [find_largest_layout(part, room, break_words) for part in parts]
                if all(layouts):
                    found.append((listing, list(filter(None, layouts))))
            if found:
                return max(found, key=lambda pair: _score_legibility(pair[1]))
    raise explain_misfit(cell.word for row in listings[-1].rows for cell in row.cells)


def explain_misfit(words: Iterable[str]) -> DoesNotFitError:
    return DoesNotFitError(
        "The crib, whose longest word is '{word:.60}', does not fit this stock in type large "
        "enough to read. Choose a larger {--stock}.",
        word=max(words, key=len),
    )


def _score_legibility(layouts: Sequence[ListLayout]) -> float:
    """Score all readable sizes alike, so that the fuller listing, which comes first, wins."""
    return min(READABLE, *(layout.type.size for layout in layouts))


def lay_out_routine(blocks: Sequence[Block], area: Box) -> list[Piece]:
    """Lay out the steps on one card if they fit, or else on the fewest, in the largest type."""
    box = area.inset(area.height / 80)
    if measure_strips(lay_out_blocks(blocks, box.width, SMALLEST_ROUTINE)) <= box.height:
        return [Piece(fit_drawing(box, blocks, grow=1.5))]
    blocks = [_Unbroken(block, area.height) for block in blocks]
    fewest = len(paginate(area, blocks, SMALLEST_ROUTINE))
    larger = (paginate(area, blocks, scale) for scale in (1.2, 1.1, 1, 0.9, SMALLEST_ROUTINE))
    pages = next(pages for pages in larger if len(pages) <= fewest)
    return [Piece(make_drawing(area, strips)) for strips in pages]


@dataclass(frozen=True)
class _Unbroken:
    """A step of the routine, which runs on to the next card only if it is taller than one."""

    block: Block
    card_height: float

    def strips(self, width: float, scale: float) -> list[Strip]:
        strips = self.block.strips(width, scale)
        if isinstance(self.block, Panel) and measure_strips(strips) > self.card_height:
            return lay_out_blocks(self.block.blocks, width, scale)  # a tint cannot run on
        last = max(place for place, strip in enumerate(strips) if strip.draw)
        return [*(replace(strip, keep_with_next=True) for strip in strips[:last]), *strips[last:]]
