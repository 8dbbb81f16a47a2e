"""The coach at the table."""

import json
import subprocess
from pathlib import Path
from unittest.mock import Mock

import pytest

import spiderette_widget as sp
from spiderette_widget.coach.reasons import REASONS, Reason
from spiderette_widget.coach.themes import THEMES
from spiderette_widget.widgets import lessons
from spiderette_widget.widgets.play import coaching
from tests import tables
from tests.support import random_game
from tests.tables import Page, page_for

WORDING = """
import { readFileSync } from "node:fs";
import { reasonWords } from "./js/coach/reasons.js";
const all = JSON.parse(readFileSync(0));
console.log(JSON.stringify(["en", "ru"].map((code) => all.map((each) => reasonWords(code, each)))));
"""


def answered(page):
    return page.wait_for(lambda state: state["coach"]["kind"] != "thinking")["coach"]


def ask(page):
    page.send("coach")
    return answered(page)


def follow(page, hint):
    """Play a hint as a player does, with one click."""
    if hint["move"] == "deal":
        page.send("deal")
    else:
        page.send("click", card=page.card(hint["source"], hint["count"]))


def meter(page):
    return page.wait_for(lambda state: state["chance"] is not None)["chance"]


def test_the_hint_is_the_advice_that_python_gives():
    advice, hint = sp.advise(sp.deal(42)), ask(page_for(sp.deal(42)))
    assert (hint["move"], hint["left"]) == (str(advice.moves[0]), len(advice.moves))
    assert ", and ".join(each[2] for each in hint["reasons"]) == advice.reason


@pytest.mark.parametrize("seed", range(1, 7))
def test_nothing_on_a_coached_table_depends_on_a_hidden_card(seed):
    def everything(position):
        page = page_for(position, autosave=False)
        page.send("set", name="chance_meter", value=True)
        ask(page)
        return page.state | {"visit": 0}

    seen = random_game(seed, moves=3 * seed).position.observed()
    one, other = seen.sample(seed=1), seen.sample(seed=2)
    assert one != other
    assert everything(one) == everything(other)


def test_clicking_on_each_hint_plays_the_coachs_whole_game():
    page, asked = Page(sp.Play(game := sp.Game(deal=42, suits=1), autosave=False)), 0
    while not game.is_won:
        if not page.state["coach"]:
            asked, plan = asked + 1, iter(sp.advise(game).moves)
        hint = answered(page) if page.state["coach"] else ask(page)
        if hint["kind"] == "stuck":
            break
        follow(page, hint)
        assert game.moves[-1] == next(plan)
    assert 4 < asked < len(game.moves), "a plan stays up, and ends when a card shows"
    assert not sp.advise(game).moves


def test_another_move_or_an_undo_takes_the_plan_down():
    page = page_for(tables.OPEN)
    hint = ask(page)
    follow(page, hint)
    assert answered(page)["left"] == hint["left"] - 1
    page.send("undo")
    assert page.state["coach"] is None
    ask(page)
    page.send("drop", card=page.card(1), column=7)
    assert page.state["coach"] is None


def test_each_hint_takes_the_other_off_the_table():
    page = page_for(tables.OPEN)
    ask(page)
    assert page.hint()["kind"] == "move"
    assert page.state["coach"] is None
    assert ask(page)["kind"] == "move"
    assert page.state["advice"] is None


def test_the_coach_says_when_there_is_no_way_on():
    reasons = [["no_way", {}, REASONS["no_way"]]]
    assert ask(page_for(tables.NO_MOVES)) == {"kind": "stuck", "reasons": reasons}


def test_a_game_with_only_idle_moves_left_says_so_unasked():
    page = page_for(tables.IDLE)
    page.wait_for(lambda state: state["obstacle"] == "no_way")
    page.send("click", card=page.card(1))
    assert (page.state["moves"], page.state["obstacle"]) == (1, "no_way")
    assert (page.state["coach"], page.state["chance"]) == (None, None)


def test_undoing_the_move_that_left_no_way_on_takes_the_news_back():
    page = page_for(tables.BEFORE_IDLE)
    page.send("drop", card=page.card(6), column=7)
    page.wait_for(lambda state: state["obstacle"] == "no_way")
    page.send("undo")
    assert ask(page)["kind"] == "move"
    assert page.state["obstacle"] is None


def test_a_game_that_the_table_has_called_lost_is_listed_so_until_that_is_undone():
    def outcomes():
        return sp.saved_games().to_dataframe().outcome.tolist()

    page = Page(sp.Play(sp.Game(position=tables.BEFORE_IDLE)))
    page.send("drop", card=page.card(6), column=7)
    page.wait_for(lambda state: state["obstacle"] == "no_way")
    assert outcomes() == ["lost"]
    page.table.close()
    page = Page(sp.Play())
    page.send("click", card=page.card(1))
    assert (page.state["moves"], outcomes()) == (2, ["lost"])
    page.send("restart")
    assert outcomes() == ["unfinished"]


def test_a_game_that_a_hint_has_called_lost_is_listed_so():
    game = sp.Game(deal=48)
    game.play("deal 3>2 3>7 5>7 2>1 deal 7>6 7>5 deal 6>2")
    page = Page(sp.Play(game))
    page.send("deal")
    assert [row["outcome"] for row in page.send("library")["games"]] == ["unfinished"]
    assert page.hint()["kind"] == "no_longer_winnable"
    assert [row["outcome"] for row in page.send("library")["games"]] == ["lost"]


def test_the_meter_is_off_at_first_follows_the_moves_and_is_remembered():
    page = Page(sp.Play(game := sp.Game(deal=42)))
    ask(page)
    assert (page.state["settings"]["chance_meter"], page.state["chance"]) == (False, None)
    page.send("set", name="chance_meter", value=True)
    assert meter(page) == sp.advise(game).chance
    page.send("deal")
    assert meter(page) == sp.advise(game).chance
    assert page.state["coach"] is None
    assert meter(Page(sp.Play(sp.Game(deal=7)))) == sp.advise(sp.deal(7)).chance


def test_a_failure_of_the_coach_is_told(monkeypatch):
    monkeypatch.setattr(coaching, "advice_on", Mock(side_effect=MemoryError))
    page = page_for(sp.deal(42))
    ask(page)
    assert page.wait_for(lambda state: state["coach"] == {"kind": "failed", "cause": "MemoryError"})


def test_the_page_words_every_reason_as_python_does_and_in_russian():
    numbers = {"column": 4, "other": 6, "count": 2, "own": 3, "points": 5}
    numbers |= {"unseen": 30, "coachs": 8, "yours": 7, "source": 1, "moves": "2♥"}
    cards = {"card": "7♥", "under": "9♠", "onto": "8♣", "over": "2♣", "run": "6♦–4♦"}
    reasons = [Reason(key, numbers | cards) for key in REASONS]
    asked = [[each] for each in reasons] + [reasons[1:3]]
    command, root = ["node", "--input-type=module", "-e", WORDING], Path(__file__).parents[2]
    output = subprocess.check_output(
        command, input=json.dumps([*map(lessons.reasons, asked)]).encode(), cwd=root
    )
    english, russian = json.loads(output)
    assert english == [", and ".join(map(str, each)) for each in asked]
    for one, other in zip(english, russian, strict=True):
        assert not any(letter.isascii() and letter.isalpha() for letter in other)
        assert sorted(filter(str.isdigit, one)) == sorted(filter(str.isdigit, other))


def test_the_page_words_every_theme_as_python_does_and_in_russian():
    script = 'import { THEMES } from "./js/coach/themes.js"; console.log(JSON.stringify(THEMES));'
    command, root = ["node", "--input-type=module", "-e", script], Path(__file__).parents[2]
    found = json.loads(subprocess.check_output(command, cwd=root))
    fields = ("name", "rule", "lesson")
    assert found["en"] == {k: dict(zip(fields, each, strict=False)) for k, each in THEMES.items()}
    assert {key: tuple(each) for key, each in found["ru"].items()} == dict.fromkeys(THEMES, fields)


def test_the_table_keeps_to_the_plan_that_it_announced(monkeypatch):
    game = sp.Game(deal=20)
    game.play("3>1 4>2 1>2 7>3 5>1 6>7 6>5 deal 6>5 1>6 4>6 4>6 4>6 6>5")
    plan, page = sp.advise(game).moves, page_for(game.position, autosave=False)
    hint = ask(page)
    monkeypatch.setattr(coaching, "advice_on", Mock(side_effect=MemoryError))
    assert len(plan) > 5
    for step, move in enumerate(plan):
        assert (hint["move"], hint["left"]) == (str(move), len(plan) - step)
        page.table.game.play(move)
        hint = page.state["coach"]
    assert hint is None
