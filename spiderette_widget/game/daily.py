"""The deal of the day.

daily.json lists winnable deals in an order that is fixed for ever. It owes nothing to the solver
or the levels, so every release gives the same deal on a date.
"""

import json
from datetime import date
from functools import cache
from importlib import resources

from ..rules.variants import SPIDERETTE

LEVEL = "daily"

_FIRST_DAY = date(2026, 1, 1)


@cache
def _shipped() -> dict[str, dict[str, list[int]]]:
    text = resources.files(__package__).joinpath("daily.json").read_text(encoding="utf-8")
    by_game: dict[str, dict[str, list[int]]] = json.loads(text)
    return by_game


def deal_of(day: date, suits: int, variant: str = SPIDERETTE.name) -> int:
    deals = _shipped()[variant][str(suits)]
    return deals[(day - _FIRST_DAY).days % len(deals)]
