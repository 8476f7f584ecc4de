"""`deck print`: playing cards, from a whole deck to a single gaff."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal

from pydantic import model_validator

from propgen import limits
from propgen.errors import PropgenError, UsageError, blaming
from propgen.framework.options import CardOptions, Length, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.files import find_template
from propgen.inputs.stacks import load_stack
from propgen.language import _, pgettext
from propgen.messages import Message, Setting
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.ink import HAIRLINE, MUTED, Stroke
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box, Size
from propgen.props.cards.cribs.built_ins import translate_stack
from propgen.props.faces.drawing import ASPECT, BackColour, draw_back, draw_face
from propgen.tricks import decks
from propgen.tricks.cards import DECK, Card, parse_card
from propgen.tricks.decks import Back, Side, StackPlace, TwoSides
from propgen.tricks.stacks import Stack

DeckName = Literal[
    "standard",
    "one-way",
    "kleber",
    "monte",
    "macdonald",
    "double-back",
    "odd-back",
    "duplicate",
    "flashcards",
]
_FIXED: dict[DeckName, Callable[[], list[TwoSides]]] = {
    "standard": decks.standard,
    "kleber": decks.kleber,
    "macdonald": decks.macdonald,
    "double-back": decks.double_back,
    "monte": decks.monte,
}
_OF_ONE_CARD: dict[DeckName, Callable[[Card], list[TwoSides]]] = {
    "one-way": decks.one_way,
    "odd-back": decks.odd_backed_card,
    "duplicate": decks.duplicate,
    "monte": decks.monte,
}
_OF_A_STACK: dict[DeckName, Callable[[Sequence[Card]], list[TwoSides]]] = {
    "standard": decks.add_usual_backs,
    "flashcards": decks.flashcards,
}
_USUAL_STACK = "si-stebbins"
_FEW_PAGES = 4  # too few to be worth advice on saving paper

_FLASHCARD_EDGE = 4.5
_NEIGHBOUR = Size(15, ASPECT * 15)
_POSITION, _FIGURE = Type("narrow-bold", 84), Type("narrow-bold", 11)
_LABEL = Type("sans", 8, MUTED)


class DeckPrintOptions(CardOptions):
    deck: DeckName = option("standard", "Which cards to print.", positional=True)
    card: str | None = option(
        None, "The card, such as KH, for one-way, odd-back and duplicate; or monte's winner."
    )
    stack: str | None = option(
        None,
        "The stack that flashcards teach (si-stebbins if left out), or the standard deck's order.",
        templates="stacks",
    )
    stock: Literal["poker", "bridge"] = option("poker", "The size of the cards.")
    back: BackColour = option("blue", "The colour of the backs. An odd back has the other.")
    copies: int = option(1, "How many times to print it all.", rare=True, ge=1, le=limits.COPIES)
    bleed: Length = option(
        2, "Spare edge round each card. With 0, one cut parts two cards.", rare=True, ge=0, le=5
    )

    @model_validator(mode="before")
    @classmethod
    def _take_a_stack_for_a_deck(cls, values: Any) -> Any:
        """`deck print si-stebbins` means the standard deck in that order."""
        if isinstance(values, dict) and find_template("stacks", str(values.get("deck"))):
            return {"stack": values["deck"], **values, "deck": "standard"}
        return values


def build(options: DeckPrintOptions) -> Result:
    stack, warnings = _choose_stack(options)
    cards = _choose_cards(options, stack)
    if len(cards) * options.copies > limits.DECK_CARDS:
        raise PropgenError(
            "That is over {limit:,} cards. Use {fix} at most, and print the file more than once.",
            limit=limits.DECK_CARDS,
            fix=Setting("copies", limits.DECK_CARDS // len(cards)),
            option="copies",
        )
    cards *= options.copies
    layout = options.layout(options.stock, options.bleed)
    name = stack.name if stack else ""
    drawing = partial(_make_side, box=layout.stock.box, colour=options.back, stack_name=name)
    pieces = [Piece(*map(drawing, card)) for card in cards]
    document = impose(_name_deck(options.deck, name), pieces, layout)
    purpose = "flashcards" if options.deck == "flashcards" else "playing cards"
    return Result(
        files=[Artefact.pdf("deck.pdf", document, f"{purpose} to print on card and cut out")],
        warnings=warnings,
        facts={
            "cards": [_name_side(card.front) for card in cards],
            "reverses": [_name_side(card.reverse) for card in cards],
        },
        notes=_advise(options, len(cards), document.pages),
    )


def _name_deck(deck: DeckName, stack_name: str) -> str:
    if deck == "flashcards":
        return _("Flashcards: {stack}", stack=stack_name)
    names = {
        "standard": pgettext("deck", "standard"),
        "one-way": pgettext("deck", "one-way"),
        "kleber": "Kleber",
        "monte": pgettext("deck", "monte"),
        "macdonald": "MacDonald",
        "double-back": pgettext("deck", "double-back"),
        "odd-back": pgettext("deck", "odd-back"),
        "duplicate": pgettext("deck", "duplicate"),
    }
    return _("Playing cards: {deck}", deck=names[deck])


def _choose_stack(options: DeckPrintOptions) -> tuple[Stack | None, list[str]]:
    source = options.stack or (_USUAL_STACK if options.deck == "flashcards" else None)
    if not source:
        return None, []
    if options.deck not in _OF_A_STACK:
        raise UsageError(
            "{--stack} goes only with the standard deck or flashcards.", option="stack"
        )
    stack, warnings = load_stack(source)
    return translate_stack(stack, source), warnings


def _choose_cards(options: DeckPrintOptions, stack: Stack | None) -> list[TwoSides]:
    with blaming("card"):
        if options.card and options.deck in _OF_ONE_CARD:
            return _OF_ONE_CARD[options.deck](parse_card(options.card))
        if options.card:
            raise UsageError(
                "{--card} goes only with {decks}. Leave it out.", decks=list(_OF_ONE_CARD)
            )
        if stack:
            return _OF_A_STACK[options.deck](stack.cards)
        if options.deck not in _FIXED:
            raise UsageError(
                "Say which card the {deck} deck shows, as in {--card KH}.", deck=options.deck
            )
    return _FIXED[options.deck]()


def _make_side(side: Side, box: Box, colour: BackColour, stack_name: str) -> Drawing:
    """Makes a side's drawing, with no outline: it would show on a card cut a hair off its line."""
    if isinstance(side, StackPlace):
        return partial(_draw_flashcard_back, box=box, place=side, stack_name=stack_name)
    if not isinstance(side, Back):
        return partial(draw_face, box=box, card=side, edge=None)
    if side is Back.ODD:
        colour = "red" if colour == "blue" else "blue"
    return partial(draw_back, box=box, colour=colour, odd=side is Back.ODD, edge=None)


def _draw_flashcard_back(pen: Pen, box: Box, place: StackPlace, stack_name: str) -> None:
    """Draws a card's position in a stack, and its neighbours there."""
    area = box.inset(_FLASHCARD_EDGE)
    middle, room = area.centre[0], area.width - 4
    pen.rect(area, stroke=Stroke(0.3), radius=2)
    pen.write_centred(middle, area.y + 5, *_LABEL.squeeze(stack_name, room))
    pen.write_centred(middle, area.y + 21.5, str(place.position), _POSITION)
    ends = {1: _("The top card"), len(DECK): _("The bottom card")}
    pen.write_centred(middle, area.y + 36.5, *_LABEL.squeeze(ends.get(place.position, ""), room))
    pen.line(area.x + 4, area.y + 40.5, area.right - 4, area.y + 40.5, HAIRLINE)
    neighbours = (
        # Translators: the card that comes before this one in the stack, and the one after it.
        (-1, pgettext("neighbour", "Before"), place.before),
        (1, pgettext("neighbour", "After"), place.after),
    )
    for step, label, card in neighbours:
        x = middle + step * area.width / 4.4
        face = Box(x - _NEIGHBOUR.width / 2, area.y + 49, *_NEIGHBOUR)
        pen.write_centred(x, face.y - 3.5, *_LABEL.squeeze(label, area.width / 2.4))
        draw_face(pen, face, card)
        position = (place.position + step - 1) % len(DECK) + 1
        pen.write_centred(x, face.bottom + 4, str(position), _FIGURE)


def _name_side(side: Side) -> str | int:
    if isinstance(side, Back):
        return "XX"
    if isinstance(side, StackPlace):
        return side.position
    return str(side) if isinstance(side, Card) else side


def _advise(options: DeckPrintOptions, cards: int, pages: int) -> list[str]:
    advice = [f"{cards} card{'s' if cards > 1 else ''} on {pages} page{'s' if pages > 1 else ''}."]
    if options.sides == "fold" and pages > _FEW_PAGES:
        advice.append(Message("A duplex printer needs fewer sheets: add {--sides duplex-long}."))
        if options.paper == "letter" and options.bleed:
            advice.append(Message("On Letter paper, {--bleed 0} fits more cards on a sheet."))
    if options.deck == "flashcards":
        advice.append(
            "Shuffle them. Name each card's position, or each position's card, then turn it."
        )
    if options.deck in ("macdonald", "double-back", "odd-back", "duplicate"):
        advice.append("These match our standard deck, not a bought deck.")
    return advice


PROP = Prop(DeckPrintOptions, build)
