"""From the network's log-odds to the share of games that the coach goes on to win.

The network learns from small searches, and a larger one wins more. So each game and size has its
own correction, which `scripts/calibrate_coach.py` fits.
"""

import json
import math
from functools import cache

from ..rules.observations import Observation
from .memory import LOST, ODDS_UNIT, WON
from .searches import Size
from .weights import file_of


def chance_of(odds: int, size: Size, seen: Observation) -> float:
    """Of a way out from `seen`, to four places, so that machines agree.

    Only a sure thing is 0 or 1.
    """
    if odds in (WON, LOST):
        return float(odds == WON)
    terms, weights = terms_of(odds, seen), _calibration(seen.variant)[str(size.effort)]
    corrected = sum(weight * terms[name] for name, weight in weights.items())
    return min(max(round((1 + math.tanh(corrected / 2)) / 2, 4), 0.0001), 0.9999)


def terms_of(odds: int, seen: Observation) -> dict[str, float]:
    """What a correction may weigh. Its weights must leave it rising with the odds."""
    value, suits = odds / ODDS_UNIT, len(set(seen.deck))
    return {
        "base": 1,
        "odds": value,
        "bend": math.tanh(value / 2),
        "deals_left": seen.deals_left,
        "odds_by_deals_left": value * seen.deals_left,
        "one_suit": suits == 1,
        "two_suits": suits == 2,
    }


@cache
def _calibration(game: str) -> dict[str, dict[str, float]]:
    fitted: dict[str, dict[str, float]] = json.loads(
        file_of(game).with_suffix(".json").read_bytes()
    )
    return fitted
