"""From the network's log-odds to the share of games that the coach goes on to win.

The network learns from small searches, and a larger one wins more. So each size has its own
correction, which `scripts/calibrate_coach.py` fits.
"""

import json
import math
from functools import cache
from pathlib import Path

from .memory import LOST, ODDS_UNIT, WON
from .searches import Size

CALIBRATION_FILE = Path(__file__).with_name("calibration.json")


def chance_of(odds: int, size: Size) -> float:
    """To four places, so that machines agree. Only a sure thing is 0 or 1."""
    if odds in (WON, LOST):
        return float(odds == WON)
    base, slope = _calibration()[str(size.effort)]
    chance = (1 + math.tanh((base + slope * odds / ODDS_UNIT) / 2)) / 2
    return min(max(round(chance, 4), 0.0001), 0.9999)


@cache
def _calibration() -> dict[str, list[float]]:
    fitted: dict[str, list[float]] = json.loads(CALIBRATION_FILE.read_bytes())
    return fitted
