"""The five-card screen, which rehearses either partner, or plays either before a class."""

from collections.abc import Sequence
from dataclasses import asdict
from random import Random
from typing import Any

from propgen.errors import PropgenError
from propgen.language import _, pgettext
from propgen.props.cheney.cards import CheneyCardsOptions
from propgen.props.cheney.options import describe_method
from propgen.props.cheney.working import label_cards, work_through
from propgen.props.faces.names import rank_corner
from propgen.tricks.cards import SUIT_SIGNS, Card
from propgen.tricks.cheney import cases
from propgen.tricks.cheney.method import FACE_DOWN, Method, Play
from propgen.tricks.cheney.reading import read_hand, read_shown
from propgen.web.practice.screen import Fields, Json, PracticeCase, Question, Screen, Tile, Verb

_STRAIGHT, _SIDEWAYS = "straight", "sideways"


def list_cases(options: CheneyCardsOptions, fields: Fields) -> Json:
    method = options.chosen_method()
    chances = cases.estimate_chances(method).items()
    deck = _make_tiles(method.deck)
    pads: dict[str, Sequence[Sequence[Tile]]] = {
        "assistant": [deck] * method.hand_size,
        "magician": _list_pads(method, deck),
    }
    return {
        "deck": " ".join(describe_method(method).values()),
        "cases": [asdict(_describe_case(method, case, chance)) for case, chance in chances],
        "noun": "cases",
        "of": "hands",
        "pads": {role: [[*map(asdict, pad)] for pad in each] for role, each in pads.items()},
        "words": {
            "assistant": _("Pick any {number} cards", number=method.hand_size),
            "magician": _("Hide one card. Show me the others"),
            "shown": _("Which card is hidden?"),
            "named": _("I know the hidden card"),
            "puzzled": _("I cannot tell. Show me the cards again"),
            "turn": _("Turn it over"),
            "again": pgettext("button", "Again"),
            "undo": _("Take one back"),
            "close": _("Close"),
        },
    }


def ask_cards(options: CheneyCardsOptions, fields: Fields) -> Json:
    method, asked = options.chosen_method(), tuple(fields.getlist("case", type=int))
    # Dealing for a case that no hand has would never end.
    case = next((each for each in cases.estimate_chances(method) if each == asked), None)
    if case is None:
        raise PropgenError("Your method has no such case. Reload the page.")
    hand, plays = cases.deal_case(method, case, Random())
    play = plays[0]
    if fields.get("part") == "decode":
        prompt = "Name the hidden card." + (" The pile is sideways." if play.sideways else "")
        lines, deck = work_through(method, play, "decode"), _make_tiles(method.deck)
        return asdict(Question(prompt, _make_tiles(play.shown), [str(play.hidden)], lines, [deck]))
    hidden = label_cards([play.hidden]) if method.free_choice else "one"
    question = Question(
        prompt=f"Hide {hidden}. Tap the cards to show, from left to right.",
        tiles=[],
        answers=[_spell_play(method, each) for each in plays],
        working=work_through(method, play, "encode"),
        pads=_list_pads(method, _make_tiles(hand)),
    )
    return asdict(question)


def play_part(options: CheneyCardsOptions, fields: Fields) -> Json:
    """Play the assistant, or the magician, who sees only the cards on show. A slip gets {}."""
    method, tapped = options.chosen_method(), fields.getlist("tapped")
    cards = " ".join(each for each in tapped if each not in (_STRAIGHT, _SIDEWAYS))
    try:
        if fields.get("part") == "assistant":
            play = method.encode(read_hand(method, cards))
        else:
            shown, is_sideways = read_shown(method, cards), _SIDEWAYS in tapped
            play = Play(method.decode(shown, is_sideways), tuple(shown), is_sideways)
    except PropgenError:
        return {}
    hidden, *row = map(asdict, _make_tiles([play.hidden, *play.shown]))
    return {"shown": row, "hidden": hidden, "isSideways": play.sideways}


def _describe_case(method: Method[Any], case: cases.Case, chance: float) -> PracticeCase:
    name = f"order {case.code}" if case.code else "all face down"
    if case.code and case.wraps:
        name += ", sideways" if method.free_choice else ", wrapping round"
    return PracticeCase(name, name, chance, {"case": [*map(int, case)]})


def _list_pads(method: Method[Any], cards: Sequence[Tile]) -> list[Sequence[Tile]]:
    """A pad for each card that is laid out, and one for the way that a pile is handed over."""
    pad = [*cards, *_make_tiles([None])] if method.lays_face_down else cards
    pads = [pad] * (method.hand_size - 1)
    if method.free_choice:
        straight, sideways = _("Handed over straight"), _("Handed over sideways")
        pads.append([Tile(_STRAIGHT, straight, "word"), Tile(_SIDEWAYS, sideways, "word")])
    return pads


def _spell_play(method: Method[Any], play: Play[Any]) -> str:
    """The values of the tiles that lay it out."""
    values = [tile.value for tile in _make_tiles(play.shown)]
    if method.free_choice:
        values.append(_SIDEWAYS if play.sideways else _STRAIGHT)
    return " ".join(values)


def _make_tiles(cards: Sequence[Card | int | None]) -> list[Tile]:
    def make_tile(card: Card | int | None) -> Tile:
        if card is None:
            return Tile(FACE_DOWN, "", "card back")
        if isinstance(card, int):
            return Tile(str(card), str(card), "card")
        label = f"{rank_corner(card.rank)}\n{SUIT_SIGNS[card.suit]}\ufe0e"  # or phones draw emoji
        return Tile(str(card), label, "card red" if card.is_red else "card")

    return [*map(make_tile, cards)]


CHENEY = Screen(
    name="cheney",
    title="Practise the five cards",
    summary="The screen is your partner before a class, or drills you in either part.",
    uses="convention",
    audience=("teacher", "performer"),
    verbs={
        "cases": Verb("cheney-cards", list_cases),
        "question": Verb("cheney-cards", ask_cards),
        "play": Verb("cheney-cards", play_part),
    },
    parts={"encode": "Encode", "decode": "Decode"},
    shows={
        "assistant": "Show, with the screen as assistant",
        "magician": "Show, with the screen as magician",
    },
)
