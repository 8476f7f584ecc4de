"""The dealing lesson's figures. Each is drawn empty for pupils and filled in for the key."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import ClassVar

from propgen.inputs.lessons.deal import DealLabels
from propgen.paper.blocks import Columns, Paragraph
from propgen.paper.flow import Block, split_up
from propgen.paper.fonts import Type
from propgen.props.cards.classroom.exercises import CLASSIC, TWENTY_ONE, TWENTY_SEVEN, Exercises
from propgen.props.cards.dealing.diagrams import GatheredPiles, show_piles, show_places
from propgen.props.faces.names import card_label
from propgen.props.lesson.figures import Answer, Cells, Figures
from propgen.tricks.dealing import Grid, follow_card, plan_pickups, prove_plan

_CAPTION = Type("sans-bold", 9.5)
_ROUNDS = range(1, CLASSIC.rounds + 1)
_WORTHS = [TWENTY_SEVEN.columns ** (number - 1) for number in _ROUNDS]
_PICKUPS = range(TWENTY_SEVEN.columns)  # how many piles may go above the named one
_TRIED_STARTS = (2, 12, 19)  # for the key: ours, and two other pairs'
_AMOUNTS = (14, 5, 11, 21, 25)
_OTHER_GRIDS = (Grid(3, 3), Grid(3, 5), Grid(5, 5), Grid(3, 11), Grid(7, 7))
# Piles above the named one in each round. Each but the last differs from the first in one round.
_EXPERIMENTS = (
    *((0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 1, 0)),
    *((0, 2, 0), (0, 0, 1), (0, 0, 2), (2, 1, 1)),
)


def name_pickups(labels: DealLabels, pickups: Sequence[int], grid: Grid) -> list[str]:
    names = [labels.top, *[labels.middle] * (grid.columns - 2), labels.bottom]
    return [names[above] for above in pickups]


@dataclass(frozen=True)
class DealFigures(Figures):
    labels: DealLabels
    exercises: Exercises

    BY_NAME: ClassVar[Mapping[str, Callable[["DealFigures"], Block]]] = {
        "dealing": lambda self: self._show_dealing(),
        "experiment": lambda self: self._ask_results(),
        "track": lambda self: self._ask_paths(),
        "shade": lambda self: self._ask_shading(),
        "pickups": lambda self: self._ask_final_places(),
        "worth": lambda self: self._ask_worths(),
        "digits": lambda self: self._ask_digits(),
        "perform": lambda self: self._ask_performances(),
        "guided": lambda self: self._ask_one_path(self.exercises.guided_start, given=4),
        "guided_own": lambda self: self._ask_one_path(self.exercises.starts[1], given=1),
        "coins": lambda self: self._ask_coins(),
        "grids": lambda self: self._ask_other_grids(),
        "every_place": lambda self: self._list_every_place(),
        "minds_key": lambda self: self._list_cards_by_answers(),
        "gatherings": lambda self: self._show_gatherings(),
        "example": lambda self: self._show_example(),
        "minds_1": lambda self: show_piles(self.exercises.opening_deals[0]),
        "minds_2": lambda self: show_piles(self.exercises.opening_deals[1]),
        "minds_3": lambda self: show_piles(self.exercises.opening_deals[2]),
        "places_0": lambda self: show_places(TWENTY_ONE, prove_plan(CLASSIC)[0]),
        "places_1": lambda self: show_places(TWENTY_ONE, prove_plan(CLASSIC)[1]),
        "places_2": lambda self: show_places(TWENTY_ONE, prove_plan(CLASSIC)[2]),
        "places_3": lambda self: show_places(TWENTY_ONE, prove_plan(CLASSIC)[3]),
    }

    def _name_piles(self, pickups: Sequence[int]) -> list[str]:
        return name_pickups(self.labels, pickups, TWENTY_SEVEN)

    def _head_worth(self, worth: int) -> str:
        """Heads a round's worth. It is the discovery of sheet 3, so pupils get a gap for it."""
        return f"{self.labels.times}\xa0{worth}" if self.worked else self.labels.times_gap

    @property
    def _round_names(self) -> list[str]:
        return [f"{self.labels.round} {number}" for number in _ROUNDS]

    @property
    def _stages(self) -> list[str]:
        return [self.labels.start, *(f"{self.labels.after_round}\xa0{n}" for n in _ROUNDS)]

    def _show_grid(self, grid: Grid, possible: range = range(0)) -> Block:
        return show_places(grid, possible, size=0.7 if self.worked else 0.95)

    def _set_beside_grid(self, grid: Grid, table: Block) -> Block:
        return Columns([[self._show_grid(grid)], [table]], shares=(1, 4.5))

    def _show_gathered(self, captions: Sequence[str], pickups: Sequence[int]) -> Block:
        columns: list[list[Block]] = [
            [Paragraph(caption, _CAPTION, "centre"), GatheredPiles(TWENTY_ONE.columns, above)]
            for caption, above in zip(captions, pickups, strict=True)
        ]
        return Columns(columns)

    def _show_dealing(self) -> Block:
        return Columns([[self._show_grid(TWENTY_ONE)], [self._show_gatherings()]], shares=(1, 3))

    def _show_gatherings(self) -> Block:
        return self._show_gathered(self._name_piles(_PICKUPS), _PICKUPS)

    def _show_example(self) -> Block:
        pickups, times = _find_pickups(self.exercises.example), self.labels.times
        parts = zip(self._round_names, pickups, _WORTHS, self._name_piles(pickups), strict=True)
        captions = [
            f"{round}\n{digit} {times} {worth}\n{name}" for round, digit, worth, name in parts
        ]
        return self._show_gathered(captions, pickups)

    def _ask_results(self) -> Block:
        labels, rows = self.labels, []
        for above, name in enumerate(self._name_piles(_PICKUPS)):
            paths = (
                follow_card(TWENTY_ONE, start, [above] * CLASSIC.rounds) for start in _TRIED_STARTS
            )
            rows.append([name, *(Answer(path[-1]) for path in paths)])
        header = [labels.pile_goes, labels.our_result, labels.other_pair, labels.other_pair]
        return self.tabulate(header, rows)

    def _ask_paths(self) -> Block:
        paths = [follow_card(TWENTY_ONE, start, CLASSIC.pickups) for start in self.exercises.starts]
        return self.tabulate(self._stages, [[start, *map(Answer, rest)] for start, *rest in paths])

    def _ask_shading(self) -> Block:
        """Asks where the card can be after each round. Only the start is shaded for the pupils."""
        columns = []
        for number, possible in enumerate(prove_plan(CLASSIC)):
            caption = Paragraph(self._stages[number], _CAPTION, "centre", after=0.2)
            shaded = possible if self.worked or number == 0 else range(0)
            columns.append([caption, self._show_grid(TWENTY_ONE, shaded)])
        return Columns(columns)

    def _ask_final_places(self) -> Block:
        rows = []
        for pickups in _EXPERIMENTS:
            place = follow_card(TWENTY_SEVEN, 1, pickups)[-1]
            rows.append([*self._name_piles(pickups), Answer(place), Answer(place - 1)])
        header = [*self._round_names, self.labels.final_place, self.labels.cards_above]
        return self._set_beside_grid(TWENTY_SEVEN, self.tabulate(header, rows, room=7.5))

    def _ask_worths(self) -> Block:
        rows = [
            [name, *(Answer(above * worth) for worth in _WORTHS)]
            for above, name in enumerate(self._name_piles(_PICKUPS))
        ]
        return self.tabulate([self.labels.pile_goes, *self._round_names], rows, room=7.5)

    def _ask_digits(self) -> Block:
        labels, rows = self.labels, []
        for target in self.exercises.targets:
            pickups = _find_pickups(target)
            answers = [target - 1, *reversed(pickups), *self._name_piles(pickups)]
            rows.append([target, *map(Answer, answers)])
        worths = map(self._head_worth, reversed(_WORTHS))
        header = [labels.wanted, labels.cards_above, *worths, *self._round_names]
        return self.tabulate(header, rows, 1.3, 1.3, *[0.8] * 3, *[1.2] * 3, room=9.5)

    def _ask_performances(self) -> Block:
        labels, rows = self.labels, []
        for target in (self.exercises.example, self.exercises.your_turn):
            answers = [target, target - 1, *self._name_piles(_find_pickups(target)), labels.yes]
            rows.append(list(map(Answer, answers)))
        header = [labels.wanted, labels.cards_above, *self._round_names, labels.worked]
        return self.tabulate(header, rows, room=9.5)

    def _ask_one_path(self, start: int, *, given: int) -> Block:
        """Asks for each step of a card's path. This many of the first round's four are `given`."""
        labels, rows = self.labels, []
        path = follow_card(TWENTY_ONE, start, CLASSIC.pickups)
        for number, place, then in zip(_ROUNDS, path, path[1:], strict=False):
            steps = [place, ceil(place / TWENTY_ONE.columns), TWENTY_ONE.rows, then]
            shown = given if number == 1 else 0
            rows.append([number, *steps[:shown], *map(Answer, steps[shown:])])
        header = [labels.round, labels.place, labels.row, labels.put_on_top, labels.new_place]
        return self._set_beside_grid(TWENTY_ONE, self.tabulate(header, rows))

    def _ask_coins(self) -> Block:
        """Asks for amounts in nines, threes and ones. The first is worked for the pupils."""
        rows = []
        for worth in reversed(_WORTHS):
            first, *others = (amount // worth % TWENTY_SEVEN.columns for amount in _AMOUNTS)
            rows.append([self._head_worth(worth), first, *map(Answer, others)])
        return self.tabulate([self.labels.amount, *_AMOUNTS], rows, room=7.5)

    def _ask_other_grids(self) -> Block:
        labels = self.labels
        plans = [plan_pickups(grid, grid.centre) for grid in _OTHER_GRIDS]
        rows: list[Cells] = [
            [labels.columns, *(plan.grid.columns for plan in plans)],
            [labels.rounds, *(Answer(plan.rounds) for plan in plans)],
            [labels.final_place, *(Answer(plan.position) for plan in plans)],
        ]
        header = [labels.cards, *(plan.grid.cards for plan in plans)]
        return self.tabulate(header, rows, 1.8, *[1] * len(plans))

    def _list_every_place(self) -> Block:
        places = range(1, TWENTY_SEVEN.cards + 1)
        rows = [[place, ", ".join(self._name_piles(_find_pickups(place)))] for place in places]
        return _tabulate_abreast(rows, 3, shares=(1, 5))

    def _list_cards_by_answers(self) -> Block:
        answers = self.exercises.card_by_answers
        rows = [[letters, card_label(card)] for letters, card in answers.items()]
        return _tabulate_abreast(rows, len(rows) // 3, shares=(1, 1))


def _tabulate_abreast(rows: Sequence[Cells], parts: int, shares: Sequence[float]) -> Block:
    key, runs = Figures(worked=True), split_up(rows, len(rows) // parts)
    return Columns([[key.tabulate([], run, *shares)] for run in runs], gutter=2)


def _find_pickups(place: int) -> Sequence[int]:
    return plan_pickups(TWENTY_SEVEN, place).pickups
