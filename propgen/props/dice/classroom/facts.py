"""The values of the dice lesson's placeholders, and the small sets that its exercises use."""

from functools import cache

from propgen.language import number
from propgen.props.lesson.lesson import Facts
from propgen.tricks.dice import DiceSet, last_digit_sum, outer_sum, tens_digit
from propgen.tricks.dice_design import design

Roll = tuple[int, ...]

# Three dice with small digits, for the support sheet and the extension.
PRACTICE_SET = DiceSet.of(
    [
        [324, 621, 126, 522, 225, 423],
        [533, 236, 632, 137, 434, 335],
        [257, 455, 653, 356, 158, 554],
    ]
)
PRACTICE_ROLLS = ((126, 434, 653), (423, 632, 455), (522, 335, 554))
# On each practice die: the face's place, and what a misprint adds to it.
MISPRINTS = ((3, 10), (1, 100), (4, -1))

_PRACTICE_BACK, _TICKET_BACK, _TICKET_SMALL_BACK = 14, 23, 8


@cache
def design_specimen() -> DiceSet:
    """Designs the key's answer to "design three dice of your own"."""
    return design(3, upright=True)


def work_out_set_facts(dice: DiceSet) -> Facts:
    """Returns the values of the placeholders that depend on a group's dice."""
    roll = dice.example_roll()
    back, tens, totals = last_digit_sum(roll), sum(map(tens_digit, roll)), dice.totals
    return {
        "dice": len(dice.dice),
        "rolls": number(dice.rolls),
        "totals": len(totals),
        "smallest": totals[0],
        "largest": totals[-1],
        "constant": dice.constant,
        "hundreds_constant": 100 * dice.constant,
        "outer": sum(map(outer_sum, roll)),
        "tens": tens,
        "tens_worth": 10 * tens,
        "carry": tens // 10,
        "least_back": min(dice.rolls_by_sum),
        "greatest_back": max(dice.rolls_by_sum),
        "example_roll": " + ".join(map(str, roll)),
        "example_digits": " + ".join(str(face % 10) for face in roll),
        "example_front": dice.constant - back,
        "example_back": back,
        "example_total": sum(roll),
    }


def work_out_exercise_facts(class_dice: DiceSet) -> Facts:
    """Returns the values for the support sheet, the extension and the exit ticket."""
    # The ticket prints its constant, which therefore must not be the class's secret one.
    ticket_constant = 63 if class_dice.constant == 62 else 62
    total_by_digit_sum = {sum(map(int, str(total))): total for total in PRACTICE_SET.totals}
    return {
        "design_constant": design_specimen().constant,
        "practice_constant": PRACTICE_SET.constant,
        "practice_back": _PRACTICE_BACK,
        "practice_total": PRACTICE_SET.total_for(_PRACTICE_BACK),
        "digit_sums": ", ".join(
            f"{total}\xa0→\xa0{digits}" for digits, total in sorted(total_by_digit_sum.items())
        ),
        "ticket_constant": ticket_constant,
        "ticket_back": _TICKET_BACK,
        "ticket_total": 100 * (ticket_constant - _TICKET_BACK) + _TICKET_BACK,
        "ticket_small_back": _TICKET_SMALL_BACK,
        "ticket_small_total": 100 * (ticket_constant - _TICKET_SMALL_BACK) + _TICKET_SMALL_BACK,
    }
