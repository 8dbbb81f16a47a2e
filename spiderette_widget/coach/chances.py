"""From the network's log-odds to the share of games that the coach goes on to win.

The network learns from small searches, and a larger one wins more. So each game and size has its
own correction, which `scripts/calibrate_coach.py` fits.
"""

import json
import math
from functools import cache

from ..rules.variants import Rules
from .memory import LOST, ODDS_UNIT, WON
from .searches import Size
from .weights import file_of


def chance_of(odds: int, size: Size, rules: Rules) -> float:
    """To four places, so that machines agree. Only a sure thing is 0 or 1."""
    if odds in (WON, LOST):
        return float(odds == WON)
    base, slope = _calibration(rules.name)[str(size.effort)]
    chance = (1 + math.tanh((base + slope * odds / ODDS_UNIT) / 2)) / 2
    return min(max(round(chance, 4), 0.0001), 0.9999)


@cache
def _calibration(game: str) -> dict[str, list[float]]:
    fitted: dict[str, list[float]] = json.loads(file_of(game).with_suffix(".json").read_bytes())
    return fitted
