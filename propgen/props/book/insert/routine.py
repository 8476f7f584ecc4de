"""The routine card: what the performer does and says."""

from collections.abc import Sequence

from propgen.paper.blocks import Heading, Panel, Paragraph, numbered
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.tricks.dice import DiceSet, last_digit_sum

COUNTING_RULE = (
    "Skip any heading, and start with the very first word of the text, even half a word. "
    "A hyphen makes one word, a dash makes two, and a number is a word."
)

_TITLE, _BODY, _SMALL = Type("sans-bold", 11), Type(size=8), Type(size=6.5, colour=MUTED)


def routine(dice: DiceSet, notes: Sequence[str], note_type: Type) -> list[Block]:
    """`notes` are what a small or disguised insert cannot say for itself."""
    digit_sum = last_digit_sum(dice.example_roll())
    halves = (dice.constant - digit_sum, digit_sum)
    split = "Split your total into two pairs of digits. The higher pair"
    if dice.totals[0] < 1000:
        split = "Split off the last two digits of your total. The higher part"
    steps = [
        ("Hand out the dice.", "“They belong to a money game, hence the big numbers.”"),
        ("They roll.", "Line up the dice for them, and add the last digits as you do. "
         "That is your sum. Turn away."),
        ("They add up the dice.", f"“{split} is the page, the lower the word.” "
         f"So {dice.total_for(digit_sum)} is page {max(halves)}, word {min(halves)}."),
        ("They count. Say:", f"“{COUNTING_RULE}”"),
        ("Open your notebook,", "find your sum inside the cover, and write down its word."),
        ("They name their word.", "Turn the notebook round."),
    ]  # fmt: skip
    paragraphs = numbered(steps, _BODY)
    return [
        Heading("The book test", _TITLE, rule=True),
        *paragraphs[:3],
        Panel(paragraphs[3:4], padding=1.5),
        *paragraphs[4:],
        *(Paragraph(note, note_type) for note in notes),
        Paragraph("From Theodore Annemann’s Practical Mental Magic.", _SMALL),
    ]
