"""Deal numbers that are known to be winnable, graded by how often the coach wins them."""

import json
import random
from collections.abc import Container
from functools import cache
from importlib import resources

from ..errors import OptionError, brief, check_int
from ..rules.variants import SPIDERETTE

GRADED = ("easy", "medium", "hard")
LEVELS = (*GRADED, "any")

# Nine digits are few enough to read out to a friend.
_ANY_DEALS = range(1, 10**9)


def check_level(level: object) -> str:
    if not isinstance(level, str):
        raise TypeError(f"level must be text such as 'easy', not {brief(level)}")
    if level.lower() not in LEVELS:
        raise OptionError(f"level must be easy, medium, hard or any, not {brief(level)}")
    return level.lower()


@cache
def _shipped() -> dict[str, dict[str, dict[str, list[int]]]]:
    text = resources.files(__package__).joinpath("levels.json").read_text(encoding="utf-8")
    graded: dict[str, dict[str, dict[str, list[int]]]] = json.loads(text)
    return graded


def deals_of(level: str, suits: int, variant: str = SPIDERETTE.name) -> list[int]:
    """The deal numbers of a graded level. `scripts/grade_levels.py` rebuilds them."""
    return _shipped()[variant][str(suits)][level][:]


def pick(
    level: str,
    suits: int,
    variant: str = SPIDERETTE.name,
    *,
    seed: int | None = None,
    avoid: Container[int | None] = (),
) -> int:
    """A deal number of that level, and if possible one that is not in `avoid`."""
    draw = random.Random(None if seed is None else check_int("seed", seed)).random()
    if level == "any":
        return _ANY_DEALS[int(draw * len(_ANY_DEALS))]
    numbers = deals_of(level, suits, variant)
    fresh = [number for number in numbers if number not in avoid] or numbers
    return fresh[int(draw * len(fresh))]
