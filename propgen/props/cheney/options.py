"""The options that choose a method and, for the classic one, a convention."""

from typing import Any

from propgen.errors import blaming
from propgen.framework.options import Language, Options, option
from propgen.inputs.conventions import (
    ConventionFile,
    IndicatorPlace,
    SixOrders,
    SuitOrder,
    load_convention,
)
from propgen.language import ENGLISH, _
from propgen.props.cheney.terms import method_name
from propgen.tricks.cheney import MethodName, choose_method
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import Ace, Compare, Convention
from propgen.tricks.cheney.method import Method


class ConventionOptions(Options):
    convention: str = option(
        "standard",
        "The classic method's rules, which the next five options override.",
        templates="conventions",
        rare=True,
    )
    compare: Compare | None = option(
        None, "What decides first which of two cards is higher.", rare=True
    )
    suits: SuitOrder | None = option(None, "The suits from low to high, like CHSD.", rare=True)
    ace: Ace | None = option(None, "Whether aces rank low or high.", rare=True)
    indicator: IndicatorPlace | None = option(
        None, "The indicator's place: fixed, or set by the sum of the ranks shown.", rare=True
    )
    orders: SixOrders | None = option(
        None, "The orders that mean 1 to 6 steps, like LMH,MLH,MHL,LHM,HLM,HML.", rare=True
    )

    def load_convention(self) -> Convention:
        with blaming("convention"):
            return load_convention(self.convention, **self._overrides)

    @property
    def _overrides(self) -> dict[str, Any]:
        return self.model_dump(include=set(ConventionFile.model_fields), exclude_none=True)


class _MethodChoice(Options):
    method: MethodName = option("classic", "How the cards on show name the hidden one.")


class MethodOptions(ConventionOptions, _MethodChoice):
    def chosen_method(self) -> Method[Any]:
        convention = self.load_convention()
        was_chosen = self._overrides or convention != Convention()
        return choose_method(self.method, convention if was_chosen else None)


class QuestionOptions(MethodOptions):
    language: Language = option(
        ENGLISH, "The language of your cheat cards, whose letters you may then type.", rare=True
    )


def full_name(method: Method[Any]) -> str:
    """The method's name, such as `sideways method` or `classic method, convention 49JN`."""
    if isinstance(method, Classic):
        return _("classic method, convention {code}", code=method.convention.code)
    # Translators: {name} is sideways, four-card or kleber.
    return _("{name} method", name=method_name(method))


def describe_method(method: Method[Any]) -> dict[str, str]:
    """Returns the JSON keys that say which method and convention were used."""
    code = {"convention": method.convention.code} if isinstance(method, Classic) else {}
    return {"method": method.name, **code}
