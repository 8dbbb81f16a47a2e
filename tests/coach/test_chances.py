"""The corrections that turn the network's log-odds into a chance."""

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.chances import chance_of
from spiderette_widget.coach.memory import LOST, ODDS_UNIT, WON
from spiderette_widget.coach.searches import FULL, QUICK


@pytest.mark.parametrize("variant", ["spiderette", "spider", "scorpion"])
@pytest.mark.parametrize("size", [QUICK, FULL], ids=["quick", "full"])
def test_a_better_way_out_never_has_a_lower_chance(variant, size):
    odds = [LOST, *range(-12 * ODDS_UNIT, 12 * ODDS_UNIT, ODDS_UNIT // 8), WON]
    for suits in (1, 2, 4):
        start = sp.deal(1, suits=suits, variant=variant)
        for position in (start, start.after("deal")):
            chances = [chance_of(each, size, position.observed()) for each in odds]
            assert chances == sorted(chances)
            assert 0 == chances[0] < chances[1] < 0.01 < 0.99 < chances[-2] < chances[-1] == 1
