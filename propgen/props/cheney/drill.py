"""`cheney drill`: practice hands for both partners, with the worked answers behind a fold."""

from itertools import islice
from random import Random
from typing import Any

from propgen import limits
from propgen.framework.options import PaperOptions, SeedOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import _
from propgen.paper.document import Document
from propgen.paper.stock import PAPERS
from propgen.progress import checkpoint
from propgen.props.cheney.drill_page import HANDS_PER_PAGE, Exercise, draw_drill_page
from propgen.props.cheney.options import MethodOptions, facts_of, full_name
from propgen.props.cheney.steps import ROLES
from propgen.tricks.cheney.cases import deal_every_order
from propgen.tricks.cheney.method import Method
from propgen.tricks.cheney.proof import check_play


class CheneyDrillOptions(SeedOptions, PaperOptions, MethodOptions):
    hands: int = option(HANDS_PER_PAGE, "Hands for each partner.", ge=1, le=limits.DRILL_HANDS)


def build(options: CheneyDrillOptions) -> Result:
    method = options.chosen_method()
    random = Random(options.seed)
    title = _("Cheney drill: {subject}", subject=full_name(method))
    document = Document(title, PAPERS[options.paper])
    for role in ROLES:
        exercises = _deal_exercises(method, options.hands, random)
        for start in range(0, options.hands, HANDS_PER_PAGE):
            checkpoint()
            page = exercises[start : start + HANDS_PER_PAGE]
            draw_drill_page(document, method, role, page, options.seed)
    return Result(
        files=[Artefact.pdf("drill.pdf", document, "practice hands; fold the answers back")],
        facts=facts_of(method),
    )


def _deal_exercises(method: Method[Any], hands: int, random: Random) -> list[Exercise]:
    deals = list(islice(deal_every_order(method, random), hands))
    for hand, plays in deals:
        for play in plays:
            check_play(method, hand, play)
    return [Exercise(number, *deal) for number, deal in enumerate(deals, 1)]


PROP = Prop(CheneyDrillOptions, build)
