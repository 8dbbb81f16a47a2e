"""How far a share of wins, the difference of two, or a mean over games can be trusted."""

import math
import numbers
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

from ..errors import OptionError, brief


def wilson(successes: int, trials: int, confidence: float = 0.95) -> tuple[float, float]:
    """Wilson's score interval for a share. Unlike the normal one, it holds up near 0 and 1."""
    z = _deviations(confidence)
    if trials == 0:
        return 0.0, 1.0
    middle = (successes + z * z / 2) / (trials + z * z)
    reach = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return middle - reach if successes else 0.0, middle + reach if successes < trials else 1.0


def paired(
    only_first: int, only_second: int, trials: int, confidence: float = 0.95
) -> tuple[float, float]:
    """An interval for the difference of two shares of the same trials, by Agresti and Min.

    Trials that both win or both lose add no spread. Half a trial is added to each of the four
    outcomes, which keeps the interval honest when the two seldom differ.
    """
    z, size, lead = _deviations(confidence), trials + 2, only_first - only_second
    if trials == 0:
        return -1.0, 1.0
    reach = z * math.sqrt(only_first + only_second + 1 - lead * lead / size)
    return max((lead - reach) / size, -1.0), min((lead + reach) / size, 1.0)


class Estimate(NamedTuple):
    value: float
    margin: float


def ratio(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """All totals over all counts, with a 95% margin, from five games or more.

    The moves of one game are not independent, so the spread is taken between games.
    """
    games, value = len(totals), sum(totals) / sum(counts)
    squares = sum((total - value * count) ** 2 for total, count in zip(totals, counts, strict=True))
    # Student's t by its series in the degrees of freedom, which is within 0.2% from four up.
    terms = (1.96, 2.372, 2.823, 2.556, 1.59)
    t = sum(term / (games - 1) ** power for power, term in enumerate(terms))
    return Estimate(value, t * math.sqrt(squares * games / (games - 1)) / sum(counts))


def _deviations(confidence: float) -> float:
    if isinstance(confidence, bool) or not isinstance(confidence, numbers.Real):
        raise TypeError(f"confidence must be a number such as 0.95, not {brief(confidence)}")
    if not 0 < confidence < 1:
        raise OptionError(f"confidence must lie between 0 and 1, not {brief(confidence)}")
    return -NormalDist().inv_cdf((1 - confidence) / 2)
