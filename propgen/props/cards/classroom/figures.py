"""The dealing lesson's figures. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import ClassVar

from propgen.inputs.lessons.deal import DealLabels
from propgen.paper.blocks import Columns, Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.props.cards.classroom.diagrams import lettered_piles, numbered_places
from propgen.props.cards.classroom.exercises import (
    CLASSIC,
    EXPERIMENTS,
    OTHER_GRIDS,
    TWENTY_ONE,
    TWENTY_SEVEN,
    Exercises,
)
from propgen.props.cards.dealing.diagrams import GatheredPiles
from propgen.props.faces.names import card_label
from propgen.props.lesson.figures import Answer, answer_table
from propgen.tricks.dealing import Grid, follow, plan_for, prove

_CAPTION = Type("sans-bold", 9.5)
_ROUNDS = range(1, CLASSIC.rounds + 1)
_WORTHS = [TWENTY_SEVEN.columns ** (number - 1) for number in _ROUNDS]
_AMOUNTS = (14, 5, 11, 21, 25)

Row = Sequence[object]


def pile_names(labels: DealLabels, pickups: Sequence[int], grid: Grid) -> list[str]:
    names = [labels.top, *[labels.middle] * (grid.columns - 2), labels.bottom]
    return [names[above] for above in pickups]


@dataclass(frozen=True)
class DealFigures:
    labels: DealLabels
    exercises: Exercises
    worked: bool

    BY_NAME: ClassVar[Mapping[str, Callable[["DealFigures"], Block]]] = {
        "dealing": lambda self: Columns([[self._places(TWENTY_ONE)], [self._gatherings()]], (1, 3)),
        "experiment": lambda self: self._experiment(),
        "track": lambda self: self._track(),
        "shade": lambda self: self._shade(),
        "pickups": lambda self: self._pickups(),
        "worth": lambda self: self._worth(),
        "digits": lambda self: self._digits(),
        "perform": lambda self: self._perform(),
        "guided": lambda self: self._guided(self.exercises.guided_start, given=True),
        "guided_own": lambda self: self._guided(self.exercises.starts[1], given=False),
        "coins": lambda self: self._coins(),
        "grids": lambda self: self._grids(),
        "every_place": lambda self: self._every_place(),
        "minds_key": lambda self: self._minds_key(),
        "gatherings": lambda self: self._gatherings(),
        "example": lambda self: self._example(),
        "minds_1": lambda self: lettered_piles(self.exercises.opening_deals[0]),
        "minds_2": lambda self: lettered_piles(self.exercises.opening_deals[1]),
        "minds_3": lambda self: lettered_piles(self.exercises.opening_deals[2]),
        "places_0": lambda self: numbered_places(TWENTY_ONE, prove(CLASSIC)[0]),
        "places_1": lambda self: numbered_places(TWENTY_ONE, prove(CLASSIC)[1]),
        "places_2": lambda self: numbered_places(TWENTY_ONE, prove(CLASSIC)[2]),
        "places_3": lambda self: numbered_places(TWENTY_ONE, prove(CLASSIC)[3]),
    }

    def named(self, name: str) -> Block:
        return self.BY_NAME[name](self)

    def _names(self, pickups: Sequence[int]) -> list[str]:
        return pile_names(self.labels, pickups, TWENTY_SEVEN)

    def _times(self, worth: int) -> str:
        """A round's worth is the discovery of sheet 3, so pupils get a gap to write it in."""
        return f"{self.labels.times}\xa0{worth}" if self.worked else self.labels.times_gap

    @property
    def _round_names(self) -> list[str]:
        return [f"{self.labels.round} {number}" for number in _ROUNDS]

    @property
    def _stages(self) -> list[str]:
        return [self.labels.start, *(f"{self.labels.after_round}\xa0{n}" for n in _ROUNDS)]

    def _table(self, header: Row, rows: Sequence[Row], *shares: float, room: float = 8.5) -> Block:
        return answer_table(header, rows, shares, worked=self.worked, room=room)

    def _places(self, grid: Grid, possible: range = range(0)) -> Block:
        return numbered_places(grid, possible, size=0.7 if self.worked else 0.95)

    def _piles(self, captions: Sequence[str], pickups: Sequence[int]) -> Block:
        return Columns(
            [
                [Paragraph(caption, _CAPTION, "centre"), GatheredPiles(TWENTY_ONE.columns, above)]
                for caption, above in zip(captions, pickups, strict=True)
            ]
        )

    def _gatherings(self) -> Block:
        return self._piles(self._names(range(3)), range(3))

    def _example(self) -> Block:
        pickups, times = _pickups_for(self.exercises.example), self.labels.times
        parts = zip(self._round_names, pickups, _WORTHS, self._names(pickups), strict=True)
        captions = [
            f"{round}\n{digit} {times} {worth}\n{name}" for round, digit, worth, name in parts
        ]
        return self._piles(captions, pickups)

    def _experiment(self) -> Block:
        labels = self.labels
        rows = [
            [name, *(Answer(follow(TWENTY_ONE, start, [above] * 3)[-1]) for start in (2, 12, 19))]
            for above, name in enumerate(self._names(range(3)))
        ]
        header = [labels.pile_goes, labels.our_result, labels.other_pair, labels.other_pair]
        return self._table(header, rows)

    def _track(self) -> Block:
        paths = [follow(TWENTY_ONE, start, CLASSIC.pickups) for start in self.exercises.starts]
        return self._table(self._stages, [[start, *map(Answer, rest)] for start, *rest in paths])

    def _shade(self) -> Block:
        return Columns(
            [
                [
                    Paragraph(stage, _CAPTION, "centre", after=0.2),
                    self._places(TWENTY_ONE, possible if self.worked or not number else range(0)),
                ]
                for number, (stage, possible) in enumerate(
                    zip(self._stages, prove(CLASSIC), strict=True)
                )
            ]
        )

    def _pickups(self) -> Block:
        rows = []
        for pickups in EXPERIMENTS:
            place = follow(TWENTY_SEVEN, 1, pickups)[-1]
            rows.append([*self._names(pickups), Answer(place), Answer(place - 1)])
        header = [*self._round_names, self.labels.final_place, self.labels.cards_above]
        table = self._table(header, rows, room=7.5)
        return Columns([[self._places(TWENTY_SEVEN)], [table]], shares=(1, 4.5))

    def _worth(self) -> Block:
        rows = [
            [name, *(Answer(above * worth) for worth in _WORTHS)]
            for above, name in enumerate(self._names(range(3)))
        ]
        return self._table([self.labels.pile_goes, *self._round_names], rows, room=7.5)

    def _digits(self) -> Block:
        labels, rows = self.labels, []
        for target in self.exercises.targets:
            pickups = _pickups_for(target)
            answers = [target - 1, *reversed(pickups), *self._names(pickups)]
            rows.append([target, *map(Answer, answers)])
        worths = map(self._times, reversed(_WORTHS))
        header = [labels.wanted, labels.cards_above, *worths, *self._round_names]
        return self._table(header, rows, 1.3, 1.3, *[0.8] * 3, *[1.2] * 3, room=9.5)

    def _perform(self) -> Block:
        labels, rows = self.labels, []
        for target in (self.exercises.example, self.exercises.your_turn):
            answers = [target, target - 1, *self._names(_pickups_for(target)), labels.yes]
            rows.append(list(map(Answer, answers)))
        header = [labels.wanted, labels.cards_above, *self._round_names, labels.worked]
        return self._table(header, rows, room=9.5)

    def _guided(self, start: int, *, given: bool) -> Block:
        """If `given`, the first round is worked for the pupils."""
        labels, rows = self.labels, []
        path = follow(TWENTY_ONE, start, CLASSIC.pickups)
        for number, place, then in zip(_ROUNDS, path, path[1:], strict=False):
            steps = [place, ceil(place / TWENTY_ONE.columns), TWENTY_ONE.rows, then]
            shown = (len(steps) if given else 1) if number == 1 else 0
            rows.append([number, *steps[:shown], *map(Answer, steps[shown:])])
        header = [labels.round, labels.place, labels.row, labels.put_on_top, labels.new_place]
        return Columns([[self._places(TWENTY_ONE)], [self._table(header, rows)]], shares=(1, 4.5))

    def _coins(self) -> Block:
        """The first amount is worked for the pupils."""
        rows = []
        for worth in reversed(_WORTHS):
            first, *others = (amount // worth % TWENTY_SEVEN.columns for amount in _AMOUNTS)
            rows.append([self._times(worth), first, *map(Answer, others)])
        return self._table([self.labels.amount, *_AMOUNTS], rows, room=7.5)

    def _grids(self) -> Block:
        labels = self.labels
        plans = [plan_for(grid, grid.centre) for grid in OTHER_GRIDS]
        rows: list[Row] = [
            [labels.columns, *(plan.grid.columns for plan in plans)],
            [labels.rounds, *(Answer(plan.rounds) for plan in plans)],
            [labels.final_place, *(Answer(plan.position) for plan in plans)],
        ]
        header = [labels.cards, *(plan.grid.cards for plan in plans)]
        return self._table(header, rows, 1.8, *[1] * len(plans))

    def _every_place(self) -> Block:
        places = range(1, TWENTY_SEVEN.cards + 1)
        rows = [[place, ", ".join(self._names(_pickups_for(place)))] for place in places]
        return self._side_by_side(rows, 3, shares=(1, 5))

    def _minds_key(self) -> Block:
        answers = self.exercises.card_by_answers
        rows = [[letters, card_label(card)] for letters, card in answers.items()]
        return self._side_by_side(rows, len(rows) // 3, shares=(1, 1))

    @staticmethod
    def _side_by_side(rows: Sequence[Row], parts: int, shares: Sequence[float]) -> Block:
        length = len(rows) // parts
        tables = [
            [answer_table([], rows[start : start + length], shares, worked=True)]
            for start in range(0, len(rows), length)
        ]
        return Columns(tables, gutter=2)


def _pickups_for(place: int) -> Sequence[int]:
    return plan_for(TWENTY_SEVEN, place).pickups
