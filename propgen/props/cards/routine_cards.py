"""`routine cards`: a pocket cue card for each routine, and a set list for several."""

from propgen import limits, resources
from propgen.errors import PropgenError, blaming
from propgen.framework.options import CardOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.routines import load_pairing, load_routine
from propgen.language import ENGLISH, _, printing_in
from propgen.paper.imposition import impose
from propgen.props.cards.cribs.built_ins import translate_pairing, translate_routine
from propgen.props.cards.cribs.cue_card import make_cue_card
from propgen.props.cards.cribs.pairing_crib import make_pairing_crib
from propgen.props.cards.cribs.set_list import list_things_to_pack, make_set_list
from propgen.props.cards.cribs.style import QUIET_EDGE, PocketStock


class RoutineCardsOptions(CardOptions):
    names: tuple[str, ...] = option(
        (),
        "Routines, built in or your own files, in running order. Naming none prints them all.",
        positional=True,
        templates="routines",
    )
    stock: PocketStock = option("poker", "The size of the cards.")
    pairing: str = option(
        "common-pairing", "How your Invisible Deck is paired.", rare=True, templates="pairings"
    )


def build(options: RoutineCardsOptions) -> Result:
    if len(options.names) > limits.ROUTINES:
        raise PropgenError(
            "Name at most {limit} routines at once.", limit=limits.ROUTINES, option="names"
        )
    names = options.names or resources.templates("routines")
    written = [load_routine(name) for name in names]
    routines = list(map(translate_routine, written, names))
    pairing = translate_pairing(load_pairing(options.pairing), options.pairing)
    layout = options.layout(options.stock)
    area = layout.stock.box.inset(QUIET_EDGE)
    pieces = []
    for routine in dict.fromkeys(routines):
        pieces.append(make_cue_card(routine, area))
        if routine.pairing_crib:
            with blaming("pairing"):
                pieces.append(make_pairing_crib(pairing, area))
    is_a_set = len(options.names) > 1
    if is_a_set:
        pieces = make_set_list(routines, list_things_to_pack(routines, written), area) + pieces
    purpose = "a set list and its cue cards" if is_a_set else "cue cards for your pocket"
    with printing_in(ENGLISH):
        to_pack = [thing.name for thing in list_things_to_pack(written, written)]
    commands = dict.fromkeys(command for routine in written for command in routine.commands)
    return Result(
        files=[Artefact.pdf("routines.pdf", impose(_("Cue cards"), pieces, layout), purpose)],
        facts={
            "routines": [routine.name for routine in written],
            "to_pack": to_pack,
            "commands": list(commands),
        },
    )


PROP = Prop(RoutineCardsOptions, build)
