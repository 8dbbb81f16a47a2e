import math
from functools import reduce

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.foresight import foresee, is_turning
from spiderette_widget.coach.kernel.memory import ODDS_UNIT
from spiderette_widget.coach.lookahead import find_way, odds_past_flip
from spiderette_widget.coach.searches import FULL, Size

from .games import met_in_play


def chance(odds):
    return (1 + math.tanh(odds / ODDS_UNIT / 2)) / 2


def with_columns(seen, columns):
    return sp.Observation.unchecked(tuple(columns), seen.stock, seen.deck, seen.relaxed)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_the_odds_of_a_flip_are_the_mean_over_the_cards_that_may_turn_up(suits):
    seen = sp.deal(20, suits=suits).observed()
    way = find_way(seen, FULL)
    table = reduce(foresee, way.moves, seen)
    assert way.has_looked
    assert sum(map(is_turning, table.columns)) == 1
    chances = []
    for card in seen.unseen:
        shown = [(*pile[:-1], card) if is_turning(pile) else pile for pile in table.columns]
        chances.append(chance(find_way(with_columns(table, shown), Size(100, 500)).odds))
    assert max(chances) - min(chances) > 0.02
    assert chance(way.odds) == pytest.approx(sum(chances) / len(chances), abs=0.001)


def test_the_look_changes_some_choices_and_only_after_a_complete_search():
    changed = set()
    for position in met_in_play(deals=3):
        seen = position.observed()
        plain, looked = (find_way(seen, Size(200, shortlist=count)) for count in (0, 8))
        changed.add((plain.is_complete, plain.moves != looked.moves))
    assert changed == {(True, True), (True, False), (False, False)}


def test_a_flip_has_the_same_odds_wherever_alike_columns_stand():
    seen = sp.deal(20).observed()
    table = reduce(foresee, find_way(seen, FULL).moves, seen)
    turned = with_columns(table, table.columns[:3] + table.columns[:2:-1])
    assert odds_past_flip(turned, 0) == odds_past_flip(table, 0) != 0
