"""All that can be made by name: the props, and the kit that gathers several."""

from collections.abc import Sequence

from propgen.errors import UsageError, did_you_mean
from propgen.inputs.models import tidy_key
from propgen.props.registry import PROPS, Listing

KIT = Listing("kit", "everyone", "A whole kit: dice, nets, a book test and Cheney cards.")
CATALOGUE = (KIT, *PROPS)


def find_listing(name: str, among: Sequence[Listing] = CATALOGUE) -> Listing:
    listings = {listing.name: listing for listing in among}
    tidy = tidy_key(name).replace("_", " ")
    if tidy not in listings:
        hint = did_you_mean(tidy, listings) or f" The props are: {', '.join(listings)}."
        raise UsageError("There is no prop called '{name:.60}'.{hint}", name=name, hint=hint)
    return listings[tidy]
