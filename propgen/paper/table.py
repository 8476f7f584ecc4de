"""A table block. Cells wrap where they must, and no word is ever cut."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain

from propgen.paper.blocks import PLAIN_TYPE, Paragraph, Span
from propgen.paper.flow import DoesNotFitError, Strip, draw_strips, lay_out_blocks, measure_strips
from propgen.paper.fonts import TOLERANCE, Type
from propgen.paper.ink import HAIRLINE, LINE, TINT
from propgen.paper.pen import Align, Pen
from propgen.paper.stock import Box

Cell = str | Span  # a cell may bring its own type
_GAP = 0.5  # ems between the text of one column and the next
_STRETCH = 1.6  # how much more than its share an elastic column may take


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[Cell]]
    header: Sequence[Cell] = ()
    type: Type = PLAIN_TYPE
    align: Align | Sequence[Align] = "centre"
    shares: Sequence[float] = ()  # of the width; by content if not given
    row_height: float = 0  # at least this, as for rows to write in
    padding: float = 0.12  # ems above and below each cell's text
    grid: bool = False  # rule every cell; otherwise every other row is tinted
    # With `shares`: a long word widens its column and then shrinks, instead of failing the table.
    elastic: bool = False

    def strips(self, width: float, scale: float) -> list[Strip]:
        header = [_scale_cell(cell, self.type.bold, scale) for cell in self.header]
        body = [[_scale_cell(cell, self.type, scale) for cell in row] for row in self.rows]
        em = self.type.scale_by(scale).em
        widths = self._share_width([header, *body] if header else body, width, _GAP * em)
        strips = [self._set_row(header, widths, em, None, 0)] if header else []
        for number, row in enumerate(body):
            strips.append(self._set_row(row, widths, em, number, self.row_height * scale))
        return [*strips, Strip(0.5 * em * min(1, scale))]

    def _share_width(self, rows: Sequence[Sequence[Span]], width: float, gap: float) -> list[float]:
        """Each column's width: at least its longest word's, and its longest line's if possible."""
        columns = list(zip(*rows, strict=True))
        least = [gap + max(map(_measure_longest_word, column)) for column in columns]
        if self.shares:
            widths = [width * share / sum(self.shares) for share in self.shares]
            return _stretch_columns(widths, least) if self.elastic else widths
        most = [gap + max(map(_measure_longest_line, column)) for column in columns]
        if sum(most) <= width:
            return [each + (width - sum(most)) / len(most) for each in most]
        if sum(least) > width:
            raise _refuse_cell(max(chain(*rows), key=_measure_longest_word))
        give = (width - sum(least)) / (sum(most) - sum(least))
        return [low + give * (high - low) for low, high in zip(least, most, strict=True)]

    def _set_cell(self, cell: Span, align: Align, width: float) -> list[Strip]:
        text, type = cell
        if self.elastic:
            type = type.shrink_to_fit(max(_split_words(text), key=type.width), width)
        if _measure_longest_word((text, type)) > width + TOLERANCE:
            raise _refuse_cell(cell)
        return lay_out_blocks([Paragraph(text, type, align)], width)

    def _set_row(
        self,
        cells: Sequence[Span],
        widths: Sequence[float],
        em: float,
        number: int | None,  # None is the header
        least_height: float,
    ) -> Strip:
        aligns = [self.align] * len(cells) if isinstance(self.align, str) else self.align
        stacks = [
            self._set_cell(cell, align, width - _GAP * em)
            for cell, align, width in zip(cells, aligns, widths, strict=True)
        ]
        is_header = number is None
        is_tinted = is_header if self.grid else (number or 0) % 2 == 1
        height = max(least_height, max(map(measure_strips, stacks)) + 2 * self.padding * em)

        def draw(pen: Pen) -> None:
            if is_tinted:
                pen.rect(Box(0, 0, sum(widths), height), fill=TINT)
            for left, width, stack in zip([0, *accumulate(widths)], widths, stacks, strict=False):
                if self.grid:
                    pen.rect(Box(left, 0, width, height), stroke=HAIRLINE)
                top = (height - measure_strips(stack)) / 2
                draw_strips(pen, Box(left + _GAP / 2 * em, top, width, height), stack)
            if is_header:
                pen.line(0, height, sum(widths), height, LINE)

        return Strip(height, draw, keep_with_next=is_header)


def _stretch_columns(widths: Sequence[float], least: Sequence[float]) -> list[float]:
    """Columns that are too narrow take some room from the others."""
    wanted = [max(w, min(need, _STRETCH * w)) for w, need in zip(widths, least, strict=True)]
    return [each * sum(widths) / sum(wanted) for each in wanted]


def _scale_cell(cell: Cell, usual: Type, scale: float) -> Span:
    text, type = (cell, usual) if isinstance(cell, str) else cell
    return text, type.scale_by(scale)


def _split_words(text: str) -> list[str]:
    return text.replace("\n", " ").split(" ")  # but not at a no-break space


@lru_cache(maxsize=5000)
def _measure_longest_word(cell: Span) -> float:
    text, type = cell
    return max(map(type.width, _split_words(text)))


def _measure_longest_line(cell: Span) -> float:
    text, type = cell
    return max(map(type.width, text.split("\n")))


def _refuse_cell(cell: Span) -> DoesNotFitError:
    return DoesNotFitError(
        "'{text:.80}' is too wide for its column in a table. Shorten its longest word.",
        text=cell[0],
    )
