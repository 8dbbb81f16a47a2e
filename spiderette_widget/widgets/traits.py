"""Traits that refuse a bad value with the package's own errors."""

import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import traitlets

from ..game.lock import LOCK

Value = TypeVar("Value")

if TYPE_CHECKING:
    _Trait = traitlets.TraitType[Value, Value]
else:

    class _Trait(traitlets.TraitType, Generic[Value]):
        """No trait takes a subscript in traitlets 5.7, which Google Colab has."""


class Checked(_Trait[Value]):
    """A trait whose value is whatever `check(widget, value)` returns."""

    def __init__(
        self, check: Callable[[Any, object], Value], default: Any = traitlets.Undefined
    ) -> None:
        super().__init__(default)
        self._check = check

    def validate(self, widget: Any, value: object) -> Value:
        return self._check(widget, value)

    def set(self, widget: Any, value: Value) -> None:
        # The check, the new value and what the observers do with it are one step.
        with LOCK:
            super().set(widget, value)


def is_linking() -> bool:
    """Whether a link is setting a trait. One that goes one way shows itself only on the stack."""
    links = traitlets.link, traitlets.directional_link
    return any(isinstance(f.f_locals.get("self"), links) for f, _ in traceback.walk_stack(None))
