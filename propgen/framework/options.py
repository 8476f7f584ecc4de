"""The pieces from which each prop declares its options."""

import copy
import re
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    GetPydanticSchema,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from propgen.inputs.models import Model
from propgen.language import ENGLISH, languages
from propgen.messages import Message, Setting
from propgen.paper.layout import CardLayout
from propgen.paper.stock import INCH, POINT, STOCKS, PaperName, Sides, StockName, find_local_paper
from propgen.tricks.dice import DiceSet

_MILLIMETRES_IN = {"": 1, "mm": 1, "cm": 10, "in": INCH, "inch": INCH, '"': INCH, "pt": POINT}


def millimetres(length: object) -> object:
    """Read a typed length, such as "0.75in", in millimetres. Any other value is left as it is."""
    if not isinstance(length, str):
        return length
    match = re.fullmatch(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+))\s*(\D*)", length.strip().lower())
    if not match or match[2] not in _MILLIMETRES_IN:
        raise ValueError(f"'{length[:40]}' is not a length. Write it like 20, 20mm or 0.75in")
    return round(float(match[1].replace(",", ".")) * _MILLIMETRES_IN[match[2]], 6)


Length = Annotated[float, BeforeValidator(millimetres)]


def also_accept(spelling: type, thing: type) -> GetPydanticSchema:
    """Let an option take a `thing` from code, as well as the text or path that users type."""

    def accept(value: object, read_spelling: ValidatorFunctionWrapHandler) -> object:
        return value if isinstance(value, thing) else read_spelling(value)

    return GetPydanticSchema(
        lambda _, schema_of: schema_of(Annotated[spelling, WrapValidator(accept)])
    )


# A built-in set's name, a file's path, or the set itself.
SetChoice = Annotated[str | DiceSet, also_accept(str, DiceSet)]

# Whether an option takes its value from the top of a recipe.
Sharing = Literal["always", "if unclaimed", "never"]


if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[languages()]


def option(
    default: Any,
    description: str,
    *,
    positional: bool = False,
    rare: bool = False,
    templates: str | None = None,
    **bounds: Any,
) -> Any:
    """Declare an option. A default of `...` makes it required; a function is called for it.

    positional: an argument on the command line, not a flag.
    rare: folded away on the web form.
    templates: the value is the name of a file in this folder of templates/, or a path.
    bounds: pydantic's `ge`, `gt`, `le` and so on.
    """
    start: dict[str, Any] = {"default_factory" if callable(default) else "default": default}
    marks: dict[str, Any] = {"positional": positional, "rare": rare, "templates": templates}
    return Field(description=description, json_schema_extra=marks, **start, **bounds)


def never_shared(model: type[Model], name: str, description: str = "") -> Any:
    """Redeclare a model's option so that a recipe's top-level key does not reach it."""
    declared = _mark_sharing(model, name, "never")
    declared.description = description or declared.description
    return declared


def only_if_unclaimed(model: type[Model], name: str) -> Any:
    """Redeclare it so that the top-level key reaches it only if no other prop always takes it."""
    return _mark_sharing(model, name, "if unclaimed")


def _mark_sharing(model: type[Model], name: str, sharing: Sharing) -> Any:
    declared = copy.deepcopy(model.model_fields[name])
    assert isinstance(declared.json_schema_extra, dict)
    declared.json_schema_extra["sharing"] = sharing
    return declared


class Options(Model):
    """A prop's options: flat, so that flags, recipe keys and form fields all match."""

    def warnings(self) -> list[Message]:
        """Warn of options that were given but, with the others as they are, have no effect."""
        return []


class SetOptions(Options):
    set: SetChoice = option(
        "heath", "The dice: a built-in set, or your own file.", templates="dice"
    )


class SeedOptions(Options):
    seed: int = option(0, "Another seed makes other random choices.", rare=True, ge=0)


class PageOffsetOptions(Options):
    page_offset: int | None = option(
        None, "Printed page p is the file's page p + this. Found by itself if left out.", rare=True
    )


class PaperOptions(Options):
    paper: PaperName = option(
        find_local_paper, "Paper size. The default is your locale's, else A4."
    )
    language: Language = option(ENGLISH, "The language of everything that is printed.")


class CardOptions(PaperOptions):
    """For props with two-sided cards. Each declares its own `stock`, with the sizes that suit."""

    sides: Sides = option(
        "fold", "Fold each card over, or print its back with a duplex flip on that edge.", rare=True
    )
    offset_x: Length = option(
        0, "Move duplex backs right by this, as read off calibration.pdf.", rare=True, ge=-5, le=5
    )
    offset_y: Length = option(
        0, "Move duplex backs down by this, as read off calibration.pdf.", rare=True, ge=-5, le=5
    )

    def warnings(self) -> list[Message]:
        idle = [
            Message(
                "{offset} is ignored, since fold-over cards have no duplex back to move. Leave it "
                "at 0, or use {--sides duplex-long}.",
                offset=Setting(name),
            )
            for name in ("offset_x", "offset_y")
            if self.sides == "fold" and getattr(self, name)
        ]
        return [*super().warnings(), *idle]

    def layout(self, stock: StockName, bleed: float = 0) -> CardLayout:
        offset = (self.offset_x, self.offset_y)
        return CardLayout(STOCKS[stock], self.paper, self.sides, offset, bleed)
