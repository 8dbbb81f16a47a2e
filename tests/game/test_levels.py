import json
import shutil
from datetime import date

import pytest

import spiderette_widget as sp
from spiderette_widget.analysis.self_play import play_out
from spiderette_widget.coach.searches import QUICK
from spiderette_widget.game import daily, levels
from spiderette_widget.storage.store import Store, Tally, Wins

from ..support import DATA


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_each_level_has_a_thousand_deals_of_its_own_and_they_are_won(suits):
    graded = [levels.deals_of(level, suits) for level in levels.GRADED]
    assert [len(numbers) for numbers in graded] == [1000] * 3
    assert len({number for numbers in graded for number in numbers}) == 3000
    wins = []
    for numbers in graded:
        starts = [sp.deal(number, suits=suits) for number in numbers[::25]]
        assert {sp.solve(start).verdict for start in starts[::3]} == {"winnable"}
        wins.append(sum(play_out(start, QUICK)[1] for start in starts))
    assert wins[0] > wins[1] > wins[2]


@pytest.mark.parametrize("suits", [1, 2, 4])
@pytest.mark.parametrize("variant", ["spider", "scorpion"])
def test_the_other_games_have_levels_and_deals_of_the_day_that_are_won(variant, suits):
    graded = [levels.deals_of(level, suits, variant) for level in levels.GRADED]
    assert len({number for numbers in graded for number in numbers}) == 600
    days = [daily.deal_of(date(2027, 1, day), suits, variant) for day in (1, 2)]
    starts = [sp.deal(n, suits=suits, variant=variant) for n in (*days, *(g[7] for g in graded))]
    assert {sp.solve(start).verdict for start in starts} == {"winnable"}
    assert sp.Game(variant=variant, suits=suits).deal in graded[0]


def test_a_saved_game_keeps_its_cards_level_and_statistics_when_its_deal_is_regraded(home):
    shutil.copytree(DATA / "folder-v1", home)
    [path] = home.glob("games/*29de22f86946.json")
    saved = json.loads(path.read_text(encoding="utf-8"))
    assert int(saved["deal"]) not in levels.deals_of(saved["level"], saved["suits"])
    store = Store(on_warning=pytest.fail)
    for game in sp.Game.load(path), store.open(path.stem):
        assert (str(game.start), game.level, game.is_won) == (saved["start"], "easy", True)
    assert store.statistics()[0] == Tally(1, "easy", 1, 1, 1, Wins(), Wins(1, 49, 95.5))


def test_the_default_game_is_two_suits_and_easy():
    game = sp.Game()
    assert (game.suits, game.level) == (2, "easy")
    assert game.deal in levels.deals_of("easy", 2)


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_seed_repeats_the_deal(level):
    deals = [sp.Game(level=level, suits=4, seed=seed).deal for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_a_deal_that_was_not_had_comes_first():
    *had, last = levels.deals_of("hard", 1)
    assert levels.pick("hard", 1, avoid=set(had)) == last
    assert levels.pick("hard", 1, avoid={*had, last}) in [*had, last]
