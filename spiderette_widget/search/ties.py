"""Which of two nodes goes first, where the algorithm does not care."""

import re
from typing import Any

from ..errors import OptionError, brief

TIES = ("first", "last", "alphabetical")


def check_ties(ties: object, allowed: tuple[str, ...] = TIES) -> str:
    if not isinstance(ties, str) or ties not in allowed:
        names = ", ".join(f'"{name}"' for name in allowed)
        raise OptionError(f"ties must be one of {names}, not {brief(ties)}")
    return ties


def alphabetical(item: Any) -> list[Any]:
    """A key for a node or a state, by its name in any letter case. A2 comes before A10."""
    parts = re.split(r"(\d+)", str(getattr(item, "state", item)).casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
