"""One error for each kind of mistake, and the argument checks that raise them."""

import math
import numbers
import operator
import sys
from collections.abc import Mapping


class SpideretteError(ValueError):
    """The base of every error that bad input raises, `TypeError` aside."""


class ReasonedError(SpideretteError):
    """`reason` and `details` say the same as the message, for a table that translates it."""

    def __init__(
        self, message: str, reason: str = "other", details: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(message)
        self.reason = reason
        self.details = dict(details or {})


class NotationError(ReasonedError):
    """Text that is no card, move or position, or cards that make no valid position."""


class IllegalMoveError(ReasonedError):
    """A move that the rules refuse."""


class SaveFileError(ReasonedError):
    """A saved game or a checkpoint that cannot be read or written."""


class OptionError(SpideretteError):
    """An argument of the right type whose value cannot be used."""


class StepError(SpideretteError, IndexError):
    """A step that lies outside a line or a trace."""


def brief(value: object, limit: int = 40) -> str:
    """`repr(value)`, cut short so that a huge input makes no huge message."""
    if isinstance(value, int) and value.bit_length() > 128:
        return "a number of over 38 digits"
    text = repr(value[: limit + 1] if isinstance(value, str) else value)
    return text if len(text) <= limit else text[: limit - 1] + "…"


def check_int(name: str, value: object, low: int | None = None, high: int | None = None) -> int:
    """`value` as a plain int, if it is a whole number in the closed range."""
    if isinstance(value, bool) or not isinstance(value, (int, numbers.Integral)):  # int is quicker
        raise TypeError(f"{name} must be an integer, not {brief(value)}")
    number = operator.index(value)
    if low is not None and number < low:
        raise OptionError(f"{name} must be at least {low:,}, not {brief(number)}")
    if high is not None and number > high:
        raise OptionError(f"{name} must be at most {high:,}, not {brief(number)}")
    return number


def check_bool(name: str, value: object) -> bool:
    """`value`, if it is True or False: the string "no" must not switch an option on."""
    if not isinstance(value, bool):
        raise TypeError(f"{name} must be True or False, not {brief(value)}")
    return value


def check_seconds(name: str, value: object) -> float:
    """A time budget in seconds, where None is no limit."""
    if value is None:
        return math.inf
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number of seconds or None, not {brief(value)}")
    if value < 0 or value != value:
        raise OptionError(f"{name} must be zero or more, not {brief(value)}")
    return float(value) if value <= sys.float_info.max else math.inf
