import math
from collections import Counter
from functools import reduce

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.foresight import foresee, is_turning
from spiderette_widget.coach.lookahead import find_way, hands_of, looked_odds
from spiderette_widget.coach.memory import ODDS_UNIT
from spiderette_widget.coach.searches import FULL, Size

from .games import met_in_play


def chance(odds):
    return (1 + math.tanh(odds / ODDS_UNIT / 2)) / 2


def with_columns(seen, columns):
    return sp.Observation.unchecked(tuple(columns), seen.stock, seen.deck, seen.rules)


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
        chances.append(chance(find_way(with_columns(table, shown), Size(30, 150)).odds))
    assert max(chances) - min(chances) > 0.02
    assert chance(way.odds) == pytest.approx(sum(chances) / len(chances), abs=0.001)


def test_the_look_changes_some_choices_and_only_after_a_complete_search():
    changed = set()
    for position in met_in_play(deals=3):
        seen = position.observed()
        plain, looked = (find_way(seen, Size(200, shortlist=count)) for count in (0, 8))
        changed.add((plain.is_complete, plain.moves != looked.moves))
    assert changed == {(True, True), (True, False), (False, False)}


@pytest.mark.parametrize("deals", [False, True])
def test_a_way_out_has_the_same_odds_wherever_alike_columns_stand(deals):
    seen = sp.deal(20).observed()
    table = seen if deals else reduce(foresee, find_way(seen, FULL).moves, seen)
    turned = with_columns(table, table.columns[:3] + table.columns[:2:-1])
    assert looked_odds(turned, 0, deals=deals) == looked_odds(table, 0, deals=deals) != 0


@pytest.mark.parametrize("size", [1, 2, 3, 7])
def test_each_unseen_card_comes_equally_often_in_each_place_of_the_hands(size):
    game = sp.Game(deal=20)
    game.play("deal deal deal")
    unseen = game.position.observed().unseen
    hands = list(hands_of(unseen, size).elements())
    assert all(Counter(hand) <= Counter(unseen) for hand in hands)
    rounds = 1 if size == 1 else 2
    assert [Counter(place) for place in zip(*hands, strict=True)] == [
        Counter(unseen * rounds)
    ] * size


@pytest.mark.parametrize("before", ["", "deal deal deal"])
def test_the_odds_of_a_deal_are_near_the_mean_over_deals_by_the_rules(before):
    gaps = []
    for number in range(1, 7):
        game = sp.Game(deal=number, suits=1)
        game.play(before)
        seen = game.position.observed()
        dealt = (seen.sample(seed=seed).after("deal").observed() for seed in range(100))
        real = sum(chance(find_way(table, Size(30, 150)).odds) for table in dealt) / 100
        gaps.append(chance(looked_odds(seen, 0, deals=True)) - real)
    assert max(map(abs, gaps)) < 0.06


def test_a_deal_that_could_complete_a_suit_keeps_the_networks_odds():
    run, others = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H", "2S / 3S / 4S / 5S / 6S / ? ? ? ? ? 7S"
    reached, missed = (
        sp.Observation.parse(f"Deck: HS / Stock: 3 / {columns}")
        for columns in (f"{run} / {others}", f"{others} / {run}")
    )
    assert looked_odds(reached, 123, deals=True) == 123 != looked_odds(missed, 123, deals=True)
