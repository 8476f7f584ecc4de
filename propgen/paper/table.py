"""A table block. Cells wrap where they must, and no word is ever cut."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from propgen.paper.blocks import Paragraph
from propgen.paper.flow import DoesNotFitError, Strip, draw_strips, height_of, strips_of
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, LINE, TINT
from propgen.paper.pen import Align, Pen
from propgen.paper.stock import Box

Cell = str | tuple[str, Type]  # a cell may bring its own type
_STRETCH = 1.6  # how much more than its share an elastic column may take


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[Cell]]
    header: Sequence[Cell] = ()
    type: Type = field(default_factory=Type)
    align: Align | Sequence[Align] = "centre"
    shares: Sequence[float] = ()  # of the width; by content if not given
    row_height: float = 0  # at least this, as for rows to write in
    padding: float = 0.12  # ems above and below each cell's text
    grid: bool = False  # rule every cell; otherwise every other row is tinted
    # With `shares`: a long word widens its column and then shrinks, instead of failing the table.
    elastic: bool = False

    def strips(self, width: float, scale: float) -> list[Strip]:
        header = [self._typed(cell, self.type.bold, scale) for cell in self.header]
        body = [[self._typed(cell, self.type, scale) for cell in row] for row in self.rows]
        em = self.type.scaled(scale).em
        widths = self._widths([header, *body] if header else body, width, 0.5 * em)
        header, *body = (self._fitted(row, widths, 0.5 * em) for row in (header, *body))
        strips = [self._row(header, widths, em, None, 0)] if header else []
        strips += [
            self._row(row, widths, em, number, self.row_height * scale)
            for number, row in enumerate(body)
        ]
        return [*strips, Strip(0.5 * em * min(1, scale))]

    @staticmethod
    def _typed(cell: Cell, usual: Type, scale: float) -> tuple[str, Type]:
        text, type = (cell, usual) if isinstance(cell, str) else cell
        return text, type.scaled(scale)

    def _widths(
        self, rows: Sequence[Sequence[tuple[str, Type]]], width: float, gap: float
    ) -> list[float]:
        columns = list(zip(*rows, strict=True))
        least, most = (
            [gap + _widest(column, parted_at) for column in columns] for parted_at in (" ", "\n")
        )
        if self.shares:
            widths = [width * share / sum(self.shares) for share in self.shares]
            return _stretched(widths, least) if self.elastic else widths
        if sum(most) <= width:
            return [each + (width - sum(most)) / len(most) for each in most]
        if sum(least) > width:
            raise _too_wide(max((cell for row in rows for cell in row), key=_longest_word_width))
        give = (width - sum(least)) / ((sum(most) - sum(least)) or 1e-9)
        return [low + give * (high - low) for low, high in zip(least, most, strict=True)]

    def _fitted(
        self, row: Sequence[tuple[str, Type]], widths: Sequence[float], gap: float
    ) -> list[tuple[str, Type]]:
        """The row's cells, each in type in which its longest word fits its column."""
        cells = []
        for (text, type), width in zip(row, widths, strict=False):
            cell = (
                text,
                type.fitted(_longest_word(text, type), width - gap) if self.elastic else type,
            )
            if _longest_word_width(cell) > width - gap + 1e-6:
                raise _too_wide(cell)
            cells.append(cell)
        return cells

    def _row(
        self,
        cells: Sequence[tuple[str, Type]],
        widths: Sequence[float],
        em: float,
        number: int | None,  # None is the header
        least_height: float,
    ) -> Strip:
        aligns = [self.align] * len(cells) if isinstance(self.align, str) else self.align
        stacks = [
            strips_of([Paragraph(text, type, align)], width - 0.5 * em)
            for (text, type), align, width in zip(cells, aligns, widths, strict=True)
        ]
        height = max(least_height, max(map(height_of, stacks)) + 2 * self.padding * em)

        def draw(pen: Pen) -> None:
            if (number is None) if self.grid else (number or 0) % 2:
                pen.rect(Box(0, 0, sum(widths), height), fill=TINT)
            for left, width, stack in zip([0, *accumulate(widths)], widths, stacks, strict=False):
                if self.grid:
                    pen.rect(Box(left, 0, width, height), stroke=HAIRLINE)
                top = (height - height_of(stack)) / 2
                draw_strips(pen, Box(left + 0.25 * em, top, width, height), stack)
            if number is None:
                pen.line(0, height, sum(widths), height, LINE)

        return Strip(height, draw, keep_with_next=number is None)


def _stretched(widths: Sequence[float], least: Sequence[float]) -> list[float]:
    """Columns that are too narrow take some room from the others."""
    wanted = [max(w, min(need, _STRETCH * w)) for w, need in zip(widths, least, strict=True)]
    return [each * sum(widths) / sum(wanted) for each in wanted]


def _longest_word(text: str, type: Type) -> str:
    return max(text.replace("\n", " ").split(" "), key=type.width)


def _longest_word_width(cell: tuple[str, Type]) -> float:
    return cell[1].width(_longest_word(*cell))


def _too_wide(cell: tuple[str, Type]) -> DoesNotFitError:
    return DoesNotFitError(
        "'{text:.80}' is too wide for its column in a table. Shorten its longest word.",
        text=cell[0],
    )


def _widest(column: Sequence[tuple[str, Type]], parted_at: str) -> float:
    return max(
        type.width(part)
        for text, type in column
        for part in text.replace("\n", parted_at).split(parted_at)
    )
