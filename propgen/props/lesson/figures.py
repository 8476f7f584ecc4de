"""What all lessons build their figures from: diagrams, labels and tables to fill in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from propgen.paper.blocks import wrap
from propgen.paper.flow import Block, DoesNotFitError, Strip
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import Colour
from propgen.paper.pen import Drawing
from propgen.paper.table import Table

HIGHLIGHT: Colour = (1, 0.85, 0.35)
_SMALLEST_IN_A_DIAGRAM = SMALLEST / 0.84  # still readable when its page is scaled down

Cells = Sequence[object]  # a table's row: each is an Answer, or is printed as it is


@dataclass(frozen=True)
class Answer:
    """A cell that pupils fill in, and that the key shows."""

    value: object


@dataclass(frozen=True)
class Diagram:
    """A drawing of a known size, which is centred, and scaled along with the text around it."""

    width: float
    height: float
    draw: Drawing

    def strips(self, width: float, scale: float) -> list[Strip]:
        scale = min(scale, width / self.width)
        left = (width - scale * self.width) / 2
        return [
            Strip(scale * self.height, lambda pen: self.draw(pen.move_to(left, 0, scale=scale)))
        ]


def shrink_for_diagram(type: Type, text: str, width: float) -> Type:
    return type.vary(size=max(_SMALLEST_IN_A_DIAGRAM, type.shrink_to_fit(text, width).size))


def wrap_label(type: Type, label: str, width: float, most: int = 3) -> tuple[Type, list[str]]:
    """Shrinks a diagram's label and wraps it to fit. Returns its type and its lines."""
    fitted = shrink_for_diagram(type, label, width)
    lines = [text.strip() for line in wrap([(label, fitted)], width) for text, _ in line]
    if len(lines) > most or " ".join(lines).split() != label.split():
        raise DoesNotFitError(
            "The label '{label:.80}' is too wide for its {width:.0f} mm. Shorten it.",
            label=label,
            width=width,
        )
    return fitted, lines


@dataclass(frozen=True, kw_only=True)
class Figures:
    """The base of a lesson's figures. Each is empty for pupils, and `worked` for the key."""

    BY_NAME: ClassVar[Mapping[str, Callable[[Any], Block]]]  # as the wording names them
    worked: bool

    def tabulate(
        self, header: Cells, rows: Sequence[Cells], *shares: float, room: float = 8.5
    ) -> Block:
        """Makes a ruled table. Pupils get `room` mm in each row to write its `Answer` cells."""
        return Table(
            [list(map(self._write_cell, row)) for row in rows],
            list(map(self._write_cell, header)),
            Type(size=9 if self.worked else 10),
            shares=shares or [1] * len(rows[0]),
            row_height=0 if self.worked else room,
            padding=0.2,
            grid=True,
            elastic=True,
        )

    def _write_cell(self, value: object) -> str:
        if isinstance(value, Answer):
            return str(value.value) if self.worked else ""
        return str(value)
