"""The option that does without the dice, for every prop that has it."""

from propgen.framework.options import option
from propgen.messages import Message, Setting
from propgen.props.book.insert.options import CribOptions

_FOR_DICE_ONLY = {
    "style": "no shopping or address list is as long as a book",
    "neighbours": "nobody counts",
    "outs": "the spectator tells you the page, so there is no sum to miss",
}


class AnyPageOptions(CribOptions):
    any_page: bool = option(
        False, "No dice and no counting: the spectator opens any page, and takes its first word."
    )

    def warnings(self) -> list[Message]:
        idle = [
            Message(
                "{setting} is ignored with {--any-page}, since {reason}.",
                setting=Setting(name),
                reason=_FOR_DICE_ONLY[name],
            )
            for name, field in CribOptions.model_fields.items()
            if self.any_page and name in _FOR_DICE_ONLY and getattr(self, name) != field.default
        ]
        return [*super().warnings(), *idle]
