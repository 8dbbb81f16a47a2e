"""Spider and Scorpion at the same table."""

import re
from pathlib import Path

import pytest

import spiderette_widget as sp
from spiderette_widget.game import daily
from spiderette_widget.rules.variants import VARIANTS
from tests.tables import Page
from tests.widgets.test_play import NEW, reason
from tests.widgets.test_play_library import TODAY, drag

SPIDER = NEW | {"variant": "spider", "deal": "1"}


def test_the_view_has_the_shape_of_the_chosen_game_and_no_hidden_face():
    page = Page(sp.Play())
    assert page.table.game.variant == "spiderette"
    page.send("new", **SPIDER | {"suits": 4, "relaxed": True})
    assert page.table.game.start == sp.deal(1, suits=4, relaxed=True, variant="spider")
    view = page.table._state["view"]
    assert view["shape"] == {"columns": 10, "homes": 8, "deals": 5, "laid": 54}
    assert (len(view["faces"]), sum(map(bool, view["faces"]))) == (104, 10)
    page.send("deal")
    assert len(page.table._state["view"]["last"]) == 10


def test_only_spider_has_a_tenth_column():
    page = Page(sp.Play(sp.Game(deal=1)))
    assert reason(page.send("drop", card=page.card(1), column=10)) == "bad_gesture"
    page.send("new", **SPIDER)
    assert reason(page.send("drop", card=page.card(1), column=10)) == "wrong_rank"


def test_the_choice_of_game_is_remembered_and_a_refused_one_is_not():
    page = Page(sp.Play())
    assert "trouble" in page.send("new", **SPIDER | {"deal": "x"})
    assert "trouble" in page.send("new", **SPIDER | {"variant": "klondike"})
    assert sp.Play()._state["settings"]["variant"] == "spiderette"
    page.send("new", **SPIDER)
    again = sp.Play()
    assert again._state["settings"]["variant"] == again.game.variant == "spider"


def test_one_deal_number_is_two_games_in_the_list_and_the_statistics():
    page = Page(sp.Play())
    page.send("new", **SPIDER)
    drag(page, sp.solve(page.table.game).moves, ms=0)
    page.send("new", **NEW | {"deal": "1"})
    page.send("deal")
    games = page.send("library")["games"]
    assert [(g["variant"], g["outcome"]) for g in games] == [
        ("spiderette", "unfinished"),
        ("spider", "won"),
    ]
    rows = page.send("statistics")["tallies"]
    assert [(r["variant"], r["unaided"]["won"]) for r in rows] == [("spiderette", 0), ("spider", 1)]


def test_each_game_has_its_own_deal_of_the_day(monkeypatch):
    monkeypatch.setattr(daily, "deal_of", lambda *_: 1)  # even if the numbers are the same
    page, today = Page(sp.Play()), TODAY | {"variant": "spider"}
    page.send("daily", suits=1, **today)
    assert (page.table.game.variant, page.table.game.level) == ("spider", "daily")
    drag(page, sp.solve(page.table.game).moves, ms=0)
    ticks = [[d["won"] for d in page.send("dailies", **day)["deals"]] for day in (today, TODAY)]
    assert ticks == [[True, False, False], [False, False, False]]


def test_replay_and_explore_take_the_game_from_a_result():
    result = sp.solve(sp.deal(1, variant="spider"))
    opening = sp.Replay(result)._opening
    assert (opening["game"]["variant"], opening["game"]["deal"]) == ("spider", "1")
    assert opening["shape"]["columns"] == 10
    explore = sp.Explore(result)
    assert explore._data["deals"] == 5
    assert len(explore._picture["view"]["faces"]) == 104


def test_scorpion_lifts_every_face_up_card_and_ignores_the_relaxed_choice():
    page = Page(sp.Play())
    page.send("new", **SPIDER | {"variant": "scorpion", "deal": "3", "suits": 4, "relaxed": True})
    assert page.table.game.start == sp.deal(3, variant="scorpion")
    targets = page.table._state["view"]["targets"]
    assert len(targets) == 49 - 12
    stuck = [int(card) for card, columns in targets.items() if not columns]
    assert {reason(page.send("click", card=card)) for card in stuck} == {"king", "no_place_in_suit"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_has_its_words_in_both_languages(variant):
    files = {"table/strings": 1, "table/ru": 1, "play/strings/en": 1, "play/strings/ru": 1}
    for name, count in (files | {"play/strings/help": 2}).items():
        text = (Path(__file__).parents[2] / "js" / f"{name}.js").read_text(encoding="utf-8")
        assert len(re.findall(rf"\b{variant}:\s+[^\s\[]", text)) == count, name
